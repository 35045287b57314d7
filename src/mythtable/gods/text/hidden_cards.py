"""The log's lines and the questions for looking at hidden cards, and for sending them between piles."""

from typing import assert_never

from mythtable.core.events import Fact, Telling
from mythtable.core.messages import series, tr, trn
from mythtable.gods.cards.own_words import name_of
from mythtable.gods.rules.abilities.sending import on_offer, sending_of
from mythtable.gods.rules.piece import HIDDEN
from mythtable.gods.rules.piles import PILES
from mythtable.gods.rules.reading import frames
from mythtable.gods.rules.setup import GodsSetup
from mythtable.gods.rules.state import GodsState, HiddenNote
from mythtable.gods.text import nouns


def tell(setup: GodsSetup, kind: HiddenNote, who: str, facts: tuple[int, ...]) -> Telling:
    """A look is told to all, and "see-cards" then tells the looker what was there."""

    def names(cards: tuple[int, ...]) -> tuple[str, ...]:
        return tuple(name_of(setup.cards[card]) for card in cards)

    match kind:
        case "look-at-top":
            end = "top" if facts[2] else "bottom"
            words = {"who": who, "cards": nouns.cards(facts[1]), "pile": nouns.pile(end, setup.seat_names[facts[0]])}
            return tr("{who} looks at {cards} from {pile}.", **words), {
                "seat": facts[0],
                "count": facts[1],
                "from": end,
            }
        case "look-at-deck":
            text = tr("{who} looks through {player}'s deck.", who=who, player=setup.seat_names[facts[0]])
            return text, {"seat": facts[0]}
        case "look-at-those":
            player = setup.seat_names[facts[0]]
            text = tr("{who} looks at {count} of {player}'s cards.", who=who, count=facts[1], player=player)
            return text, {"seat": facts[0], "count": facts[1]}
        case "see-cards":
            cards = names(facts[1:])
            text = tr("Seen: {cards}.", cards=series(cards)) if cards else tr("There is no card to see.")
            return text, {"seat": facts[0], "cards": cards}
        case "reveal-top":
            end, cards = "top" if facts[0] else "bottom", names(facts[1:])
            text = tr("{who} reveals {cards} from {pile}.", who=who, cards=series(cards), pile=nouns.pile(end, who))
            return text, {"cards": cards, "from": end}
        case "reveal-hand" if not facts:
            return tr("{who} reveals an empty hand.", who=who), {"cards": ()}
        case "reveal-hand":
            return tr("{who} reveals a hand of {cards}.", who=who, cards=series(names(facts))), {"cards": names(facts)}
        case "reveal-entity":
            [card] = names(facts)
            return tr("{who} shows that the face-down Entity is {card}.", who=who, card=card), {"card": card}
        case "show":
            return tr("{who} shows {cards}.", who=who, cards=series(names(facts))), {"cards": names(facts)}
        case "shuffle":
            return tr("{who} shuffles the deck.", who=who), {}
        case "send":
            return _of_a_card_sent(setup, who, *facts)
        case "sent":
            [card] = names(facts)
            return tr("It is {card}.", card=card), {"card": card, "seat": setup.owners[facts[0]]}
        case "none-fits":
            return tr("{who} has no such card left there.", who=who), {}
        case _:
            assert_never(kind)


def _of_a_card_sent(setup: GodsSetup, who: str, source: int, destination: int, card: int) -> Telling:
    named: dict[str, Fact] = {"from": PILES[source], "to": PILES[destination]}
    ends = {"source": nouns.pile(PILES[source], who), "destination": nouns.pile(PILES[destination], who)}
    if card == HIDDEN:
        return tr("A card goes from {source} to {destination}.", **ends), named
    named["card"] = name = name_of(setup.cards[card])
    if PILES[destination] == "play":
        return tr("{card} is taken from {source}, to be played.", card=name, source=ends["source"]), named
    return tr("{card} goes from {source} to {destination}.", card=name, **ends), named


def question(s: GodsState, in_vain: bool) -> str:
    """Of a player who picks a card. Where the order matters, they are told how it comes about."""
    sending, (_, effect) = sending_of(s.queue[-1][2]), frames.resolving(s)
    if in_vain:
        return tr("There is no card that fits.")
    destination, count = effect.destination, min(sending.number, len(on_offer(s)))
    if destination == "play":
        return tr("Pick a card to be played.")
    if destination == "those" or destination == effect.source == "hand":
        return trn("Pick a card to show.", "Pick a card to show ({count} to go).", count)
    own = sending.holder == s.to_move
    pile = nouns.own_pile(destination) if own else nouns.pile(destination, s.setup.seat_names[sending.holder])
    if destination == "top" and count > 1 and effect.up_to:
        return tr("Pick up to {count} for {pile}. Each goes above the last.", pile=pile, count=count)
    if effect.up_to:
        return trn("You may pick a card for {pile}.", "Pick up to {count} for {pile}, one at a time.", count, pile=pile)
    if destination == "top" and count > 1:
        return tr("Pick a card for {pile} ({count} to go). Each goes above the last.", pile=pile, count=count)
    if destination == "bottom" and count > 1:
        return tr("Pick a card for {pile} ({count} to go). Each goes under the last.", pile=pile, count=count)
    return trn("Pick a card for {pile}.", "Pick a card for {pile} ({count} to go).", count, pile=pile)
