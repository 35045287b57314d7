"""A club whose members each have a browser."""

from mythtable.server.routes.clubs import answers
from tests.server.harness import SHORT, Table, ok

DAYS = {"start": 86_400, "add": 3600, "cap": 86_400}


class Club:
    def __init__(self, browser, first, *others):
        self.browser, self.organiser = browser, browser()
        self.id = ok(self.organiser.call("POST", "/api/clubs", body={"name": "Owls", "your_name": first}))["id"]
        self.invitation = ok(self.call("POST", "/invitation"))["secret"]
        self.people = [self.organiser, *map(self.admit, others)]

    def call(self, method, path="", body=None, by=None):
        return (by or self.organiser).call(method, f"/api/clubs/{self.id}{path}", body=body)

    def join(self, person, name):
        return person.call("POST", "/api/club-members", body={"invitation": self.invitation, "your_name": name})

    def admit(self, name):
        ok(self.join(person := self.browser(), name))
        return person

    def see(self, by=None):
        seen = ok(self.call("GET", by=by))
        answers.Club.model_validate(seen)
        return seen

    def id_of(self, person):
        return self.see(person)["you"]

    def ratings(self):
        seen = self.see()
        names = {member["id"]: member["name"] for member in seen["members"]}
        return {names[one["member"]]: one["rating"] for one in seen["ratings"]}

    def offer(self, by=None, game="delphi", **fields):
        body = {"game": game, "players": 2, "rated": True, "clock": DAYS, "options": SHORT.get(game, {})}
        return self.call("POST", "/tables", body | fields, by)

    def table(self, first, *others, **fields):
        table_id = ok(self.offer(first, **{"players": 1 + len(others)} | fields))["id"]
        for other in others:
            ok(self.call("POST", f"/tables/{table_id}/seat", by=other))
        return table_id

    def beat(self, winner, loser):
        table_id = self.table(winner, loser)
        ok(at(table_id, loser, "POST", "/resign"))
        return table_id

    def league(self, **fields):
        members = [member["id"] for member in self.see()["members"]]
        body = {"name": "Winter", "game": "delphi", "players": 2, "clock": DAYS, "members": members, "rounds": 2}
        return self.call("POST", "/leagues", body | fields)


def at(table_id, person, method, path="", body=None):
    """A request from the person's seat."""
    table = Table(person, {"id": table_id, "host": None})
    return table.call(method, path, person.keys(table)[0], body)


def play_out(table_id, people):
    """Returns the last view of the finished game."""
    seen = {"over": False}
    while not seen["over"]:
        person, *others = people
        people, seen = [*others, person], ok(at(table_id, person, "GET"))
        while seen["moves"]:
            move = seen["moves"][seen["version"] * 7 % len(seen["moves"])]["text"]
            seen = ok(at(table_id, person, "POST", "/moves", {"version": seen["version"], "move": move}))
    return seen
