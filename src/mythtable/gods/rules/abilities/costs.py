"""What an optional sentence gives up is its cost: the sentence is offered only if all of that can be given."""

from typing import Final

from mythtable.gods.cards.card import ENTITY, Effect
from mythtable.gods.cards.verbs import VERBS
from mythtable.gods.rules import battlefield, faith
from mythtable.gods.rules.abilities import targets, verbs
from mythtable.gods.rules.moves import NOTHING
from mythtable.gods.rules.queries import SEATS, amount, seats_of
from mythtable.gods.rules.state import Frame, GodsState

_MOST_CHOICES: Final = 64  # tried for one sentence, whose choices could otherwise multiply without end


def is_barred(s: GodsState, frame: Frame) -> bool:
    """Whether a sentence stops at this "may" or cost. If that would tell of a hand, its player is asked instead."""
    place, ability, at, that, it = frame
    effect = s.table[place].face.abilities[ability].program[at]
    if effect.verb == "may":
        return not effect.secret and not can_give(s, frame, effect.skip_to)
    return not verbs.can_pay(s, effect, place, that, it)


def can_give(s: GodsState, frame: Frame, end: int) -> bool:
    """Whether some choices lead from this instruction to the sentence's end with every cost paid in full."""
    program = s.table[frame[0]].face.abilities[frame[1]].program
    while end > frame[2] and program[end - 1].giver is None:
        end -= 1
    if end <= frame[2]:
        return True
    has_successor = bool(battlefield.placeable(s, s.table[frame[0]].owner))
    return _Attempt(program, frame[0], frame[1], end).succeeds(s.copy(), frame[2], frame[3], frame[4], has_successor)


class _Attempt:
    """Plays a sentence through on a copy of the table, where only the number of cards in a hand is kept true."""

    def __init__(self, program: tuple[Effect, ...], place: int, ability: int, end: int) -> None:
        self._program: Final = program
        self._place: Final = place
        self._ability: Final = ability
        self._end: Final = end
        self._choices = 0

    def succeeds(self, s: GodsState, start: int, that: int, it: int, has_successor: bool) -> bool:
        for at in range(start, self._end):
            effect, source = self._program[at], s.table[self._place]
            verb, family, you = effect.verb, VERBS[effect.verb].family, source.owner
            if effect.condition is not None:
                if not faith.holds(s, effect.condition, source, that):
                    return True
            elif verb == "choose":
                seats = targets.choosable_seats(s, effect, source, it) or (NOTHING,)
                return self._any(s, at + 1, [(seat, it) for seat in seats], has_successor)
            elif verb == "choose-card":
                places = targets.choosable_cards(s, effect, source, that) or [NOTHING]
                return self._any(s, at + 1, [(that, place) for place in places], has_successor)
            elif verb == "replace":
                if not (has_successor and s.hands[you].cards and s.battling >> you & 1):
                    return False
                s.hands[you].cards.pop()
            elif not verbs.can_pay(s, effect, self._place, that, it):
                return False
            elif family == "fetch":
                has_successor = _fetch(s, you, effect) or has_successor
            elif family in ("draw", "discard"):
                for seat in SEATS[you][seats_of(s, effect.who, source, that)]:
                    _resize_hand(s, seat, amount(s, effect, source, that) * (1 if family == "draw" else -1))
            elif verb != "may" and family != "look":
                verbs.resolve(s, effect, self._place, self._ability, at, that, it)
        return True

    def _any(self, s: GodsState, at: int, choices: list[tuple[int, int]], has_successor: bool) -> bool:
        for that, it in choices:
            self._choices += 1
            if self._choices > _MOST_CHOICES:
                return False
            if self.succeeds(s.copy(), at, that, it, has_successor):
                return True
        return False


def _fetch(s: GodsState, seat: int, effect: Effect) -> bool:
    """Whether it could bring an Entity."""
    hand, cards = s.hands[seat], s.setup.cards
    pile = hand.deck if effect.verb == "fetch-from-deck" else list(s.discards[seat])
    fitting = [card for card in pile if cards[card].fits(effect.sort)]
    if fitting:
        pile.remove(fitting[0])
        hand.cards.append(fitting[0])
        if pile is not hand.deck:
            s.discards[seat] = tuple(pile)
    return any(cards[card].type == ENTITY for card in fitting)


def _resize_hand(s: GodsState, seat: int, change: int) -> None:
    """Discards do not reach the pile, where a count of their kinds would tell what the hand held."""
    hand = s.hands[seat]
    if change < 0:
        del hand.cards[change:]
    for _ in range(min(change, len(hand.deck) + len(s.discards[seat]))):
        if not hand.deck:
            hand.deck, s.discards[seat] = list(s.discards[seat]), ()
        hand.cards.append(hand.deck.pop())
