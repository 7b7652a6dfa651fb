"""Help that names each value as a user would, where Typer's names its Python type."""

from typing import Any

from typer.core import TyperCommand, TyperGroup


class _PlainHelp:
    def get_params(self, context: Any) -> Any:
        parameters = super().get_params(context)  # type: ignore[misc]
        for each in parameters:
            has_value = each.param_type_name == "option" and not each.is_flag
            shown = (each.metavar or each.name.upper()) if has_value else None
            each.display_type_rich = lambda ctx, shown=shown: shown
            each._get_number_range_help_str = lambda: None  # A refusal gives the range.
        return parameters

    def collect_usage_pieces(self, context: Any) -> Any:
        pieces = super().collect_usage_pieces(context)  # type: ignore[misc]
        return [
            piece.replace("{", "").replace("}", "").replace("......", "...") for piece in pieces
        ]


class Command(_PlainHelp, TyperCommand):
    pass


class Group(_PlainHelp, TyperGroup):
    pass
