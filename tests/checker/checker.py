"""The one checker that every game must pass. What differs between games is in `*_facts.py`."""

import json
import math
import random
from collections import Counter

import mythtable
from mythtable.core.bot import level_or_random
from mythtable.core.game_type import Setup
from mythtable.core.io.json_fields import Field
from mythtable.core.luck import Luck
from mythtable.core.move import Move, as_typed
from mythtable.core.records.record import Record
from mythtable.core.records.sent_view import read_view, write_view
from mythtable.gods.cards.card import Face
from mythtable.gods.rules.hand import Glimpse
from mythtable.gods.rules.piece import Piece
from mythtable.registry import GAMES
from tests.checker import bluff_facts, delphi_facts, gods_facts

FACTS = {"delphi": delphi_facts, "gods": gods_facts, "bluff": bluff_facts}
SENT_STRIDE = 7  # no number of seats divides it, so each seat has its turn
MOST_STEPS = 5000
# Made once and never changed, so copies may share them.
CONSTANT = (Setup, Move, Face, Glimpse, Piece, str, int, type(None))


def through_json(data):
    return json.loads(json.dumps(data, allow_nan=False))


def mutable_parts(value):
    """The identity of everything in here that could be changed."""
    if isinstance(value, CONSTANT):
        return set()
    if isinstance(value, list | tuple | set | frozenset | dict):
        parts = value.values() if isinstance(value, dict) else value
    else:
        slots = [slot for kind in type(value).__mro__ for slot in getattr(kind, "__slots__", ())]
        slots += [slot for slot in getattr(value, "__mypyc_attrs__", ()) if slot != "__dict__"]  # when compiled
        parts = [*(getattr(value, slot) for slot in slots), *getattr(value, "__dict__", {}).values()]
    own = set() if isinstance(value, tuple | frozenset) else {id(value)}
    return own.union(*map(mutable_parts, parts))


class Checker:
    """Plays one seeded game, with `wildness` the share of random moves among the bots', and checks every step.

    With `zeal`, so many of the moves are instead random ones that do not end a turn, so that more cards are played.

    Reading a whole record or setup is slow, so that is done at each new kind of decision, every `stride` steps
    and at the end. The last record must then replay through every position that the game went through.

    Many games go faster with a `share` below 1. Then only so many of the steps, drawn by lot, get every check, and the
    files are read only at the end. The others still have their pieces counted, and are replayed from the record.
    """

    def __init__(self, name, seed, wildness=0.2, stride=60, share=1, zeal=0, **options):
        self.game = mythtable.new_game(name, seed=seed, **options)
        self.rules, self.facts = self.game._rules, FACTS[name]
        self.seats = [*range(self.game.players), None]
        self.rng = random.Random(seed)
        self.wildness, self.stride, self.share, self.zeal = wildness, stride, share, zeal
        self.setup = self.game.position()["setup"]
        self.trail = []  # the state at each decision
        self.log = []
        self.typed = ["", "x"]  # texts that were legal at some time
        self.seen = Counter()  # what the game and the checks came across

    def run(self):
        game = self.game
        self.facts.check_setup(self.setup)
        while True:
            self.check_pieces()
            assert len(self.trail) < MOST_STEPS, "the game does not end"
            if not game.over and self.share < 1 and self.rng.random() > self.share:
                assert game.moves(), "a live game has no move"
                game.play(self.choose(game.view(game.to_move)))
                continue
            self.check_table()
            if game.over:
                break
            self.check_moves()
            move = self.choose(self.views[game.to_move])
            self.check_secrets(move)
            self.check_chance(move)
            self.play(move)
        assert game.result, "a finished game has no result"
        assert not game.moves(), "a finished game has a move"
        self.check_secrets(None)
        moments = Record(through_json(game.record()), GAMES).moments()
        assert [self.state_of(moment) for moment in moments] == self.trail, "the record replays another game"
        return self

    def choose(self, view):
        if self.zeal and self.rng.random() < self.zeal:
            self.bot = None
            return self.rng.choice(view.moves[:-1] or view.moves)  # the last is the one that does least
        level = "random" if self.rng.random() < self.wildness else self.rng.choice(["novice", "novice", "adept"])
        self.bot = (level_or_random(self.rules, level), self.rng.randrange(1 << 30))
        move = mythtable.new_bot(*self.bot).choose(view)
        self.seen[f"move {move.kind}"] += 1
        return move

    def state_of(self, game):
        return self.rules.write_state(game._state)

    def reopen(self, state):
        """A game from the state's data, as `from_position` makes one, but without reading the setup again."""
        state = self.rules.read_state(self.game._setup, Field(state, "state"))
        return mythtable.Game(self.rules, state, Luck.from_seed(len(self.trail)))

    def check_pieces(self):
        self.state = self.state_of(self.game)
        self.trail.append(self.state)
        self.log += [event.to_dict() for event in self.game._log.events()[len(self.log) :]]
        self.facts.check_pieces({"setup": self.setup, "state": self.state}, self.log)

    def check_table(self):
        game = self.game
        position = game.position()
        assert (position["setup"], position["state"]) == (self.setup, self.state), "the setup changed"
        self.seen["step"] += 1
        self.reopened = self.reopen(through_json(self.state))
        assert self.state_of(self.reopened) == self.state, "the position does not round-trip"
        assert self.reopened.to_move == game.to_move, "the position does not round-trip"
        assert self.reopened.moves() == game.moves(), "the position does not round-trip"
        self.views = {seat: game.view(seat) for seat in self.seats}
        self.shown = {seat: view.to_dict() for seat, view in self.views.items()}
        for seat, view in self.views.items():
            assert bool(view.moves) == (seat is not None and seat == game.to_move), "the wrong seat has moves"
            self.facts.check_knowledge(self.shown[seat], self.state, view.history)
            self.check_sample(view)
        prompt = f"prompt {self.state['queue'][0]['step'] if self.state.get('queue') else 'turn'}"
        self.seen[prompt] += 1
        if game.over or (self.share == 1 and (self.seen[prompt] == 1 or len(self.trail) % self.stride == 0)):
            self.check_files(position)

    def check_sample(self, view):
        sample = view.sample(len(self.trail))
        again = sample.view(view.seat)
        assert again.to_dict() == self.shown[view.seat], "a sample does not fit its view"
        assert again.history == view.history, "a sample has another history"
        if view.seat == self.seats[len(self.trail) % len(self.seats)]:
            position = sample.position()
            self.facts.check_pieces(position, self.log)
            assert self.state_of(self.reopen(position["state"])) == position["state"], "a sample does not load"
            if len(self.trail) % SENT_STRIDE == 0:
                self.check_sent(view, position["state"])

    def check_sent(self, view, sampled):
        """The view that a bot at another's server gets is this one, and imagines the same games."""
        sent = Field(through_json(write_view(view)), "position")
        rebuilt = read_view(sent, view.seat, view.history, {self.rules.name: self.rules})
        assert (rebuilt.to_dict(), rebuilt.moves) == (self.shown[view.seat], view.moves), "a sent view is another"
        assert self.state_of(rebuilt.sample(len(self.trail))) == sampled, "a sent view knows more or less"

    def check_files(self, position):
        game = self.game
        assert mythtable.from_position(through_json(position)).position() == position, "the position does not load"
        assert through_json(self.shown[0]) == self.shown[0], "a view is not plain JSON"
        saved = game.record(private=True)
        record = Record(through_json(saved), GAMES)
        assert not record.caveat, "the record does not replay"
        assert record.game().record(private=True) == saved, "the record does not round-trip"
        assert game.copy().record(private=True) == saved, "a copy has another record"

    def check_moves(self):
        game = self.game
        now, moves, knowledge = game._state, game.moves(), self.views[game.to_move]._knowledge
        assert moves, "a live game has no move"
        assert len({as_typed(move.text) for move in moves}) == len(moves), "two moves read alike"
        assert knowledge.question(), "the question is empty"
        for move in moves:
            assert game._find(str(move)) is move, "a text parses to another move"
            assert move.to_dict()["text"] == str(move), "a move's parts have another text"
            assert knowledge.explain(move).aim, "a move has no explanation"
            state = now.copy()
            state.apply(move)
            assert state.over or state.is_chance or state.moves(), "a move leads to a dead end"
        move = self.rng.choice(moves)
        assert game._find(f" {move.text.upper()} ") is move, "a typed text parses to another move"
        self.typed.append(as_typed(move.text))
        words, others = self.typed[-1].split(), self.rng.choice(self.typed).split()
        for text in (others, words[:1], words[:-1], words[:1] + others[1:], words[:-1] + others[-1:], words + others):
            assert knowledge.why_not(" ".join(text)), "a refusal has no reason"

    def check_chance(self, move):
        state = self.game.state.copy()
        state.apply(move)
        while state.is_chance:
            outcomes = dict(state.chance_outcomes())
            assert math.isclose(sum(outcomes.values()), 1), "the odds do not sum to 1"
            assert min(outcomes.values()) > 0, "an outcome cannot happen"
            assert not state.moves(), "a seat has moves while chance decides"
            for outcome in outcomes:
                state.copy().apply(outcome)
            if self.rng.random() < 0.1:  # a record starts at such a state
                data = self.rules.write_state(state)
                assert self.state_of(self.reopen(data)) == data, "a position at a chance step does not round-trip"
            state.apply(self.rng.choice(list(outcomes)))
        assert not state.chance_outcomes(), "chance has outcomes while a seat decides"

    def play(self, move):
        """Play the move on a copy first, which must leave the game alone, take it back there, and play it again."""
        game = self.game
        twin, log = game.copy(), list(game._log.events())
        assert not mutable_parts(twin._state) & mutable_parts(game._state), "a copy shares something mutable"
        twin.play(str(move))
        assert self.state_of(game) == self.state, "a copy shares something mutable"
        assert game._log.events() == log, "a copy shares something mutable"
        if twin.can_undo():
            self.seen["undo"] += 1
            assert twin._luck.to_dict() == game._luck.to_dict(), "undo reaches past chance"
            fresh = twin._log.events()[len(log) :]
            assert not self.facts.REVEALS & {event.kind for event in fresh}, "undo reaches past a reveal"
            twin.undo()
            assert self.state_of(twin) == self.state, "undo gives another position"
            assert (twin._log.events(), twin._steps) == (log, game._steps), "undo gives another log"
            assert twin._movers == game._movers, "undo gives other movers"
            twin.play(move)
        game.play(move)
        assert self.state_of(twin) == self.state_of(game), "a copy goes another way"
        assert twin._log.events() == game._log.events(), "a copy goes another way"

    def check_secrets(self, move):
        for seat in self.seats:
            state = self.state_of(self.game)
            may_differ = self.facts.change_secrets(state, self.setup, seat, self.rng)
            if state == self.state:
                continue
            self.seen["secret"] += 1
            true, other = self.reopened.copy(), self.reopen(state)
            view = other.view(seat)
            assert view.to_dict() == self.shown[seat], "a secret shows in a view"
            samples = [self.state_of(one.sample(7)) for one in (view, self.views[seat])]
            assert samples[0] == samples[1], "a secret shows in a sample"
            if view.moves:
                if len(self.trail) % SENT_STRIDE == 0:
                    assert write_view(view) == write_view(self.views[seat]), "a secret shows in a sent view"
                assert not self.bot or mythtable.new_bot(*self.bot).choose(view) == move, (
                    "a secret shows in a bot's choice"
                )
            if move and not may_differ and (alike := move if view.moves else self.facts.lookalike(move, other.moves())):
                true.play(move)
                other.play(alike)
                self.check_same_news(true.view(seat), other.view(seat))

    def check_same_news(self, view, other):
        """Both games tell this seat the same, up to the first event that is meant to disclose something."""
        for event, twin in zip([*view.history, None], [*other.history, None], strict=False):
            if any(one and one.kind in self.facts.DISCLOSURES for one in (event, twin)):
                return
            if event and twin and event != twin and event.kind == twin.kind in self.facts.NAMING:
                return
            assert event == twin, "a secret shows in an event"
        assert view.to_dict() == other.to_dict(), "a secret shows in the next view"
