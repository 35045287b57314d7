"""The log: each note of the rules, as a sentence and as named facts."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mythtable.core.events import Event, Fact, Telling
from mythtable.core.state import Note
from mythtable.core.words import plural, series
from mythtable.gods.cards.card import TIMINGS
from mythtable.gods.rules.followers import GRAVEYARD, ISLAND, SUPPLY

if TYPE_CHECKING:
    from mythtable.gods.rules.setup import GodsSetup


_PRIVATE: Final = ("drawn", "placed", "see-hand", "see-entity")

_PLAIN: Final = {
    "keep": "{who} keeps the opening hand.",
    "mulligan": "{who} shuffles the opening hand back and draws another.",
    "pray": "{who} prays.",
    "place": "{who} enters the battle with a face-down Entity.",
    "reshuffle": "{who} shuffles the discard pile into a new deck.",
    "no-battle": "Everyone prays, so there is no battle.",
    "defeated": "{who} is defeated.",
    "victor": "{who} is the last in the battle and wins the round.",
    "silence": "{who}'s Entity is silenced.",
    "shield": "{who}'s Entity is shielded.",
    "forbid-spells": "{who} cannot cast Spells this round.",
    "forbid-accessories": "{who} cannot play Accessories this round.",
    "fetch-nothing": "{who} finds nothing to fetch.",
    "no-successor": "{who} has no Entity to put in its place.",
}

_OF_A_CARD: Final = {
    "drawn": "Drawn: {card}.",
    "placed": "It is {card}.",
    "reveal": "{who} reveals {card}.",
    "discard": "{who} discards {card}.",
    "discard-at-random": "{who} discards {card} at random.",
    "fetch-from-deck": "{who} fetches {card} from the deck.",
    "fetch-from-discards": "{who} fetches {card} from the discard pile.",
    "destroy": "{who}'s {card} is destroyed.",
    "spend": "{who} spends {card}.",
    "return": "{card} returns to {who}'s hand.",
    "decline": "{who} declines to use {card}.",
    "unpaid": "{who} cannot pay what {card} asks.",
}

_OF_FOLLOWERS: Final = {
    "roll": "The die brings {followers}: the Island has {total}.",
    "summon": "{who} summons {followers}: the Island has {total}.",
    "revive": "{who} revives {followers}: the Island has {total}.",
    "collect": "{who} takes {followers} from the Island and has {total}.",
    "convert": "{who} converts {followers} and has {total}.",
    "revive-to-reserve": "{who} revives {followers} and has {total}.",
    "steal": "{who} steals {followers} from {source} and has {total}.",
    "kill-on-island": "{who} kills {followers} on the Island: the Graveyard has {total}.",
    "kill-in-reserve": "{who} kills {followers} of {source}: the Graveyard has {total}.",
    "sacrifice": "{who} sacrifices {followers}: the Graveyard has {total}.",
}
_PLACES: Final = {SUPPLY: "supply", ISLAND: "island", GRAVEYARD: "graveyard"}


def narrate(setup: GodsSetup, note: Note) -> Event:
    kind, seat, facts = note
    who = setup.seat_names[seat] if seat >= 0 else ""
    named: dict[str, Fact]
    if kind in _PLAIN:
        text, named = _PLAIN[kind].format(who=who), {}
    elif kind in _OF_A_CARD:
        card = setup.cards[facts[0]].name
        text, named = _OF_A_CARD[kind].format(who=who, card=card), {"card": card}
    elif kind in _OF_FOLLOWERS:
        source, destination, amount, total = facts
        loser = setup.seat_names[source] if source >= 0 else ""
        text = _OF_FOLLOWERS[kind].format(who=who, followers=plural(amount, "Follower"), total=total, source=loser)
        named = {"amount": amount, "from": _PLACES.get(source, "reserve"), "to": _PLACES.get(destination, "reserve")}
        named |= {end: place for end, place in (("from_seat", source), ("to_seat", destination)) if place >= 0}
    else:
        text, named = _tell(setup, kind, who, facts)
    return Event(kind, seat if seat >= 0 else None, text, tuple(named.items()), (seat,) if kind in _PRIVATE else None)


def verdict(setup: GodsSetup, winners: tuple[int, ...], followers: int) -> str:
    names = series(setup.seat_names[seat] for seat in winners)
    sentence = f"{names} {'wins' if len(winners) == 1 else 'share the win'} with {plural(followers, 'Follower')}."
    return sentence if followers >= setup.goal else f"The round limit ends the game. {sentence}"


def _tell(setup: GodsSetup, kind: str, who: str, facts: tuple[int, ...]) -> Telling:
    seats, cards = setup.seat_names, setup.cards
    match kind, facts:
        case "round", (number,):
            return f"Round {number}. {who} is First Player.", {"round": number}
        case "draw", (count,):
            return f"{who} draws {plural(count, 'card')}.", {"count": count}
        case "hand-limit", (count,):
            return f"{who} is {plural(count, 'card')} over the hand limit.", {"count": count}
        case "discard-all", hand:
            names = tuple(cards[card].name for card in hand)
            return f"{who} discards {series(names)}, and has no cards left.", {"cards": names}
        case "equip", (card, wearer):
            entity = "their own Entity" if setup.owners[card] == wearer else f"{seats[wearer]}'s Entity"
            return f"{who} puts {cards[card].name} on {entity}.", {"card": cards[card].name, "wearer": wearer}
        case "move", (card, wearer):
            text = f"{who}'s {cards[card].name} moves to {seats[wearer]}'s Entity."
            return text, {"card": cards[card].name, "wearer": wearer}
        case (("cast" | "use"), (card, seat, target)):
            named: dict[str, Fact] = {"card": cards[card].name}
            aim = ""
            if seat >= 0:
                aim, named["seat"] = f" on {seats[seat]}", seat
            elif target >= 0:
                aim, named["target_card"] = (
                    f" on {seats[setup.owners[target]]}'s {cards[target].name}",
                    cards[target].name,
                )
            return f"{who} {kind}s {cards[card].name}{aim}.", named
        case "trigger", (card, timing):
            when = TIMINGS[timing]
            return f"{who}'s {cards[card].name} acts ({when}).", {"card": cards[card].name, "when": when}
        case "replace", (old, new):
            return f"{who} replaces {cards[old].name} with {cards[new].name}.", {
                "old": cards[old].name,
                "card": cards[new].name,
            }
        case "change", (change,):
            return f"{who} gets {change:+} Faith.", {"change": change}
        case "set", (faith,):
            return f"{who}'s Faith becomes {faith}.", {"faith": faith}
        case "stand", (faith, highest):
            against = f", below {highest}" if faith < highest else " and stays in"
            return f"{who} ends the turn at {faith} Faith{against}.", {"faith": faith, "highest": highest}
        case "tie", (island,):
            return f"The round is tied: the Island keeps {plural(island, 'Follower')}.", {"island": island}
        case "look-at-hand", (seat,):
            return f"{who} looks at {seats[seat]}'s hand.", {"seat": seat}
        case "look-at-entity", (seat,):
            return f"{who} looks at {seats[seat]}'s face-down Entity.", {"seat": seat}
        case (("see-hand" | "see-entity"), (seat, *seen)):
            names = tuple(cards[card].name for card in seen)
            verb = "holds" if kind == "see-hand" else "has placed"
            return f"{seats[seat]} {verb} {series(names) or 'nothing'}.", {"seat": seat, "cards": names}
    followers, *winners = facts
    return verdict(setup, tuple(winners), followers), {}
