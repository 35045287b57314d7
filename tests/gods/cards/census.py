"""Counts what really acts in games on invented decks: python -m tests.gods.cards.census 1000

It listens inside the rules, so it needs them in plain Python.
"""

import random
import sys
from collections import Counter
from contextlib import ExitStack, contextmanager
from typing import get_args
from unittest.mock import patch

import mythtable
from mythtable.gods.cards import terms
from mythtable.gods.cards.statements import CONSTANT, TIMINGS
from mythtable.gods.cards.verbs import STEERING, Instruction
from mythtable.gods.rules import queries
from mythtable.gods.rules.abilities import acts, steering, verbs
from mythtable.gods.rules.reading import conditions, counts, matching
from tests.gods.cards.invention import invented_cards, mistakes_in, table

KINDS = {
    "verb": Instruction,
    "event": terms.EventKind,
    "count": terms.CountKind,
    "condition": terms.ConditionKind,
    "who": terms.WhoKind,
    "which": terms.WhichKind,
}
ALL = {f"{name} {kind}" for name, kinds in KINDS.items() for kind in get_args(kinds)}
ALL |= {f"timing {when}" for when in TIMINGS}
# The rulings refuse these although the log tells of them.
IDLE_BY_RULING = ("acts after the battle", "discarded after the round anyway", "comes to 0", "cannot be used again")


class Census:
    """A verb has acted if it was done, an event if it matched, and any other term if it found something or held."""

    def __init__(self):
        self.acted = Counter()
        self.wronged = set()  # sentences that acted, although they are refused for doing nothing

    @contextmanager
    def listening(self):
        readers = {
            matching.matches: "event",
            counts.count: "count",
            conditions.holds: "condition",
            queries.seats_of: "who",
            queries.places_of: "which",
        }
        spies = {real: self.reader(real, name) for real, name in readers.items()}
        spies |= {verbs.perform: self.doer(verbs.perform), steering.steer: self.steerer(steering.steer)}
        with ExitStack() as stack:
            for name, module in list(sys.modules.items()):
                for real, spy in spies.items() if name.startswith("mythtable.gods.rules") else ():
                    if vars(module).get(real.__name__) is real:
                        stack.enter_context(patch.object(module, real.__name__, spy))
            yield

    def reader(self, real, name):
        def spy(s, term, *arguments, **named):
            found = real(s, term, *arguments, **named)
            self.acted[f"{name} {term.kind}"] += bool(found) and s.notes is not None  # a copy keeps no notes
            return found

        return spy

    def steerer(self, real):
        def spy(s, run, effect, verb):
            self.count(s, run, effect)
            return real(s, run, effect, verb)

        return spy

    def doer(self, real):
        def spy(s, effect, run, *act):
            if run.place >= 0 and s.notes is not None and acts.extent(s, effect, *act):
                self.count(s, run, effect)
                self.check_refusals(s, s.table[run.place], run, effect)
            return real(s, effect, run, *act)

        return spy

    def count(self, s, run, effect):
        if s.notes is not None:
            self.acted.update([f"verb {effect.verb}", f"timing {s.table[run.place].face.abilities[run.ability].when}"])

    def check_refusals(self, s, piece, run, effect):
        """Only where a sentence has one effect is it plain which one is refused. A copy is another card's doing."""
        card, program = s.setup.cards[piece.card], piece.face.abilities[run.ability].program
        alone = sum(step.span == effect.span and step.verb not in STEERING for step in program) == 1
        for mistake in mistakes_in(card.name, card.text) if alone and not (piece.token and piece.token.copied) else ():
            if mistake.span == effect.span and not any(words in mistake.message for words in IDLE_BY_RULING):
                self.wronged.add((card.type, card.text, mistake.message))

    def play(self, seeds, cards):
        with self.listening():
            for seed in seeds:
                game = mythtable.new_game("gods", decks=table(seed, cards=cards), seed=seed, max_rounds=4)
                rng = random.Random(seed)
                while not game.over:
                    moves, s = game.moves(), game._state
                    game.play(rng.choice(moves[:-1] if moves[1:] and rng.random() < 0.7 else moves))
                    for piece in s.table:
                        for effect in piece.face.constants if queries.is_live(s, piece) else ():
                            self.acted.update([f"verb {effect.verb}", f"timing {CONSTANT}"])
        return self

    def idle(self):
        return sorted(ALL - set(+self.acted))


if __name__ == "__main__":
    census, games = Census(), int(sys.argv[1])
    for start in range(0, games, 500):
        census.play(range(start, min(games, start + 500)), invented_cards(600, start // 500))
    print(", ".join(f"{kind}: {census.acted[kind]}" for kind in sorted(ALL)))
    print(f"{len(ALL) - len(census.idle())} of {len(ALL)} kinds acted. These did not: {census.idle()}")
    print("Refused, yet acted:", *census.wronged or ["none"], sep="\n")
