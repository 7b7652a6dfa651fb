"""People on a server, each with a browser or a key."""

import json
from contextlib import contextmanager

import httpx

from tests.support.servers import ServedGame


class Device:
    """A browser that has opened the home page or, given a `name`, a program with a key."""

    _tls = httpx.create_ssl_context()  # It is slow to make.

    def __init__(self, server, name=None):
        self.server = server
        self.http = httpx.Client(base_url=server.url, timeout=60, trust_env=False, verify=self._tls)
        if name:
            made = self.http.post("/api/players", json={"name": name}).json()
            self.id, self.key = made["id"], made["key"]
            self.http.headers["Authorization"] = f"Bearer {self.key}"
        else:
            self.http.get("/")
            self.key = self.http.cookies["pipworks_browser"]
        self.http.headers["Connection"] = "close"

    def ask(self, operation, /, **arguments):
        return self.http.post(f"/ui/{operation}", json=arguments)

    def call(self, operation, /, **arguments):
        response = self.ask(operation, **arguments)
        assert response.status_code == 200, response.text
        return response.json()

    def create(self, game="hue", **parts):
        seats = {seat: parts.pop(seat) for seat in list(parts) if seat.isupper()}
        return ServedGame(self.server, self.call("tables/create", game=game, seats=seats, **parts))

    def claim(self, table, seat, **more):
        asked = {"game_id": table.id, "seat": seat, "invitation": table.created["invitation"]}
        table.tokens |= self.call("tables/claim", **asked, **more)["tokens"]
        return table

    def sit(self, table, *offered):
        return self.call("tables/sit", game_id=table.id, offered=offered)["tokens"]

    def games(self):
        return {each["id"]: each["tokens"] for each in self.http.get("/api/games").json()}


@contextmanager
def following(table, *tokens):
    with table.socket(table.state()["event"]) as socket:
        socket.send(json.dumps({"tokens": tokens}))
        yield socket
