"""The drawing of the board, the pool and the dice."""

from pipworks.core import svg
from pipworks.core.contracts.book import CutOuts
from pipworks.core.contracts.display import Artwork
from pipworks.core.language import tr, tr_count
from pipworks.core.svg import INK, PAPER, centred_rect, element, label, moved
from pipworks.games.hue.display.layout import CELL, MARGIN, TRAY, Layout
from pipworks.games.hue.rules.dice import DARK_SEAT, DICE, DICE_OF_A_KIND, KINDS, LIGHT_SEAT, Die
from pipworks.games.hue.rules.game import Hue
from pipworks.games.hue.rules.grid import FILES, WIDTH, square_at

_DIE_SIZE, _TAB_AT = 72, -33
_FRAME, _TRAY, _BRASS, _FRAME_TEXT = "#33271f", "#211913", "#b8935a", "#efe3cd"
_SQUARE_FILLS = ("#a08f77", "#a99981")
_SHADES = {LIGHT_SEAT: "#f8eed6", DARK_SEAT: "#3d4763"}
_LOW_SHADES = {LIGHT_SEAT: "#f0f0f0", DARK_SEAT: "#b4b4b4"}
_STAND_IN = 98

PAINTS = {
    "R": ("#dc3a32", "#821915", PAPER),
    "O": ("#f78c1e", "#98500a", INK),
    "Y": ("#f7d52a", "#947c08", INK),
    "G": ("#279149", "#114a22", PAPER),
    "B": ("#4fb0f5", "#1c6299", INK),
    "I": ("#4b50d2", "#1d2070", PAPER),
    "V": ("#b446cf", "#5f1e70", PAPER),
    LIGHT_SEAT: (PAPER, "#85795f", INK),
    DARK_SEAT: ("#232228", "#050506", PAPER),
}
"""Each kind's body, edge and pips."""

_RING = "M0-30A30 30 0 1 1 0 30A30 30 0 1 1 0-30ZM0-{0}A{0} {0} 0 1 0 0 {0}A{0} {0} 0 1 0 0-{0}Z"
# Each pictures its kind's power: a spearhead, a blast, eight ways, a shield, lines and spheres.
_MOTIFS = {
    "R": "M0-33L29 30L0 14L-29 30Z",
    "O": "M0-34L9-9L34 0L9 9L0 34L-9 9L-34 0L-9-9Z",
    "Y": "M0-33L8-19L24-24L19-8L33 0L19 8L24 24L8 19L0 33L-8 19L-24 24L-19 8L-33 0L-19-8L-24-24"
    "L-8-19Z",
    "G": "M0-31L26-24V2C26 17 13 27 0 32C-13 27-26 17-26 2V-24Z",
    "B": "M-9-34H9V-9H34V9H9V34H-9V9H-34V-9H-9Z",
    "I": "M-22-32L0-10L22-32L32-22L10 0L32 22L22 32L0 10L-22 32L-32 22L-10 0L-32-22Z",
    "V": _RING.format(17),
    LIGHT_SEAT: _RING.format(26),
    DARK_SEAT: _RING.format(26),
}


def artwork(game: Hue, flipped: bool) -> Artwork:
    layout, side = Layout(game.grid.size, flipped), CELL * game.grid.size
    parts = [
        element(
            "rect", width=layout.width, height=layout.height, rx=18, fill=_FRAME, data_ink="none"
        ),
        element(
            "rect",
            x=MARGIN - 2,
            y=MARGIN - 2,
            width=side + 4,
            height=side + 4,
            fill=_BRASS,
            data_ink="none",
        ),
        element(
            "rect",
            x=MARGIN,
            y=layout.width,
            width=side,
            height=TRAY,
            rx=12,
            fill=_TRAY,
            class_="tray",
        ),
    ]
    for square in game.grid.squares:
        x, y = layout.centre_of(square)
        fill = _SQUARE_FILLS[sum(divmod(square, WIDTH)) % 2]
        parts.append(
            element("rect", x=x - CELL / 2, y=y - CELL / 2, width=CELL, height=CELL, fill=fill)
        )
    for index in range(layout.size):
        x, y = layout.centre_of(square_at(index, index))
        parts.append(label(FILES[index], x, layout.width - MARGIN / 2, 20, _FRAME_TEXT))
        parts.append(label(index + 1, MARGIN / 2 - 1, y, 20, _FRAME_TEXT))
    return Artwork(
        layout.width, layout.height, _symbols(), "".join(parts), layout.height - layout.width
    )


def _symbols() -> str:
    symbols = {f"die-{die}": _die(die) for die in DICE.values()}
    for seat, shade in _SHADES.items():
        symbols[f"held-{seat}"] = centred_rect(
            CELL - 2, CELL - 2, fill=shade, fill_opacity=0.88, data_ink=_LOW_SHADES[seat]
        )
        (body, _, ink), low = PAINTS[seat], "#fff" if seat == LIGHT_SEAT else "#000"
        symbols[f"owner-{seat}"] = element(
            "circle", r=12, fill=body, stroke=ink, stroke_width=3.5, data_ink=low
        )
    dashed = {"fill": "none", "stroke": "#8d7b66", "stroke_width": 3, "stroke_dasharray": "8 7"}
    symbols["pool-empty"] = centred_rect(_DIE_SIZE, _DIE_SIZE, rx=14, **dashed)
    for count in range(DICE_OF_A_KIND + 1):
        symbols[f"count-{count}"] = label(f"×{count}", 0, 0, 22, _FRAME_TEXT)
    return svg.symbols(symbols)


def _die(die: Die) -> str:
    """A motif and a lettered tab tell the kinds apart, so colour is never the only sign."""
    body, edge, ink = PAINTS[die.kind]
    is_neutral = die.kind in _SHADES
    tone = "#8c8778" if is_neutral else "#000" if ink == PAPER else "#fff"
    opacity = 0.55 if ink == INK or is_neutral else 0.3
    motif = element("path", d=_MOTIFS[die.kind], fill=tone, fill_opacity=opacity, data_ink="#ccc")
    tab = element("circle", r=13.5, fill=edge, stroke=PAPER, stroke_width=2)
    letter = label(die.kind, 0, 0, 19, PAPER, 800)
    face = svg.die(die.pips, _DIE_SIZE, body, edge, ink, motif)
    return face + moved(_TAB_AT, _TAB_AT, tab, letter)


def cut_outs(game: Hue) -> list[CutOuts]:
    advice = tr(
        "Glue this sheet to card, and cut out the hexagons. Each stands in for a die: turn it so "
        "that the number of pips is on the edge nearest to Light, where it reads upright."
    )
    needed = {kind: DICE_OF_A_KIND if kind in _SHADES else game.pool for kind in KINDS}
    drawings = [_stand_in(kind) for kind, dice in needed.items() for _ in range(dice)]
    title = tr_count("A stand-in for {count} die", "Stand-ins for the {count} dice", len(drawings))
    return [CutOuts(title, advice, _STAND_IN, drawings)]


def _stand_in(kind: str) -> str:
    body, edge, ink = PAINTS[kind]
    shade = _LOW_SHADES[DARK_SEAT] if kind == DARK_SEAT else "#fff"
    parts = [
        svg.polygon(svg.around(47, 0), fill=body, stroke=edge, stroke_width=1.5, data_ink=shade)
    ]
    for pips in range(1, 7):
        number = label(pips, 0, 30, 17, ink, 700)
        parts.append(element("g", number, transform=f"rotate({-60 * (pips - 1)})"))
    motif = element("path", d=_MOTIFS[kind], fill=ink, fill_opacity=0.25, data_ink="#ddd")
    return "".join([*parts, moved(0, 0, motif, scale=0.62), label(kind, 0, 0, 24, ink, 800)])
