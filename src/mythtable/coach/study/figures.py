"""The judge's work on one moment of a study, for a worker process. Each answer follows from its arguments alone."""

import pickle
from collections.abc import Sequence
from functools import lru_cache
from math import fsum
from typing import Final

from mythtable.api import new_game
from mythtable.coach import rollouts
from mythtable.coach.hint import COMPARING, add_comparisons, advice_for, coach_luck
from mythtable.coach.outlooks import Outlooks
from mythtable.coach.study.perspective import EVERYTHING, Eyes, view_for
from mythtable.core.abilities.judge import HasCoach, Verdict
from mythtable.core.bot import Bot
from mythtable.core.errors import IllegalMove
from mythtable.core.game import Game, View
from mythtable.core.in_play.pickling import unpack
from mythtable.core.io.json_fields import Data
from mythtable.core.luck import Luck
from mythtable.core.messages import tr

SHOWN: Final = 3  # of the judge's own choices
_ROLLS: Final = 3  # at a chance step, for a first figure
_ROLLS_AN_EFFORT: Final = 12


def packed(game: Game, eyes: Eyes, seat: int) -> bytes:
    """The first argument of the functions below."""
    rules = game._rules
    table = type(rules), game._setup.to_dict(), rules.write_state(game._state)
    return pickle.dumps((table, game._log.events(), eyes, seat))


@lru_cache(maxsize=4)
def _unpacked(sent: bytes) -> tuple[Game, Eyes, View]:
    table, events, eyes, seat = pickle.loads(sent)
    game = Game(*unpack(table), coach_luck(), events)
    return game, eyes, view_for(game, eyes, seat)


def warm_up(name: str) -> None:
    game = new_game(name, seed=0)
    HasCoach.of(game._rules).judge().chances(game.view(0), coach_luck())


def analysis(sent: bytes, effort: float, also: Sequence[str]) -> Data:
    """Each seat's chance. With any effort, also the best moves and those asked about, which then correct it."""
    game, eyes, view = _unpacked(sent)
    judge = HasCoach.of(game._rules).judge()
    if game._state.is_chance:
        return {"chances": _before_chance(game, eyes, view, max(_ROLLS, int(effort * _ROLLS_AN_EFFORT))), "moves": []}
    chances = list(judge.chances(view, coach_luck()))
    if not effort or not view.moves:
        return {"chances": chances, "moves": []}
    asked = [game._find(text) for text in dict.fromkeys(also)]
    verdicts = judge.weigh(view, coach_luck(), effort, asked[0] if asked else None)
    for move in asked:
        if all(verdict.move != move for verdict in verdicts):
            verdicts += [one for one in judge.weigh(view, coach_luck(), effort, move) if one.move == move]
    verdicts.sort(key=lambda verdict: -verdict.chance)
    shown, moves = _advice(view, verdicts, also)
    if effort > 1:  # they take as long as the search
        add_comparisons(Outlooks(view, coach_luck(), COMPARING), shown, moves)
    return {"chances": _led_by(chances, game._state.to_move, verdicts[0]), "moves": moves}


def _before_chance(game: Game, eyes: Eyes, view: View, rolls: int) -> list[float]:
    """The judge knows decisions best, so it is asked about those that some rolls lead to."""
    judge, seat, tries = HasCoach.of(game._rules).judge(), view.seat or 0, []
    for number in range(rolls):
        luck = Luck.from_seed(number, "coach")
        rolled = Game(game._rules, view._knowledge.imagine(luck), luck, view.history)
        rolled._resolve_chance()
        tries.append(judge.chances(view_for(rolled, eyes, seat), luck))
    return [fsum(shares) / rolls for shares in zip(*tries, strict=True)]


def _led_by(chances: list[float], mover: int, best: Verdict) -> list[float]:
    """The others share the rest as they did."""
    rest = 1 - chances[mover]
    scaled = [(1 - best.chance) * (one / rest if rest > 0 else 1 / (len(chances) - 1)) for one in chances]
    return [best.chance if seat == mover else min(1.0, one) for seat, one in enumerate(scaled)]


def _advice(view: View, verdicts: list[Verdict], also: Sequence[str]) -> tuple[list[Verdict], list[Data]]:
    """Of several ways to pay for one deed, only the best, unless it was asked about."""
    kept: list[Verdict] = []
    moves: list[Data] = []
    for verdict in verdicts:
        asked = verdict.move.text in also
        if asked or len(moves) < SHOWN:
            advice = advice_for(view, verdict, verdicts[0])
            if asked or all(advice["deed"] != shown["deed"] for shown in moves):
                kept.append(verdict)
                moves.append(advice)
    return kept, moves


def bots_move(sent: bytes, level: str, seed: int) -> str:
    """It sees what its own seat knows, whoever looks on."""
    game = _unpacked(sent)[0]
    if game._state.is_chance:
        raise IllegalMove(tr("Chance decides."))
    return Bot(level, Luck.from_seed(seed, "bot")).choose(game.view(game.to_move)).text


def trial(sent: bytes, candidates: Sequence[Sequence[str]], rounds: int | None, number: int) -> list[float]:
    game, eyes, view = _unpacked(sent)
    true_state = game._state if eyes == EVERYTHING else None
    return rollouts.Rollout(view, candidates, rounds=rounds, true_state=true_state).trial(number)


def standings(trials: Sequence[Sequence[float]], to_the_end: bool) -> list[Data]:
    """Each candidate's chance, and its lead over the one that has done best."""
    results = list(zip(*trials, strict=True))
    best = max(results, key=fsum)
    return [
        {
            "chance": vars(rollouts.chance(own, to_the_end)),
            "lead": None if own is best else vars(rollouts.lead(own, best, to_the_end)),
        }
        for own in results
    ]
