"""Findings as one HTML file that needs nothing else."""

import base64
import io
from collections.abc import Sequence
from operator import itemgetter
from pathlib import Path

import jinja2
from matplotlib.figure import Figure

from pipworks.core import svg
from pipworks.core.contracts.display import Artwork
from pipworks.games import kit_of, load_written
from pipworks.lab.playtest.findings import Json, figure
from pipworks.lab.playtest.job import Playtest
from pipworks.lab.playtest.measures import LIGHT_SHARE, Measure
from pipworks.lab.reporting import summary
from pipworks.lab.reporting.ranking import ranking
from pipworks.lab.reporting.tables import MOST_ABREAST

_COLOURS = ("#17635a", "#d9730d", "#4b50d2", "#b446cf", "#a32a1a", "#4f9fd9", "#7a7a1f", "#59606b")


def as_html(playtest: Playtest, found: Json) -> str:
    variants, overall = found["variants"], playtest.overall
    is_ranked = len(variants) > MOST_ABREAST
    if is_ranked:
        variants = sorted(variants, key=itemgetter("rank"))
    plotted = variants[: len(_COLOURS)]
    shares = [LIGHT_SHARE, *(measure for measure in overall if measure.is_share)]
    usage = playtest.measures[len(overall) :]
    loader = jinja2.FileSystemLoader(Path(__file__).parent)
    template = jinja2.Environment(loader=loader, autoescape=True).get_template("report.html")
    return template.render(
        title=playtest.variants[0].title,
        playtest=playtest,
        variants=variants,
        plotted=len(plotted),
        ranking=ranking(playtest, found) if is_ranked else None,
        cautions=list(summary.cautions(playtest, found)),
        verdicts=list(summary.verdicts(playtest, found)),
        real={(each["game"], each["measure"]) for each in found["comparisons"] if each["is_real"]},
        plots={
            "Results": _intervals(plotted, shares, 100, "per cent"),
            "Length": _lengths(plotted),
            "What is used": _intervals(plotted, usage, 1, "in each game"),
        },
        heat=[_heat_maps(variant) for variant in variants],
        summary=summary,
        figure=figure,
    )


def _embedded(drawing: str) -> str:
    return "data:image/svg+xml;base64," + base64.b64encode(drawing.encode()).decode()


def _finished(plot: Figure, variants: int) -> str:
    (axes,) = plot.axes
    axes.spines[["top", "right"]].set_visible(False)
    if variants > 1:
        for text in plot.legend(loc="outside upper center", frameon=False).get_texts():
            text.set_parse_math(False)
    drawn = io.StringIO()
    plot.savefig(drawn, format="svg", metadata={"Date": None})
    return _embedded(drawn.getvalue())


def _intervals(variants: Sequence[Json], measures: Sequence[Measure], scale: int, unit: str) -> str:
    rows = len(measures) * (0.17 + 0.08 * len(variants)) + 0.22 * len(variants) + 0.6
    plot = Figure((8, rows), layout="constrained")
    axes = plot.subplots()
    for index, variant in enumerate(variants):
        colour, shift = _COLOURS[index], 0.7 * ((index + 0.5) / len(variants) - 0.5)
        estimates = [(row + shift, figure(variant, each.key)) for row, each in enumerate(measures)]
        for row, own in estimates:
            if own["low"] is not None:
                axes.hlines(row, scale * own["low"], scale * own["high"], colour, linewidth=2)
        points = [(scale * own["value"], row) for row, own in estimates if own["value"] is not None]
        label = summary.short_name(variant["game"])
        axes.plot(*zip(*points, strict=True), "o", color=colour, markersize=5, label=label)
    axes.set_yticks(range(len(measures)), [measure.words for measure in measures])
    axes.set(xlabel=unit, ylim=(len(measures) - 0.5, -0.5))
    axes.grid(axis="x", alpha=0.3)
    return _finished(plot, len(variants))


def _lengths(variants: Sequence[Json]) -> str:
    plot = Figure((8, 2.8 + 0.22 * len(variants)), layout="constrained")
    axes = plot.subplots()
    for index, variant in enumerate(variants):
        step, games = variant["lengths"]["step"], variant["lengths"]["games"]
        colour, label = _COLOURS[index], summary.short_name(variant["game"])
        edges = range(0, step * len(games) + 1, step)
        axes.stairs(games, edges, linewidth=2, color=colour, label=label)
    axes.set(xlabel="turns (the longest games share the last step)", ylabel="games")
    return _finished(plot, len(variants))


def _heat_maps(variant: Json) -> dict[str, str]:
    game = load_written(variant["game"])
    kit = kit_of(game)
    art, spots = kit.display.artwork(game, False), kit.display.scene(game.start()).spots
    maps = {}
    for name, counts in variant["heat"].items():
        most, blots = max(counts.values()) or 1, []
        for spot in (spot for spot in spots if spot.key in counts):
            strength, mean = counts[spot.key] / most, counts[spot.key] / variant["games"]
            disc = svg.element("circle", r=spot.width * 0.43, fill="#fff")
            tint = svg.element("circle", r=spot.width * 0.43, fill="#c21807", fill_opacity=strength)
            text = f"{mean:.2f}" if mean < 10 else f"{mean:.0f}"
            number = svg.label(text, 0, 0, spot.width * 0.29, "#fff" if strength > 0.6 else svg.INK)
            blots.append(svg.moved(spot.x, spot.y, disc, tint, number))
        board = Artwork(art.width, art.height - art.tray, "", art.board + "".join(blots))
        maps[kit.require_lab().usage.maps[name]] = _embedded(svg.picture(board))
    return maps
