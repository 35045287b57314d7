"""The log: each note of the rules, as a sentence and as named facts."""

from collections.abc import Callable
from typing import Final, assert_never, cast

from mythtable.core.events import Event, Fact, Telling
from mythtable.core.messages import joined, series, tr, trn
from mythtable.core.state import Note
from mythtable.gods.cards.card import TIMINGS
from mythtable.gods.rules.followers import GRAVEYARD, ISLAND, SUPPLY
from mythtable.gods.rules.setup import GodsSetup
from mythtable.gods.rules.state import GodsNote, NoteKind
from mythtable.gods.text import nouns

_PRIVATE: Final[tuple[NoteKind, ...]] = ("drawn", "placed", "see-hand", "see-entity")
_PLACES: Final = {SUPPLY: "supply", ISLAND: "island", GRAVEYARD: "graveyard"}
_OF_A_CARD: Final[dict[NoteKind, Callable[..., str]]] = {
    "drawn": lambda **names: tr("Drawn: {card}.", **names),
    "placed": lambda **names: tr("It is {card}.", **names),
    "reveal": lambda **names: tr("{who} reveals {card}.", **names),
    "discard": lambda **names: tr("{who} discards {card}.", **names),
    "discard-at-random": lambda **names: tr("{who} discards {card} at random.", **names),
    "fetch-from-deck": lambda **names: tr("{who} fetches {card} from the deck.", **names),
    "fetch-from-discards": lambda **names: tr("{who} fetches {card} from the discard pile.", **names),
    "destroy": lambda **names: tr("{who}'s {card} is destroyed.", **names),
    "spend": lambda **names: tr("{who} spends {card}.", **names),
    "return": lambda **names: tr("{card} returns to {who}'s hand.", **names),
    "decline": lambda **names: tr("{who} declines to use {card}.", **names),
    "unpaid": lambda **names: tr("{who} cannot pay what {card} asks.", **names),
}
_OF_FOLLOWERS: Final[dict[NoteKind, Callable[..., str]]] = {
    "roll": lambda **names: tr("The die brings {followers}: the Island has {total}.", **names),
    "summon": lambda **names: tr("{who} summons {followers}: the Island has {total}.", **names),
    "revive": lambda **names: tr("{who} revives {followers}: the Island has {total}.", **names),
    "collect": lambda **names: tr("{who} takes {followers} from the Island and has {total}.", **names),
    "convert": lambda **names: tr("{who} converts {followers} and has {total}.", **names),
    "revive-to-reserve": lambda **names: tr("{who} revives {followers} and has {total}.", **names),
    "steal": lambda **names: tr("{who} steals {followers} from {loser} and has {total}.", **names),
    "kill-on-island": lambda **names: tr("{who} kills {followers} on the Island: the Graveyard has {total}.", **names),
    "kill-in-reserve": lambda **names: tr("{who} kills {followers} of {loser}: the Graveyard has {total}.", **names),
    "sacrifice": lambda **names: tr("{who} sacrifices {followers}: the Graveyard has {total}.", **names),
}


def narrate(setup: GodsSetup, note: Note) -> Event:
    kind, seat, facts = cast("GodsNote", note)
    text, named = _tell(setup, kind, setup.seat_names[seat] if seat >= 0 else "", facts)
    return Event(kind, seat if seat >= 0 else None, text, tuple(named.items()), (seat,) if kind in _PRIVATE else None)


def verdict(setup: GodsSetup, winners: tuple[int, ...], followers: int) -> str:
    names = {"who": series(setup.seat_names[seat] for seat in winners), "followers": nouns.followers(followers)}
    won = trn("{who} wins with {followers}.", "{who} share the win with {followers}.", len(winners), **names)
    return won if followers >= setup.goal else joined([tr("The round limit ends the game."), won])


def _tell(setup: GodsSetup, kind: NoteKind, who: str, facts: tuple[int, ...]) -> Telling:
    seats, cards = setup.seat_names, setup.cards
    match kind:
        case "keep":
            return tr("{who} keeps the opening hand.", who=who), {}
        case "mulligan":
            return tr("{who} shuffles the opening hand back and draws another.", who=who), {}
        case "pray":
            return tr("{who} prays.", who=who), {}
        case "place":
            return tr("{who} enters the battle with a face-down Entity.", who=who), {}
        case "reshuffle":
            return tr("{who} shuffles the discard pile into a new deck.", who=who), {}
        case "no-battle":
            return tr("Everyone prays, so there is no battle."), {}
        case "defeated":
            return tr("{who} is defeated.", who=who), {}
        case "victor":
            return tr("{who} is the last in the battle and wins the round.", who=who), {}
        case "silence":
            return tr("{who}'s Entity is silenced.", who=who), {}
        case "shield":
            return tr("{who}'s Entity is shielded.", who=who), {}
        case "forbid-spells":
            return tr("{who} cannot cast Spells this round.", who=who), {}
        case "forbid-accessories":
            return tr("{who} cannot play Accessories this round.", who=who), {}
        case "fetch-nothing":
            return tr("{who} finds nothing to fetch.", who=who), {}
        case "no-successor":
            return tr("{who} has no Entity to put in its place.", who=who), {}
        case (
            "drawn" | "placed" | "reveal" | "discard" | "discard-at-random" | "fetch-from-deck" | "fetch-from-discards"
            | "destroy" | "spend" | "return" | "decline" | "unpaid"
        ):  # fmt: skip
            card = cards[facts[0]].name
            return _OF_A_CARD[kind](who=who, card=card), {"card": card}
        case (
            "roll" | "summon" | "revive" | "collect" | "convert" | "revive-to-reserve" | "steal" | "kill-on-island"
            | "kill-in-reserve" | "sacrifice"
        ):  # fmt: skip
            source, destination, amount, total = facts
            named: dict[str, Fact] = {"amount": amount}
            named |= {"from": _PLACES.get(source, "reserve"), "to": _PLACES.get(destination, "reserve")}
            named |= {end: place for end, place in (("from_seat", source), ("to_seat", destination)) if place >= 0}
            loser = seats[source] if source >= 0 else ""
            return _OF_FOLLOWERS[kind](who=who, followers=nouns.followers(amount), total=total, loser=loser), named
        case "round":
            return tr("Round {round}. {who} is First Player.", round=facts[0], who=who), {"round": facts[0]}
        case "draw":
            text = trn("{who} draws {count} card.", "{who} draws {count} cards.", facts[0], who=who)
            return text, {"count": facts[0]}
        case "hand-limit":
            text = tr("{who} is {cards} over the hand limit.", who=who, cards=nouns.cards(facts[0]))
            return text, {"count": facts[0]}
        case "discard-all":
            names = tuple(cards[card].name for card in facts)
            return tr("{who} discards {cards}, and has no cards left.", who=who, cards=series(names)), {"cards": names}
        case "equip" | "move":
            card, wearer = cards[facts[0]].name, seats[facts[1]]
            named = {"card": card, "wearer": facts[1]}
            if kind == "move":
                return tr("{who}'s {card} moves to {wearer}'s Entity.", who=who, card=card, wearer=wearer), named
            if setup.owners[facts[0]] == facts[1]:
                return tr("{who} puts {card} on their own Entity.", who=who, card=card), named
            return tr("{who} puts {card} on {wearer}'s Entity.", who=who, card=card, wearer=wearer), named
        case "cast" | "use":
            return _of_a_play(setup, kind == "cast", who, *facts)
        case "trigger":
            card, when = cards[facts[0]].name, TIMINGS[facts[1]]
            text = tr("{who}'s {card} acts ({timing}).", who=who, card=card, timing=nouns.TIMINGS[when])
            return text, {"card": card, "when": when}
        case "replace":
            old, new = (cards[card].name for card in facts)
            return tr("{who} replaces {old} with {new}.", who=who, old=old, new=new), {"old": old, "card": new}
        case "change":
            return tr("{who} gets {change} Faith.", who=who, change=f"{facts[0]:+}"), {"change": facts[0]}
        case "set":
            return tr("{who}'s Faith becomes {faith}.", who=who, faith=facts[0]), {"faith": facts[0]}
        case "stand":
            named = {"faith": facts[0], "highest": facts[1]}
            if facts[0] < facts[1]:
                return tr("{who} ends the turn at {faith} Faith, below {highest}.", who=who, **named), named
            return tr("{who} ends the turn at {faith} Faith and stays in.", who=who, faith=facts[0]), named
        case "tie":
            text = tr("The round is tied: the Island keeps {followers}.", followers=nouns.followers(facts[0]))
            return text, {"island": facts[0]}
        case "look-at-hand":
            return tr("{who} looks at {player}'s hand.", who=who, player=seats[facts[0]]), {"seat": facts[0]}
        case "look-at-entity":
            text = tr("{who} looks at {player}'s face-down Entity.", who=who, player=seats[facts[0]])
            return text, {"seat": facts[0]}
        case "see-hand" | "see-entity":
            who, names = seats[facts[0]], tuple(cards[card].name for card in facts[1:])
            named = {"seat": facts[0], "cards": names}
            if not names:
                return tr("{who} holds nothing.", who=who), named
            if kind == "see-hand":
                return tr("{who} holds {cards}.", who=who, cards=series(names)), named
            return tr("{who} has placed {card}.", who=who, card=names[0]), named
        case "end":
            return verdict(setup, facts[1:], facts[0]), {}
        case _:
            assert_never(kind)


def _of_a_play(setup: GodsSetup, spell: bool, who: str, card: int, seat: int, target: int) -> Telling:
    names = {"who": who, "card": setup.cards[card].name}
    named: dict[str, Fact] = {"card": names["card"]}
    if seat >= 0:
        named["seat"], names["target"] = seat, setup.seat_names[seat]
    elif target >= 0:
        named["target_card"] = setup.cards[target].name
        names["target"] = nouns.owned(setup.seat_names[setup.owners[target]], setup.cards[target].name)
    else:
        return tr("{who} casts {card}.", **names) if spell else tr("{who} uses {card}.", **names), named
    if spell:
        return tr("{who} casts {card} on {target}.", **names), named
    return tr("{who} uses {card} on {target}.", **names), named
