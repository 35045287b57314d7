"""Each roll, draw and secret as a question, and its outcomes as answers."""

from functools import partial
from typing import assert_never, cast

from mythtable.core.abilities.chance import Occasion
from mythtable.core.abilities.perspectives import Secret
from mythtable.core.messages import tr
from mythtable.gods.cards.own_words import name_of
from mythtable.gods.rules.hand import distinct, less
from mythtable.gods.rules.hidden_cards import memory
from mythtable.gods.rules.hidden_cards.laying_open import hides_entity, unseen_in_hand
from mythtable.gods.rules.moves import NOTHING, GodsMove
from mythtable.gods.rules.reading import frames
from mythtable.gods.rules.state import ChanceStep, GodsState
from mythtable.gods.text import nouns


def occasion(s: GodsState) -> Occasion:
    kind, (_, seat, numbers) = cast("ChanceStep", s.queue[-1][0]), s.queue[-1]
    who = s.setup.seat_names[seat]
    match kind:
        case "first":
            return Occasion(tr("Who is First Player?"))
        case "roll":
            return Occasion(tr("How many Followers does the die bring?"))
        case "draw":
            return Occasion(tr("Which card does {who} draw?", who=who), seat, (seat,))
        case "discard-at-random":
            return Occasion(tr("Which card does {who} discard at random?", who=who), seat, (seat,))
        case "uncover":
            return Occasion(tr("Which card comes next in {who}'s deck?", who=who), seat, _lookers(s))
        case "pick-at-random":
            return Occasion(tr("Which card does chance pick?"), seat)
        case "chance":
            card = name_of(s.setup.cards[s.table[numbers[0]].card])
            return Occasion(tr("What does chance bring for {card}?", card=card), seat)
    assert_never(kind)


def _lookers(s: GodsState) -> tuple[int, ...] | None:
    """Who will see the card that is being settled at an end of a deck. One that is only moved, nobody does."""
    kind, _, numbers = s.queue[-2]
    if kind != "look-at-deck":
        return ()
    return (numbers[1],) if frames.resolving(s)[1].verb == "look-at-top" else None


def outcome_words(s: GodsState, outcome: GodsMove) -> str:
    seats = s.setup.seat_names
    match outcome.kind:
        case "roll" if s.queue[-1][0] == "roll":
            return nouns.followers(outcome.card)
        case "roll":
            return tr("a roll of {number}", number=outcome.card)
        case "flip":
            return tr("heads") if outcome.number else tr("tails")
        case "option":
            return tr("option {number}", number=outcome.number)
        case "pick":
            return tr("card {number} of the row", number=outcome.number + 1)
        case "first" | "choose" if outcome.seat != NOTHING:
            return seats[outcome.seat]
        case "choose":
            piece = s.table[outcome.target]
            return nouns.owned(seats[piece.owner], nouns.label(s.setup.cards[piece.card], piece))
    return name_of(s.setup.cards[outcome.card]) if outcome.card_name else ""


def secrets(s: GodsState, observer: int) -> list[Secret]:
    found = []
    for seat, hand in enumerate(s.hands):
        who = s.setup.seat_names[seat]
        if hides_entity(s, observer, seat):
            placed, learn = s.setup.cards[hand.face_down], partial(memory.saw_face_down, s, observer, seat)
            found.append(
                Secret(
                    f"{who}'s Entity", tr("Which Entity did {who} place?", who=who), placed.name, name_of(placed), learn
                )
            )
        unseen = unseen_in_hand(s, observer, seat)
        for card in distinct(unseen):
            name, seen = s.setup.cards[card].name, sorted([*less(hand.cards, tuple(unseen)), card])
            learn = partial(memory.saw_in_hand, s, 1 << observer, seat, seen)
            question = tr("Which cards does {who} hold? Name them one at a time.", who=who)
            found.append(Secret(f"{who}'s hand", question, name, name_of(s.setup.cards[card]), learn))
    return found


def given_away(before: GodsState, after: GodsState, observer: int) -> list[str]:
    topics = []
    for seat, who in enumerate(before.setup.seat_names):
        if hides_entity(before, observer, seat) and not hides_entity(after, observer, seat):
            topics.append(f"{who}'s Entity")
        unseen, held = unseen_in_hand(before, observer, seat), after.hands[seat].cards
        shown = [*held, *after.discards[seat][len(before.discards[seat]) :]]
        played = len(unseen) == 1 and len(held) < len(before.hands[seat].cards)
        if unseen and not (played or unseen_in_hand(after, observer, seat) or less(unseen, tuple(shown))):
            topics.append(f"{who}'s hand")
    return topics
