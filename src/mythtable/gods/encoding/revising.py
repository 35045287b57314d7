"""Another past that fits all one seat has seen, for decks whose cards can do more than `retracing.py` reasons about.

It knows no rule. It replays the game with a guess for each step that the seat missed, and where the replay stops
looking as the game did, it revises an earlier guess. A revision stays unless the replay then goes wrong sooner.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import zip_longest
from typing import Final, NamedTuple, cast

from mythtable.core.events import Event
from mythtable.core.luck import Luck
from mythtable.core.move import Move
from mythtable.core.state import CHANCE, Note
from mythtable.gods.rules.moves import GodsMove
from mythtable.gods.rules.state import GodsState, Step
from mythtable.gods.text.narration import narrate

_REVISIONS: Final = 20_000
_PATIENCE: Final = 150  # revisions that get no further, after which one is kept even though it does worse


class _Sight(NamedTuple):
    """What the seat saw of one step."""

    kind: str
    move: GodsMove | None  # None if it was hidden
    events: tuple[Event, ...]
    queue: tuple[Step, ...]  # afterwards


class _Miss(NamedTuple):
    """How a step looks wrong."""

    right: int = -1  # how many of its events look right. It is -1 if the step cannot even be taken.
    distance: float = 0  # of the next event from what was seen
    holder: int = -1  # whose cards that event shows
    lacking: tuple[str, ...] = ()  # the names of those that it should have shown
    surplus: tuple[str, ...] = ()  # and of those that it showed instead


class _Replay(NamedTuple):
    """As far as it looks right. `states[i]` is before `moves[i]`, and the last is before the step that looks wrong."""

    states: list[GodsState]
    moves: list[GodsMove]
    miss: _Miss = _Miss()

    def score(self) -> tuple[int, int, float]:
        return len(self.moves), self.miss.right, -self.miss.distance


def revise(
    start: GodsState, steps: Sequence[Move], seat: int | None, hidden: Callable[[GodsState, Move], bool], luck: Luck
) -> dict[int, Move]:
    watcher = _Watcher(start, seat)
    s, sights = start.copy(), []
    for step in cast("Sequence[GodsMove]", steps):
        secret = hidden(s, step) and s.to_move != seat
        sights.append(_Sight(step.kind, None if secret else step, watcher.events(s, step), tuple(s.queue)))
    # From here on nothing is read of the true past but the sights.
    moves = _Search(watcher, sights, luck).run(start)
    return {index: move for index, move in enumerate(moves) if sights[index].move is None}


class _Watcher:
    def __init__(self, start: GodsState, seat: int | None) -> None:
        self._seat = seat
        self._narrate = lru_cache(maxsize=None)(partial(narrate, start.setup))
        self._names = {card.name for card in start.setup.cards}

    def events(self, s: GodsState, move: Move) -> tuple[Event, ...]:
        """Play the move, and return what the seat sees happen."""
        notes: list[Note] = []
        s.notes = notes
        s.apply(move)
        s.notes = None
        return tuple(event for event in map(self._narrate, notes) if event._seen_by(self._seat))

    def cards(self, events: tuple[Event, ...]) -> list[str]:
        facts = [fact if isinstance(fact, tuple) else (fact,) for event in events for _, fact in event.facts]
        return [name for fact in facts for name in fact if name in self._names]

    def compared(self, seen: tuple[Event, ...], replayed: tuple[Event, ...]) -> _Miss:
        """A wrong card counts for more than any number in the wrong order, which are put right one at a time."""
        right = next((n for n, pair in enumerate(zip_longest(seen, replayed)) if pair[0] != pair[1]), len(seen))
        if right == len(seen):
            return _Miss(right)
        holder = dict(seen[right].facts).get("seat", seen[right].seat)
        wanted, shown = self.cards(seen[right : right + 1]), self.cards(replayed[right : right + 1])
        lacking, surplus = Counter(wanted) - Counter(shown), Counter(shown) - Counter(wanted)
        miss = _Miss(right, lacking.total() + surplus.total(), holder if isinstance(holder, int) else -1)
        if lacking or surplus or wanted == shown:
            return miss._replace(lacking=tuple(lacking), surplus=tuple(surplus))
        pairs = [pair for pair in zip(wanted, shown, strict=True) if pair[0] != pair[1]]
        return miss._replace(distance=len(pairs) / (len(wanted) + 1), lacking=pairs[0][:1], surplus=pairs[0][1:])


class _Search:
    def __init__(self, watcher: _Watcher, sights: list[_Sight], luck: Luck) -> None:
        self._watcher, self._sights, self._luck = watcher, sights, luck

    def run(self, start: GodsState) -> list[GodsMove]:
        best, stuck = self._replay(_Replay([start], []), 0, {}, []), 0
        for _ in range(_REVISIONS):
            if len(best.moves) == len(self._sights):
                return best.moves
            changes, spares = self._revision(best, stuck)
            trial = self._replay(best, min(changes), changes, spares)
            stuck = 0 if trial.score() > best.score() else stuck + 1
            if trial.score() >= best.score():
                best = trial
            elif stuck > _PATIENCE:
                best, stuck = trial, 0
        raise RuntimeError("No other past was found for what this player has not seen.")

    def _replay(self, old: _Replay, first: int, changes: dict[int, GodsMove], spares: list[int]) -> _Replay:
        """The old one with these changes. A later guess that they spoil gives way to one of the spare cards."""
        states, moves = old.states[: first + 1], old.moves[:first]
        for index in range(first, len(self._sights)):
            sight, nearest = self._sights[index], None
            guess = changes.get(index) or (old.moves[index] if index < len(old.moves) else None)
            for move in self._candidates(states[-1], sight, guess, spares):
                s = states[-1].copy()
                events = self._watcher.events(s, move)
                if events == sight.events and tuple(s.queue) == sight.queue:
                    states.append(s)
                    moves.append(move)
                    break
                miss = _Replay(states, moves, self._watcher.compared(sight.events, events))
                nearest = miss if nearest is None else max(nearest, miss, key=_Replay.score)
            else:
                return nearest or _Replay(states, moves, _refused(states[-1], sight.move))
        return _Replay(states, moves)

    def _candidates(self, s: GodsState, sight: _Sight, guess: GodsMove | None, spares: list[int]) -> Iterator[GodsMove]:
        """The likeliest first."""
        options = _options(s, sight.kind)
        known = sight.move or guess
        if known is not None and known in options:
            yield options[options.index(known)]  # which may be a namesake from another deck
        if sight.move is None:
            shown, spares = self._watcher.cards(sight.events), spares if guess else []
            others = [move for move in dict.fromkeys(self._luck.shuffled(options)) if move != guess]
            yield from sorted(others, key=lambda move: (move.card_name not in shown, move.card not in spares))

    def _revision(self, best: _Replay, stuck: int) -> tuple[dict[int, GodsMove], list[int]]:
        """Mostly it gets a lacking card in the place of one that is still hidden. The rest are for a dead end."""
        luck, miss, setup = self._luck, best.miss, best.states[0].setup
        guessed = [i for i, s in enumerate(best.states[:-1]) if self._sights[i].move is None and _is_free(s)]
        name = luck.pick(miss.lacking) if miss.lacking and luck.below(8) else None
        holder = miss.holder if miss.holder >= 0 and luck.below(4 + stuck // 8) < 4 else luck.below(setup.players)
        own = [i for i in guessed if best.moves[i].card < 0 or setup.owners[best.moves[i].card] == holder] or guessed
        likely = hidden = _still_hidden(best, own)
        if miss.surplus and luck.below(4):
            likely = [index for index in likely if best.moves[index].card_name in miss.surplus] or likely
        index = luck.pick(likely if likely and luck.below(4 + stuck // 4) < 4 else own)
        old, options = best.moves[index], _options(best.states[index], best.moves[index].kind)
        wanted = [move for move in options if move.card_name == name]
        if wanted or name is None or not (namesakes := [i for i in own if best.moves[i].card_name == name]):
            new = luck.pick(wanted or options)
            return {index: new}, [new.card, old.card]
        # Its copies have all been drawn by then, so two guesses change places.
        other = luck.pick([i for i in namesakes if i in hidden and luck.below(4)] or namesakes)
        return {index: best.moves[other], other: old}, [old.card, best.moves[other].card]


def _refused(s: GodsState, move: GodsMove | None) -> _Miss:
    if move is None or move.card < 0 or move.source >= 0:
        return _Miss(holder=s.queue[-1][1] if s.queue else s.turn)
    holder = s.setup.owners[move.card]
    if move.kind in ("fetch", "pick") and move.card in s.hands[holder].hidden():
        return _Miss(holder=holder, surplus=(move.card_name,))
    return _Miss(holder=holder, lacking=() if move.card in s.hands[holder].cards else (move.card_name,))


def _options(s: GodsState, kind: str) -> list[GodsMove]:
    """An outcome of chance is there once for each of its lots."""
    moves = [s.outcome(lot) for lot in s.urn()] if s.to_move == CHANCE else s.moves()
    return cast("list[GodsMove]", [move for move in moves if move.kind == kind])


def _is_free(s: GodsState) -> bool:
    """A draw from a settled place only repeats an earlier guess."""
    return s.to_move != CHANCE or len(set(s.urn())) > 1


def _still_hidden(replay: _Replay, guessed: list[int]) -> list[int]:
    """The last guesses to name each card that is now in a hand, face down or in a slot."""
    hands = replay.states[-1].hands
    left = Counter(card for hand in hands for card in (*hand.hidden(), *(slot.card for slot in hand.slots())))
    found = []
    for index in reversed(guessed):
        move = replay.moves[index]
        if left[move.card] > 0:
            found.append(index)
            left[move.card] -= move.kind == "draw"
    return found
