"""A position as the page draws it, and the roll or move that led to it."""

from typing import Any

from pipworks.core.game import Position
from pipworks.core.scene import Effect
from pipworks.core.text import sentence
from pipworks.games import kit_of


def view_of(position: Position, *, flipped: bool, with_risks: bool) -> dict[str, Any]:
    game, kit = position.game, kit_of(position.game)
    scene, roll = kit.scene(position, flipped), kit.pending_roll(position)
    return {
        "game": str(game),
        "position": str(position),
        "seat": position.seat,
        "team": position.team,
        "result": position.result and vars(position.result),
        "roll": roll and kit.roll_in_words(roll),
        "rolls": [
            {"roll": text, "chance": chance, "words": kit.roll_in_words(text)}
            for text, chance in position.rolls()
        ],
        "standings": {seat: kit.standing(position, seat) for seat in game.seats},
        "sprites": list(map(vars, scene.sprites)),
        "spots": list(map(vars, scene.spots)),
        "choices": list(map(vars, scene.choices)),
        "prompt": scene.prompt,
        "threats": list(map(vars, scene.threats)),
        "showsEveryTarget": scene.shows_every_target,
        "risks": list(map(vars, kit.risks(position))) if with_risks and kit.risks else None,
    }


def take_step(before: Position, text: str) -> tuple[Position, dict[str, Any]]:
    """The position after a roll if one is due, or else a move, and an account of that."""
    kit, told = kit_of(before.game), dict[str, Any](seat=before.seat)
    if before.rolls():
        after = before.with_roll(text)
        roll = str(kit.pending_roll(after))
        effects = [Effect("rolled", [], f"rolls {kit.roll_in_words(roll)}")]
        words = sentence(f"{kit.seat_names[before.seat]} {effects[0].text}")
        told |= {"kind": "roll", "text": roll, "words": words}
    else:
        move = kit.parse_move(text)
        after, effects = before.play(move), kit.effects(before, move)
        told |= {"kind": "move", "text": str(move), "words": kit.narrate(before, move)}
    return after, told | {"effects": list(map(vars, effects))}
