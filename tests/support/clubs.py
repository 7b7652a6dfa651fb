"""A club on a server, driven through its public routes."""

from tests.support.players import Device


def ok(response, status=200):
    assert response.status_code == status, response.text
    return response.json()


class Club:
    """Its `organiser` is the first of its `people`."""

    def __init__(self, server, *names, **more):
        self.server, self.organiser = server, Device(server, names[0])
        made = ok(self.organiser.http.post("/api/clubs", json={"name": "Dice", **more}), 201)
        self.id, self.invitation = made["id"], made["invitation"]
        self.path, self.by_id = f"/api/clubs/{self.id}", {self.organiser.id: self.organiser}
        for name in names[1:]:
            self.join(Device(server, name))

    @property
    def people(self):
        return list(self.by_id.values())

    def join(self, person):
        ok(person.http.post(f"{self.path}/members", json={"invitation": self.invitation}))
        self.by_id[person.id] = person
        return person

    def state(self):
        return ok(self.organiser.http.get(self.path))

    def call(self, operation, person=None, **arguments):
        return (person or self.organiser).call(f"clubs/{operation}", club_id=self.id, **arguments)

    def tournament(self, entrants=None, **terms):
        terms = {"game": "hue-short", "format": "swiss"} | terms
        made = ok(self.organiser.http.post(f"{self.path}/tournaments", json=terms), 201)
        event = Event(self, f"/api/tournaments/{made['id']}")
        for person in self.people if entrants is None else entrants:
            event.enter(person)
        return event

    def resign(self, pairing, side):
        return self.by_id[pairing[side]].http.post(f"/api/games/{pairing['game']}/resignation")

    def move_to(self, server):
        """After a restart, or to use another process."""
        for person in self.people:
            person.http.base_url = server.url


class Event:
    def __init__(self, club, path):
        self.club, self.path, self.id = club, path, path.rpartition("/")[2]
        self.http = club.organiser.http

    def state(self):
        return ok(self.http.get(self.path))

    def enter(self, person):
        return ok(person.http.post(f"{self.path}/entry"))

    def withdraw(self, person):
        return ok(person.http.delete(f"{self.path}/entry"))

    def try_to_pair(self):
        return self.http.post(f"{self.path}/rounds")

    def pair(self):
        """The new round's games."""
        return [each for each in ok(self.try_to_pair())["rounds"][-1] if "dark" in each]

    def play_round(self):
        """Light wins every game."""
        for pairing in (games := self.pair()):
            ok(self.club.resign(pairing, "dark"))
        return games

    def rule(self, pairing, result, **more):
        route = f"{self.club.path}/results/{pairing['id']}"
        return ok(self.http.put(route, json={"result": result, **more}))

    def points(self):
        return {each["player"]: each["points"] for each in self.state()["standings"]}
