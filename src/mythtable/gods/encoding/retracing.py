"""Another past that fits all one seat has seen: other draws and face-down Entities for each of its opponents.

A sample gives the hands of now. What is left is to say when each card was drawn. Every card that a player showed
came from some earlier draw, so the draws are slots and the cards are jobs with deadlines.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Final, Literal, NamedTuple, assert_never, cast

from mythtable.core.luck import Luck
from mythtable.core.move import Move
from mythtable.gods.cards.terms import ENTITY
from mythtable.gods.cards.verbs import VERBS
from mythtable.gods.knowledge import GodsKnowledge
from mythtable.gods.rules.abilities.effects import instruction
from mythtable.gods.rules.hand import Hand
from mythtable.gods.rules.moves import GodsMove
from mythtable.gods.rules.piece import HIDDEN
from mythtable.gods.rules.setup import GodsSetup
from mythtable.gods.rules.state import GodsNote, GodsState

_TRIES: Final = 10_000
_PLAYS: Final = {"equip": 0, "cast": 0, "replace": 1}  # which fact of the note is the card from the hand


class _Clue(NamedTuple):
    """Something that the observer knows to have happened to one player's hand."""

    kind: Literal[
        "drawn", "place", "loses", "holds", "holds-one-of", "hand-lacks", "deck-lacks", "reshuffle", "mulligan",
        "fetch-from-deck", "fetch-from-discards", "return",
    ]  # fmt: skip
    cards: tuple[int, ...] = ()
    step: int = -1
    spent: tuple[int, ...] = ()  # copies in the hand that do not count


class _Misfit(Exception):
    """No past leads to this hand."""


def retrace(start: GodsState, steps: Sequence[Move], knowledge: GodsKnowledge, luck: Luck) -> dict[int, Move]:
    stand_ins: dict[int, Move] = {}
    for seat, clues in enumerate(_clues(start, steps, knowledge.seat)):
        if seat != knowledge.seat:
            stand_ins |= _some_past(start.setup, seat, clues, knowledge, luck)
    return stand_ins


def _some_past(setup: GodsSetup, seat: int, clues: list[_Clue], now: GodsKnowledge, luck: Luck) -> dict[int, Move]:
    # Knowledge forgets a little, such as which Entities a player lacked, so a rare sample has no past.
    for _ in range(_TRIES):
        try:
            return _Past(setup, seat, luck).leading_to(clues, now.imagine(luck).hands[seat])
        except _Misfit:
            continue
    raise RuntimeError(f"No other past was found for {setup.seat_names[seat]}'s hand.")


def _clues(start: GodsState, steps: Sequence[Move], observer: int | None) -> list[list[_Clue]]:
    """For each seat, all that the observer saw of its hand. No hidden card is read, here or anywhere below."""
    s = start.copy()
    clues: list[list[_Clue]] = [[] for _ in s.hands]
    for index, step in enumerate(steps):
        if step.kind in ("pass", "accept", "cast", "use"):
            clues[s.to_move] += _implied(s, cast("GodsMove", step))
        piles, returned = s.discards.copy(), s.returned
        s.notes = []
        s.apply(step)
        for kind, seat, facts in cast("list[GodsNote]", s.notes):
            if kind in ("drawn", "place"):
                clues[seat].append(_Clue(kind, (), index))
            elif kind == "reshuffle":
                clues[seat].append(_Clue(kind, piles[seat]))
            elif kind in _PLAYS:
                # A copy that came back to the hand cannot be played again, so it was there beside this one.
                card = facts[_PLAYS[kind]]
                clues[seat] += [_Clue("holds", (card,) * (returned.count(card) + 1)), _Clue("loses", (card,))]
            elif kind in ("discard", "discard-at-random", "discard-all"):
                clues[seat].append(_Clue("loses", facts))
            elif kind in ("mulligan", "fetch-from-deck", "fetch-from-discards", "return"):
                clues[seat].append(_Clue(kind, facts))
            elif kind == "reveal":
                _name_face_down(clues[seat], facts[0])
            elif kind == "see-entity" and seat == observer:
                _name_face_down(clues[facts[0]], facts[1])
            elif kind == "see-hand" and seat == observer:
                clues[facts[0]].append(_Clue("holds", facts[1:]))
    return clues


def _implied(s: GodsState, move: GodsMove) -> list[_Clue]:
    """What a move gives away by being legal, beyond the card that it shows."""
    cards, own = s.setup.cards, dict.fromkeys(s.setup.full_decks[s.to_move])
    if move.kind == "pass":
        prompt, _, frame = s.queue[-1]
        if prompt == "fetch-from-deck":
            sort = instruction(s, frame)[1].sort
            return [_Clue("deck-lacks", tuple(card for card in own if cards[card].fits(sort)))]
        return [_Clue("hand-lacks", _entities_left(s, own))] if prompt == "replace" else []
    if move.kind == "accept":
        _, _, frame = s.queue[-1]
        piece, may = instruction(s, frame)
        steps = piece.face.abilities[frame[1]].program[frame[2] : may.skip_to]
        first = next((step for step in steps if step.verb == "replace" or VERBS[step.verb].family == "fetch"), None)
        return [_Clue("holds-one-of", _entities_left(s, own), spent=s.returned)] if first and first.giver else []
    face = s.table[move.source].face if move.kind == "use" else cards[move.card].face
    abilities = (move.ability,) if move.kind == "use" else face.on_play[:1]
    if any(need.verb == "replace" for ability in abilities for need in face.abilities[ability].needs):
        return [_Clue("holds-one-of", _entities_left(s, own), spent=s.returned)]
    return []


def _entities_left(s: GodsState, own: Iterable[int]) -> tuple[int, ...]:
    """Those with a copy that has not been played this round."""
    cards, played = s.setup.cards, Counter(piece.card for piece in s.table)
    return tuple(card for card in own if cards[card].type == ENTITY and played[card] < cards[card].copies)


def _name_face_down(clues: list[_Clue], card: int) -> None:
    last = max(number for number, clue in enumerate(clues) if clue.kind == "place")
    clues[last] = clues[last]._replace(cards=(card,))


class _Past:
    """One player's hand, followed forwards. A draw gets its card only when a clue calls for one."""

    def __init__(self, setup: GodsSetup, seat: int, luck: Luck) -> None:
        self._notation = setup.notation
        self._luck = luck
        self._undrawn = Counter(setup.full_decks[seat])
        self._held: Counter[int] = Counter()
        self._draws: list[int] = []  # steps
        self._not_before: dict[int, int] = {}  # the first draw that may have brought a card
        self._wanted: list[tuple[int, range]] = []  # cards, and the draws that may have brought each
        self._owed: list[tuple[tuple[int, ...], int]] = []  # one of these cards was among the first so many draws
        self._stand_ins: dict[int, Move] = {}

    def leading_to(self, clues: list[_Clue], hand: Hand) -> dict[int, Move]:
        for clue in clues:
            self._follow(clue, hand.face_down)
        self._holds(hand.cards)
        self._wanted.sort(key=lambda wanted: wanted[1].stop)
        if self._owed or self._held != Counter(hand.cards):
            raise _Misfit
        if not (self._assign(at_random=True) or self._assign(at_random=False)):
            raise _Misfit
        return self._stand_ins

    def _follow(self, clue: _Clue, face_down: int) -> None:
        kind, cards, step, spent = clue
        if kind == "drawn":
            self._draws.append(step)
        elif kind == "place":
            card = cards[0] if cards else face_down
            assert card != HIDDEN
            self._stand_ins[step] = self._notation.place[card]
            self._loses((card,))
        elif kind == "loses":
            self._loses(cards)
        elif kind == "holds":
            self._holds(cards)
        elif kind == "holds-one-of":
            if not any(self._held[card] > spent.count(card) for card in cards):
                self._owed.append((cards, len(self._draws)))
        elif kind == "hand-lacks":
            self._not_before |= dict.fromkeys(cards, len(self._draws))
        elif kind == "deck-lacks":
            self._drew_all(cards)
        elif kind == "reshuffle":
            self._drew_all(list(self._undrawn))
            self._undrawn = Counter(cards)
            self._not_before = dict.fromkeys(cards, len(self._draws))
        elif kind == "mulligan":
            for draw, card in zip(self._draws, self._luck.shuffled(list(self._undrawn.elements())), strict=False):
                self._stand_ins[draw] = self._notation.draw[card]
            self._draws = []
        elif kind in ("fetch-from-deck", "fetch-from-discards", "return"):
            if kind == "fetch-from-deck":
                self._leaves_deck(cards[0])
            self._held[cards[0]] += 1
        else:
            assert_never(kind)

    def _leaves_deck(self, card: int) -> None:
        if not self._undrawn[card]:
            raise _Misfit
        self._undrawn[card] -= 1

    def _drew(self, card: int, copies: int) -> None:
        for _ in range(copies):
            self._leaves_deck(card)
            self._held[card] += 1
            deadline = min((draws for cards, draws in self._owed if card in cards), default=len(self._draws))
            self._owed = [debt for debt in self._owed if card not in debt[0]]
            self._wanted.append((card, range(self._not_before.get(card, 0), deadline)))

    def _drew_all(self, cards: Iterable[int]) -> None:
        for card in cards:
            self._drew(card, self._undrawn[card])

    def _holds(self, cards: Iterable[int]) -> None:
        for card, copies in Counter(cards).items():
            self._drew(card, copies - self._held[card])

    def _loses(self, cards: tuple[int, ...]) -> None:
        self._holds(cards)
        self._held.subtract(cards)

    def _assign(self, at_random: bool) -> bool:
        """The cards are in the order of their deadlines, so the earliest free draw for each works if anything does."""
        free = list(range(len(self._draws)))
        for card, window in self._wanted:
            fitting = [draw for draw in free if draw in window]
            if not fitting:
                return False
            draw = self._luck.pick(fitting) if at_random else fitting[0]
            free.remove(draw)
            self._stand_ins[self._draws[draw]] = self._notation.draw[card]
        return True
