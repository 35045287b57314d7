"""Holding what the coach says of a move against what the engine then does."""

import random
import re
from collections import Counter

import mythtable
from mythtable.core.luck import Luck


class Claims:
    """Each is a pattern, and a check that takes the trial and the pattern's groups. None means it cannot tell."""

    def __init__(self):
        self.checks, self.held = {}, Counter()

    def of(self, pattern):
        return lambda check: self.checks.setdefault(pattern, check)

    def hold(self, trial):
        said = re.sub(r"“.*”", "", trial.why)  # a card's own text claims nothing
        for pattern, check in self.checks.items():
            for found in re.finditer(pattern, said):
                groups = [int(group) if re.fullmatch(r"-?\d+", group or "") else group for group in found.groups()]
                verdict = check(trial, *groups)
                assert verdict is not False, f"'{found[0]}' is untrue of '{trial.move}', which {trial.why}"
                self.held[pattern] += bool(verdict)

    @property
    def untried(self):
        return [pattern for pattern in self.checks if not self.held[pattern]]


class Trial:
    """A move with its reason, and the true table before and after it. Its questions are answered by chance."""

    def __init__(self, game, move):
        self.before, self.move, self.seat = game.state.copy(), move, game.to_move
        self.why = game.view(self.seat)._knowledge.reason(move).why
        self.luck = Luck.from_seed(7)
        self.after = self.before.copy()
        self.after.notes = self.notes = []
        self.play(move)

    def play(self, move):
        s = self.after
        s.apply(move)
        while s.queue and not s.over and s.round == self.before.round:
            s.apply(s.draw_lot(self.luck) if s.is_chance else self.luck.pick(s.moves()))

    def noted(self, kind, seat=None):
        return [facts for done, who, facts in self.notes if done == kind and seat in (None, who)]


def trials(name, tables, level, share):
    """Each move of seeded games, and at this share of the decisions another of each kind."""
    for seed, options in enumerate(tables):
        game, bot, dice = (
            mythtable.new_game(name, seed=seed, **options),
            mythtable.new_bot(level, seed),
            random.Random(1),
        )
        while not game.over:
            moves, chosen = game.moves(), bot.choose(game.view(game.to_move))
            yield Trial(game, chosen)
            if dice.random() < share:
                for move in {move.kind: move for move in dice.sample(moves, len(moves))}.values():
                    yield Trial(game, move)
            game.play(chosen)
