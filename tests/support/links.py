"""People who play by link, each with a browser of the static site."""

import random
from unittest.mock import patch

from pipworks.site.worker.links import dice
from tests.support.static_site import Worker

ADDRESS = "https://somebody-with-a-long-name.github.io/a-repository-with-a-long-name/game.html#"


class Friend(Worker):
    """A browser, and the game that it last started or opened."""

    id = None

    def start(self, game, team="light", **terms):
        self.id = self.call("links/start", game=game, team=team, **terms).json()
        return self

    def open(self, text, **flags):
        """The outcome, or the code of the refusal."""
        answer = self.call("links/open", text=text, **flags).json()
        self.id = answer.get("id", self.id)
        return answer.get("outcome") or answer["code"]

    def ask(self, name, /, **arguments):
        return self.call(f"links/{name}", game_id=self.id, **arguments).json()

    def do(self, name, **arguments):
        return self.act(name, self.id, self.seats, **arguments)

    @property
    def seats(self):
        return list(self.act("sit", self.id, offered=[]).json()["tokens"])

    @property
    def table(self):
        return self.act("state", self.id).json()

    @property
    def link(self):
        return ADDRESS + self.ask("state")["link"]

    @property
    def listed(self):
        return next(
            each for each in self.call("tables/lists").json()["own"] if each["id"] == self.id
        )

    def play(self, choose=min):
        """All of a turn's moves. It gives the link for them."""
        seats = self.seats
        while (table := self.table)["moves"] and table["seat"] in seats:
            self.act("move", self.id, seats, ply=table["ply"], move=choose(table["moves"]))
        return self.link


def two_friends(game, links=0, seed=0, **terms):
    """The one whose turn it is after so many links, and the one who sent the last."""
    rng, team = random.Random(seed), "light" if game.startswith("hue") else "dark"
    with patch.object(dice, "secrets") as secrets:  # The seed settles the rolls too.
        secrets.token_hex = lambda: rng.randbytes(32).hex()
        due, waiting = Friend().start(game, team, **terms), Friend()
        for _ in range(links):
            assert waiting.open(due.play(rng.choice)) == "news"
            due, waiting = waiting, due
    return due, waiting
