"""The lab's public functions. Each loads its work when called, as that needs the `lab` extra."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from pipworks.core import limits
from pipworks.core.extras import require_extra
from pipworks.core.files import StrPath
from pipworks.core.game import Game, Position


def playtest(
    game: Game | str | Sequence[Game | str],
    *,
    vary: Mapping[str, Iterable[object]] | None = None,
    games: int = 200,
    bot: str = "expert",
    rival: str | None = None,
    rank: str = "light_share",
    time_limit: float = limits.THINKING_SECONDS,
    position: Position | str | None = None,
    opening: int | None = None,
    seed: int = 1,
    turn_cap: int = limits.TURN_CAP,
    workers: int | None = 1,
    scheduler: str | None = None,
    html: StrPath | None = None,
    records: StrPath | None = None,
) -> dict[str, Any]:
    """What `pipworks lab` finds, as the data of its JSON."""
    require_extra("lab", "scipy", "matplotlib")
    from pipworks.lab import jobs
    from pipworks.lab.running import runs

    settings = jobs.Settings(games, time_limit, position, opening, seed, turn_cap, bool(records))
    bases: Any = game if isinstance(game, list | tuple) else [game]
    job = jobs.playtest(bases, {} if vary is None else vary, settings, bot, rival, rank)
    return runs.run(job, workers, scheduler, {"html": html, "records": records})


def match(
    game: Game | str,
    first: str,
    second: str,
    *,
    games: int = 200,
    seconds: float | None = None,
    time_limit: float = limits.THINKING_SECONDS,
    position: Position | str | None = None,
    opening: int | None = None,
    seed: int = 1,
    turn_cap: int = limits.TURN_CAP,
    workers: int | None = 1,
    scheduler: str | None = None,
    records: StrPath | None = None,
) -> dict[str, Any]:
    """What `pipworks match` finds, as the data of its JSON."""
    require_extra("lab", "scipy")
    from pipworks.lab import jobs
    from pipworks.lab.running import runs

    settings = jobs.Settings(games, time_limit, position, opening, seed, turn_cap, bool(records))
    job = jobs.match(game, first, second, settings, seconds)
    return runs.run(job, workers, scheduler, {"records": records})


def league(
    game: Game | str,
    players: Iterable[str],
    *,
    games: int = 20,
    seconds: float | None = None,
    time_limit: float = limits.THINKING_SECONDS,
    position: Position | str | None = None,
    opening: int | None = None,
    seed: int = 1,
    turn_cap: int = limits.TURN_CAP,
    workers: int | None = 1,
    scheduler: str | None = None,
    records: StrPath | None = None,
) -> dict[str, Any]:
    """What `pipworks league` finds, as the data of its JSON."""
    require_extra("lab", "scipy")
    from pipworks.lab import jobs
    from pipworks.lab.running import runs

    settings = jobs.Settings(games, time_limit, position, opening, seed, turn_cap, bool(records))
    job = jobs.league(game, players, settings, seconds)
    return runs.run(job, workers, scheduler, {"records": records})
