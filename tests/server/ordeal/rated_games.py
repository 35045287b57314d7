"""Members of a club who play rated games, and keep their own account of moves, results and the notices they are owed.

A notice is due, by push and by mail alike:

- at a game's end, to each player who has not resigned;
- at a turn that its player does not take until both have come. Each game has one, which is a player's first of a round.
  A notice names the round, so none of an earlier turn can pass for it.
"""

import random
import re
from collections import Counter
from dataclasses import dataclass, field

from openskill.models import BradleyTerryFull

from mythtable.core.records.record import Record
from mythtable.registry import GAMES
from tests.server.clubs.members import Club
from tests.server.harness import FEWEST, Table, ok
from tests.server.notices.people import Person
from tests.server.notices.receivers import links_in

MEMBERS = 5  # of a circle, so that none gets more mail than the server allows an hour
ROUNDS = 3
YEAR = {"start": 365 * 86_400, "add": 1, "cap": 365 * 86_400}
RESIGN = "resign"


class Member:
    def __init__(self, person, club, push, mail):
        self.person, self.id, self._mail = person, club.id_of(person), mail
        self.device, self._address = person.subscribe(push), person.confirmed_address(mail)
        self._pushes, self._mails, self._mails_seen = Counter(), Counter(), 0

    def copies(self, table_id, about):
        """How many pushes and how many mails have come of a game's "end", or of a turn in the round of this number."""
        for notice in self.device.notices[self._pushes.total() :]:
            self._pushes[notice["table"], _about(notice["title"], notice["text"])] += 1
        for recipients, message in self._mail.received[self._mails_seen :]:
            self._mails_seen += 1
            if self._address in recipients:
                table = links_in(message)[0].rpartition("/")[2]
                self._mails[table, _about(message["subject"], message.get_content())] += 1
        return self._pushes[table_id, about], self._mails[table_id, about]


def _about(title, text):
    if title.startswith("Your turn"):
        return int(re.match(r"Round (\d+) of", text)[1])
    return "end" if title.startswith("The game is over") else None


@dataclass
class RatedGame:
    name: str
    players: list  # by seat, once it has begun
    pause_in: int | None  # the round in which somebody waits to be told
    resign_at: int | None  # a version
    id: str | None = None
    keys: list = field(default_factory=list)
    sent: list = field(default_factory=list)  # each move's seat and text
    unanswered: tuple | None = None
    resigned: int | None = None
    turns: set = field(default_factory=set)  # the seats and rounds that have been played
    due: tuple | None = None  # the member, table and round of the turn that waits
    record: dict | None = None
    version: int = 0
    places: list | None = None


class Circle:
    """Members who play one game at a time among themselves. While it waits for a notice, they start another."""

    def __init__(self, number, club, members):
        self.game, self.club, self.members = list(FEWEST)[number % 2], club, members
        self.rng, self.counts, self.number = random.Random(), Counter(), number
        self.current, self.paused, self.finished = None, [], []

    def play(self, site):
        while True:
            self.current = self.current or self._told() or self._new()
            self._go_on()

    def finish(self, site):
        while game := self.current or self._told():
            self.current = game
            self._go_on()

    def missing(self):
        """The notices that are due and have not come."""
        due = [game.due for game in self.paused] + self._ends()
        return [(table, about) for member, table, about in due if not all(member.copies(table, about))]

    def count_ends(self):
        for notice in self._ends():
            self._count(*notice)

    def _ends(self):
        return [
            (member, game.id, "end")
            for game in self.finished
            for seat, member in enumerate(game.players)
            if seat != game.resigned
        ]

    def _count(self, member, table_id, about):
        copies = member.copies(table_id, about)
        kind = "notices of an end" if about == "end" else "notices of a turn"
        self.counts.update({kind: len(copies), "notices that came again": sum(copies) - len(copies)})

    def _told(self):
        for game in self.paused:
            member, *notice = game.due
            if all(member.copies(*notice)):
                self._count(*game.due)
                self.paused.remove(game)
                return game
        return None

    def _new(self):
        players = self.rng.sample(self.members, FEWEST[self.game])
        resigns = len(players) == 2 and self.rng.random() < 0.3  # among more, a bot would play on
        name = f"{self.number}-{len(self.paused) + len(self.finished)}"
        return RatedGame(name, players, self.rng.randint(1, ROUNDS), self.rng.randrange(30) if resigns else None)

    def _seat(self, game):
        """A kill may have come at any point of an earlier try."""
        first, *others = (member.person for member in game.players)
        game.id = game.id or next((one["id"] for one in self.club.see()["tables"] if one["name"] == game.name), None)
        if not game.id:
            fields = {"players": len(game.players), "name": game.name, "clock": YEAR, "options": {"max_rounds": ROUNDS}}
            game.id = ok(self.club.offer(first, self.game, **fields))["id"]
        for person in others:
            ok(self.club.call("POST", f"/tables/{game.id}/seat", by=person))
        seats = {}
        for member in game.players:
            table = Table(member.person, {"id": game.id, "host": None})
            [key] = member.person.keys(table)
            seats[table.see(key)["you"]["seat"]] = member, key
        game.players, game.keys = zip(*(seats[seat] for seat in sorted(seats)), strict=True)

    def _call(self, seat, method, path="", body=None):
        game = self.current
        return game.players[seat].person.call(method, f"/api/tables/{game.id}{path}", game.keys[seat], body)

    def _go_on(self):
        game = self.current
        if not game.keys:
            self._seat(game)
        seen = ok(self._call(0, "GET"))
        assert seen["version"] >= len(game.sent), f"version {len(game.sent)} was acknowledged, and is lost"
        assert seen["over"] or game.resigned is None, "a resignation was acknowledged, and is lost"
        if game.unanswered:
            seen = self._send(*game.unanswered, stored=seen["over"] or seen["version"] > len(game.sent)) or seen
        while not seen["over"]:
            seat, turn = seen["to_move"], (seen["to_move"], seen["round"])
            handed_on = not game.sent or game.sent[-1][0] != seat
            if seen["round"] == game.pause_in and handed_on and turn not in game.turns:
                game.pause_in, game.due = None, (game.players[seat], game.id, seen["round"])
                self.paused.append(game)
                self.current = None
                return
            game.turns.add(turn)
            moves = seen["moves"] or ok(self._call(seat, "GET"))["moves"]
            seen = self._send(seat, RESIGN if seen["version"] == game.resign_at else self.rng.choice(moves)["text"])
        game.record, game.version = ok(self._call(0, "GET", "/record")), seen["version"]
        check_moves(game)
        game.places = places_in(game)
        self.finished.append(game)
        self.counts["rated games"] += 1
        self.current = None

    def _send(self, seat, move, stored=False):
        """The table after the move, unless that had been stored before a kill."""
        game = self.current
        again, game.unanswered = game.unanswered is not None, (seat, move)
        request = ("/resign",) if move == RESIGN else ("/moves", {"version": len(game.sent), "move": move})
        done = self._call(seat, "POST", *request)
        assert done.status_code == (409 if stored else 200), done.text
        game.unanswered = None
        if move == RESIGN:
            game.resigned = seat
        else:
            game.sent.append([seat, move])
        self.counts.update({"moves of people": 1, "sent again": again, "of those, already stored": stored})
        seen = ok(self._call(seat, "GET") if stored else done)
        self.counts["games whose last move was sent again"] += again and seen["over"]
        return seen

    def shown(self):
        """What the club shows of each member who has played: their results in order, and their rating."""
        ratings = {one["member"]: (one["rating"], one["games"]) for one in self.club.see()["ratings"]}
        results = {one.id: ok(self.club.call("GET", f"/members/{one.id}/results"))[::-1] for one in self.members}
        return {member: (found, ratings.get(member)) for member, found in results.items()}


def found_club(site, push, mail, circles, stack):
    """Its browsers close with the stack."""

    def browser():
        stack.enter_context((person := Person(site.url)).http)
        return person

    club = Club(browser, *(f"Member {number}" for number in range(circles * MEMBERS)))
    members = [Member(person, club, push, mail) for person in club.people]
    return [Circle(number, club, members[number::circles]) for number in range(circles)]


def check_moves(game):
    """Each version is one move that was sent. Between them the record has only luck, and what nobody is asked."""
    steps = iter(game.record["steps"])
    assert game.version == len(game.sent), "a move was lost or made twice"
    assert all(move in steps for move in game.sent), "the stored game is not the one that was played"


def places_in(game):
    if game.resigned is not None:
        return [1 + (seat == game.resigned) for seat in range(len(game.players))]
    record = Record(game.record, GAMES)
    mirror = record.game()
    assert (record.caveat, mirror.over) == ("", True)
    return mirror._rules.places(mirror._state)


def check_ratings(finished, shown):
    """Against openskill itself, given each of the circle's games once, in the order in which they ended."""
    model = BradleyTerryFull()
    skills, histories = {member: model.rating() for member in shown}, {member: [] for member in shown}
    for game in finished:
        members = [member.id for member in game.players]
        for member, (skill,) in zip(members, model.rate([[skills[m]] for m in members], game.places), strict=True):
            skills[member] = skill
            histories[member].append((game.id, round(skill.mu * 60)))
    for member, (results, rating) in shown.items():
        history = histories[member]
        assert [one["table"] for one in results] == [table for table, _ in history], "a game is not rated exactly once"
        after = [one["rating"]["after"] for result in results for one in result["placings"] if one["member"] == member]
        assert after == [value for _, value in history], "a rating's history differs from a fresh computation"
        assert rating == ((after[-1], len(after)) if after else None), "a rating differs from a fresh computation"
