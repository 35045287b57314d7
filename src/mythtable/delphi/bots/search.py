"""`adept` searches its whole turn with a beam; `novice` looks one move ahead, and carelessly."""

from collections import Counter
from math import fsum
from typing import Final

from mythtable.core.build import pause
from mythtable.core.game_type import Strategy
from mythtable.core.luck import Luck
from mythtable.core.state import CHANCE
from mythtable.delphi.bots.evaluation import DIE, SHIP_WORTH, Evaluator
from mythtable.delphi.knowledge import DelphiKnowledge
from mythtable.delphi.rules import flow
from mythtable.delphi.rules.actions import tasks
from mythtable.delphi.rules.actions.prices import price
from mythtable.delphi.rules.components import CARD, FLAT_KEEL, ISLAND_LETTERS
from mythtable.delphi.rules.moves import END, NOTHING, DelphiMove, choice
from mythtable.delphi.rules.state import DelphiState

_BEAM: Final = 4
_DEPTH: Final = 6
_VOYAGES_A_DIE: Final = 3
_NOVICE_NOISE: Final = 7.0  # dice by which the novice may misjudge a move


class Line:
    """Some moves of this turn. Past a chance step `state` is the likeliest outcome; `bias` corrects it to the mean."""

    def __init__(self, score: float, bias: float, state: DelphiState | None, moves: tuple[DelphiMove, ...]) -> None:
        self.score: Final = score
        self.bias: Final = bias
        self.state: Final = state  # None where the search cannot see further
        self.moves: Final = moves


def adept(knowledge: DelphiKnowledge, moves: tuple[DelphiMove, ...], _luck: Luck) -> DelphiMove:
    s = knowledge.table
    search = Search(s)
    return search.answer(s, moves) if s.queue else search.plan(s)


def novice(knowledge: DelphiKnowledge, moves: tuple[DelphiMove, ...], luck: Luck) -> DelphiMove:
    s = knowledge.table
    search = Search(s)
    if s.queue:
        picking = moves[0].kind in ("draft", "return", "take", "recruit")
        return luck.pick(moves) if picking else search.answer(s, moves)
    here = search.start(s)
    lines = [line for line in search.continuations(here) if s.players[s.turn].dice or line.score > here.score]
    scores = [line.score + _NOVICE_NOISE * luck.below(1000) / 1000 for line in lines]
    return lines[scores.index(max(scores))].moves[0] if lines else END


STRATEGIES: Final[dict[str, Strategy]] = {"novice": novice, "adept": adept}


class Search:
    def __init__(self, s: DelphiState) -> None:
        self.seat = s.to_move
        self.evaluator = Evaluator(s, self.seat)

    def start(self, s: DelphiState) -> Line:
        return Line(self.evaluator.worth(s), 0.0, s, ())

    def plan(self, s: DelphiState) -> DelphiMove:
        beam = [self.start(s)]
        # A die left over is wasted, so standing still is a choice only once they are all used.
        best = None if s.players[self.seat].dice else beam[0]
        for _ in range(_DEPTH):
            lines = sorted((line for parent in beam for line in self.continuations(parent)), key=_by_score)
            if not lines:
                break
            if best is None or lines[0].score > best.score:
                best = lines[0]
            # Lines with one score are nearly always the same moves in another order.
            distinct = {round(line.score, 6): line for line in reversed(lines[: 8 * _BEAM]) if line.state}
            beam = sorted(distinct.values(), key=_by_score)[:_BEAM]
        if best is None or not best.moves:
            return END
        # What is learned early can still be used this turn.
        return next((m for m in best.moves if m.kind in ("look", "draw") and m.source < CARD), best.moves[0])

    def continuations(self, line: Line) -> list[Line]:
        s = line.state
        assert s is not None
        lines = []
        for move in self._candidates(s):
            if move.kind == "look":
                score = line.score - DIE + self.evaluator.look_gain(s)
                lines.append(Line(score, line.bias, None, (*line.moves, move)))
            else:
                after, worth, mean = self._after(s, move)
                lines.append(Line(mean + line.bias, mean - worth + line.bias, after, (*line.moves, move)))
        return lines

    def _candidates(self, s: DelphiState) -> list[DelphiMove]:
        """The moves worth trying: all other actions, but only the most promising voyages, look and god step."""
        player = s.players[self.seat]
        kept: list[DelphiMove] = []
        voyages: dict[int, list[DelphiMove]] = {}
        looks: list[DelphiMove] = []
        for move in flow.legal_moves(s):
            kind = move.kind
            if kind in ("sail", "poseidon"):
                voyages.setdefault(move.source, []).append(move)
            elif kind == "look":
                if move.source < CARD and (not looks or looks[0].source == move.source):
                    looks.append(move)
            elif kind == "advance":
                if move.source < CARD and not price(s, move):
                    kept.append(move)
            elif kind != "end" and (kind not in ("favor", "draw") or move.source < CARD or not player.favor):
                kept.append(move)
        for options in voyages.values():
            places = self.evaluator.places(s, [move.at for move in options])
            ranks = [
                -place - self.evaluator.favor(player.favor - (price(s, move) if move.source != NOTHING else 0))
                for place, move in zip(places, options, strict=True)
            ]
            kept += [options[n] for n in sorted(range(len(options)), key=ranks.__getitem__)[:_VOYAGES_A_DIE]]
        if looks and self.evaluator.look_gain(s):
            kept.append(self._nearest(s, looks))
        return kept

    def _nearest(self, s: DelphiState, moves: list[DelphiMove]) -> DelphiMove:
        """The move whose island is nearest, since that knowledge is the first to be of use."""
        board, player = s.setup.board, s.players[self.seat]
        hexes = {move.at: move for move in moves}
        around = (i.at for at in board.distances(player.at, player.has(FLAT_KEEL)) for i in board.nearby(at, 0))
        return next(hexes[at] for at in around if at in hexes)

    def answer(self, s: DelphiState, moves: tuple[DelphiMove, ...] | list[DelphiMove]) -> DelphiMove:
        """The best reply to a prompt."""
        kind = moves[0].kind
        if kind == "draft":
            return max(moves, key=lambda move: SHIP_WORTH[move.item])
        if kind == "persist":
            return tasks.FIGHT_ON
        if kind == "step":
            return max(moves, key=lambda m: self.evaluator.step_gain(s, m.item) if m.kind == "step" else -1)
        if kind == "peek" and s.queue[-1][0] == "chart":
            return max(moves, key=lambda move: self._peek_worth(s, move))
        if kind == "peek":
            return self._nearest(s, list(moves))
        return max(moves, key=lambda move: self._after(s, move)[2])

    def _peek_worth(self, s: DelphiState, move: DelphiMove) -> int:
        tile = s.tiles[s.setup.board.island_at[move.at].number]
        return 1 if tile < 0 else 2 * s.players[self.seat].needs_shrine_on(tile)

    def _after(self, s: DelphiState, move: DelphiMove) -> tuple[DelphiState, float, float]:
        """Play a move and all that it sets off. Returns the likeliest result, its worth, and the mean worth."""
        pause()
        s = s.copy()
        if move.kind == "recover":
            del s.queue[:-1]  # judge the injuries that are kept, not the turns that follow
        s.apply(move)
        while s.queue and s.queue[-1][1] == self.seat and s.queue[-1][0] not in ("embark", "fit-out"):
            kind = s.queue[-1][0]
            if kind == "battle":
                return self._fight(s)
            if kind == "island":
                return self._explore(s)
            if s.to_move == CHANCE:
                urn = s.urn()
                s.apply(s.outcome(urn[len(urn) // 2]))
            else:
                return self._after(s, self.answer(s, flow.legal_moves(s)))
        worth = self.evaluator.worth(s)
        return s, worth, worth

    def _fight(self, s: DelphiState) -> tuple[DelphiState, float, float]:
        """A fight pursued for as long as the favor lasts."""
        favor, needed, evaluator = s.players[self.seat].favor, tasks.strength(s, self.seat), self.evaluator
        won, _, if_won = self._after(s, choice("battle", 9))
        if_lost = evaluator.worth(s)
        mean, undecided, paid_on_average = 0.0, 1.0, 0.0
        for paid in range(min(favor, needed) + 1):
            chance = undecided * (10 - (needed - paid)) / 10
            mean += chance * (if_won - evaluator.favor(favor) + evaluator.favor(favor - paid))
            paid_on_average += chance * paid
            undecided -= chance
        mean += undecided * (if_lost - evaluator.favor(favor))
        won.players[self.seat].favor = max(0, won.players[self.seat].favor - round(paid_on_average + undecided * favor))
        return won, evaluator.worth(won), mean

    def _explore(self, s: DelphiState) -> tuple[DelphiState, float, float]:
        """An island that may have any of the tiles not yet seen. Tiles with one reward are tried once."""
        player, urn = s.players[self.seat], s.urn()
        sorts = [NOTHING if player.needs_shrine_on(tile) else ISLAND_LETTERS[tile] for tile in urn]
        results = [
            (count, self._after(s, choice("island", urn[sorts.index(sort)])))
            for sort, count in Counter(sorts).most_common()
        ]
        likeliest, worth, _ = results[0][1]
        return likeliest, worth, fsum(count * result[2] for count, result in results) / len(urn)


def _by_score(line: Line) -> float:
    return -line.score
