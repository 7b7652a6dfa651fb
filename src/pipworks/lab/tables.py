"""Findings as tables: for the terminal, and as CSV."""

import csv
import io

from rich.console import Console
from rich.table import Table
from rich.text import Text

from pipworks.lab import summary
from pipworks.lab.findings import Json, figure
from pipworks.lab.playtest import Playtest

_VARIANTS_ABREAST = 2


def summarise(playtest: Playtest, found: Json) -> None:
    console = Console(markup=False, highlight=False, emoji=False)
    console.print(summary.heading(playtest))
    for start in range(0, len(found["variants"]), _VARIANTS_ABREAST):
        variants = found["variants"][start : start + _VARIANTS_ABREAST]
        table = Table("", box=None, pad_edge=False)
        for variant in variants:
            table.add_column(Text(summary.short_name(variant["game"])), overflow="fold")
        for index, measure in enumerate(playtest.measures):
            if index == len(playtest.overall):
                table.add_row(Text("\nIn each game", "bold"))
            cells = [
                Text.assemble(
                    summary.number(own["value"], measure.is_share).rjust(6),
                    (f" {summary.interval(own, measure.is_share)}", "dim"),
                )
                for own in (figure(variant, measure.key) for variant in variants)
            ]
            table.add_row(measure.words, *cells)
        console.print("", table)
    for sentence, points in summary.verdicts(playtest, found):
        console.print("\n".join(["", sentence, *(f"  - {point}" for point in points)]))


def as_csv(playtest: Playtest, found: Json) -> str:
    """A row for each variant and measure. No cell starts with a user's text."""
    text, parts = io.StringIO(), ("value", "low", "high")
    writer = csv.writer(text, lineterminator="\n")
    gaps = ("difference", "difference_low", "difference_high")
    writer.writerow(["game", "games", "measure", *parts, *gaps, "p", "is_real"])
    compared = {(each["game"], each["measure"]): each for each in found["comparisons"]}
    for variant in found["variants"]:
        for measure in playtest.measures:
            own, test = figure(variant, measure.key), compared.get((variant["game"], measure.key))
            tested = (
                [*test["difference"].values(), test["p"], test["is_real"]] if test else [""] * 5
            )
            writer.writerow(
                [variant["game"], variant["games"], measure.key, *own.values(), *tested]
            )
    return text.getvalue()
