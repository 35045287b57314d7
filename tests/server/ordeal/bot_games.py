"""Seeded games against bots, which are followed by socket and then played again with no server."""

import random
from collections import Counter

import mythtable
from mythtable.core.luck import Luck
from tests.server.harness import eventually, game_in, ok

SEATS = {"delphi": ["human", "novice"], "gods": ["random", "human", "novice"]}
OPTIONS = {"max_rounds": 6}


class Player:
    """Plays game after game, and remembers all that the server has told it."""

    def __init__(self, number):
        self.game = list(SEATS)[number % 2]
        self.seat = SEATS[self.game].index("human")
        self.rng, self.counts, self.table = random.Random(number), Counter(), None

    def play(self, site):
        while True:
            self._play_one(site, to_the_end=True)

    def finish(self, site):
        self._play_one(site, to_the_end=False)

    def _play_one(self, site, to_the_end):
        if self.table is None:
            self.seed = self.rng.randrange(10**9)
            self.moves, self.log, self.since, self.told, self.unanswered = {}, [], None, 0, None
            self.table = site.table(self.game, SEATS[self.game], self.seed, options=OPTIONS)
        self.table = table = self.table.at(site)
        token = table.tokens[self.seat]
        version = table.see(token)["version"]
        assert version >= self.told, f"version {self.told} was acknowledged, and is lost"
        if self.unanswered is not None:
            self._send(self.unanswered, stored=version > self.unanswered)
        with table.watch(token, self.since) as feed:
            feed.log = self.log
            while True:
                seen = feed.until()
                self.since, self.told = seen["version"], max(self.told, seen["version"])
                if seen["over"] or (seen["moves"] and not to_the_end):
                    break
                if seen["moves"] and seen["version"] not in self.moves:
                    self.moves[seen["version"]] = self.rng.choice(seen["moves"])["text"]
                    self._send(seen["version"])
        self.checked = self.seed, self.since, self.moves, ok(table.call("GET", "/record", token)), self.log
        self.check(*self.checked)
        self.counts.update({"games against bots": 1, "moves of bots": self.since - len(self.moves)})
        self.table = None

    def _send(self, version, stored=False):
        again, self.unanswered = self.unanswered is not None, version
        done = self.table.move({"version": version, "you": {"seat": self.seat}}, self.moves[version])
        assert done.status_code == (409 if stored else 200), done.text
        self.unanswered, self.told = None, max(self.told, version + 1)
        self.counts.update({"moves of people": 1, "sent again": again, "of those, already stored": stored})

    def check(self, seed, versions, moves, record, log):
        """The game must be the one that these moves, each made once, give with no server at all."""
        mirror = mythtable.new_game(self.game, len(SEATS[self.game]), seed, **OPTIONS)
        bots = [mythtable.Bot(level, Luck.from_seed(seed, f"seat {n}")) for n, level in enumerate(SEATS[self.game])]
        for version in range(versions):
            assert (version in moves) == (mirror.to_move == self.seat), "a move was made that nobody sent"
            mirror.play(moves.get(version) or bots[mirror.to_move].choose(mirror.view(mirror.to_move)))
            view = mirror.view(self.seat)
            if view.moves and (idle := view._knowledge.by_order(None, view.moves)):
                mirror.play(idle)  # a person is not asked what cannot matter
        # Apart from the assertion, or pytest would take minutes over the difference.
        alike = game_in(record) == mirror.record()
        assert alike, "the stored game is not the one that was played"
        whole = log == [event.to_dict() for event in mirror.view(self.seat).history]
        assert whole, "the sockets missed or repeated an event"


class Unwatched:
    """A table of bots that no request wakes, since only its summary is read."""

    def __init__(self):
        self.id = None

    def wait_for_a_move(self, site):
        if self.id is None or self._summary(site)["stage"] == "over":
            self.id = site.table(seats=["random"] * 2, options={"max_rounds": 100}, pace=0.05).id
        before = self._summary(site)
        eventually(lambda: (now := self._summary(site)) != before or now["stage"] == "over")

    def _summary(self, site):
        return ok(site.call("POST", "/api/summaries", body={"tables": [{"id": self.id}]}))[0]
