"""Findings as tables: for the terminal, and as CSV."""

import csv
import io

from rich.console import Console
from rich.table import Table
from rich.text import Text

from pipworks.core.text import printable
from pipworks.lab.own_bots import incidents
from pipworks.lab.playtest.findings import Json, figure
from pipworks.lab.playtest.job import Playtest
from pipworks.lab.reporting import summary
from pipworks.lab.reporting.columns import in_columns, paragraph
from pipworks.lab.reporting.ranking import ranking

MOST_ABREAST = 2
"""More variants than this are ranked, a row each."""


def summarise(playtest: Playtest, found: Json) -> None:
    print(paragraph(summary.heading(playtest)))
    for caution in summary.cautions(playtest, found):
        print(printable(caution))
    if len(found["variants"]) > MOST_ABREAST:
        ranked = ranking(playtest, found)
        print("", in_columns(ranked.headings, ranked.rows, ranked.labels), "", sep="\n")
        print(paragraph(f"{ranked.caption} --html, --csv and --json have every measure."))
    else:
        _print_abreast(playtest, found["variants"])
        for sentence, points in summary.verdicts(playtest, found):
            print("", paragraph(sentence), *(f"  - {point}" for point in points), sep="\n")
    for line in incidents.in_words(found):
        print(line)


def _print_abreast(playtest: Playtest, variants: list[Json]) -> None:
    table = Table("", box=None, pad_edge=False)
    for variant in variants:
        table.add_column(Text(summary.short_name(variant["game"])), overflow="fold")
    first_use = playtest.measures[len(playtest.overall)]
    for measure in playtest.reported:
        if measure == first_use:
            table.add_row(Text("\nIn each game", "bold"))
        cells = [
            Text.assemble(
                summary.number(own["value"], measure).rjust(6),
                (f" {summary.interval(own, measure)}", "dim"),
            )
            for own in (figure(variant, measure.key) for variant in variants)
        ]
        table.add_row(measure.words, *cells)
    Console(markup=False, highlight=False, emoji=False).print("", table)


def as_csv(playtest: Playtest, found: Json) -> str:
    """A row for each variant and measure. No cell starts with a user's text."""
    text, parts = io.StringIO(), ("value", "low", "high")
    writer = csv.writer(text, lineterminator="\n")
    gaps = ("difference", "difference_low", "difference_high")
    writer.writerow(["game", "games", "measure", *parts, *gaps, "p", "is_real", "rank", "position"])
    compared = {(each["game"], each["measure"]): each for each in found["comparisons"]}
    for variant in found["variants"]:
        for measure in playtest.reported:
            own, test = figure(variant, measure.key), compared.get((variant["game"], measure.key))
            tested = (
                [*test["difference"].values(), test["p"], test["is_real"]] if test else [""] * 5
            )
            row = [variant["game"], variant["games"], measure.key, *own.values(), *tested]
            writer.writerow([*row, variant["rank"], found["position"]])
    return text.getvalue()
