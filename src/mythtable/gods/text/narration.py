"""The log: each note of the rules, as a sentence and as named facts."""

from typing import Final, assert_never, cast

from mythtable.core.events import Event, Fact, Telling
from mythtable.core.state import Note
from mythtable.core.words import plural, series
from mythtable.gods.cards.card import TIMINGS
from mythtable.gods.rules.followers import GRAVEYARD, ISLAND, SUPPLY
from mythtable.gods.rules.setup import GodsSetup
from mythtable.gods.rules.state import GodsNote, NoteKind

_PRIVATE: Final[tuple[NoteKind, ...]] = ("drawn", "placed", "see-hand", "see-entity")
_PLACES: Final = {SUPPLY: "supply", ISLAND: "island", GRAVEYARD: "graveyard"}


def narrate(setup: GodsSetup, note: Note) -> Event:
    kind, seat, facts = cast("GodsNote", note)
    text, named = _tell(setup, kind, setup.seat_names[seat] if seat >= 0 else "", facts)
    return Event(kind, seat if seat >= 0 else None, text, tuple(named.items()), (seat,) if kind in _PRIVATE else None)


def verdict(setup: GodsSetup, winners: tuple[int, ...], followers: int) -> str:
    names = series(setup.seat_names[seat] for seat in winners)
    sentence = f"{names} {'wins' if len(winners) == 1 else 'share the win'} with {plural(followers, 'Follower')}."
    return sentence if followers >= setup.goal else f"The round limit ends the game. {sentence}"


def _of_a_card(setup: GodsSetup, sentence: str, who: str, facts: tuple[int, ...]) -> Telling:
    card = setup.cards[facts[0]].name
    return sentence.format(who=who, card=card), {"card": card}


def _of_followers(setup: GodsSetup, sentence: str, who: str, facts: tuple[int, ...]) -> Telling:
    source, destination, amount, total = facts
    loser = setup.seat_names[source] if source >= 0 else ""
    named: dict[str, Fact] = {"amount": amount}
    named |= {"from": _PLACES.get(source, "reserve"), "to": _PLACES.get(destination, "reserve")}
    named |= {end: place for end, place in (("from_seat", source), ("to_seat", destination)) if place >= 0}
    return sentence.format(who=who, followers=plural(amount, "Follower"), total=total, source=loser), named


def _tell(setup: GodsSetup, kind: NoteKind, who: str, facts: tuple[int, ...]) -> Telling:
    seats, cards = setup.seat_names, setup.cards
    match kind:
        case "keep":
            return f"{who} keeps the opening hand.", {}
        case "mulligan":
            return f"{who} shuffles the opening hand back and draws another.", {}
        case "pray":
            return f"{who} prays.", {}
        case "place":
            return f"{who} enters the battle with a face-down Entity.", {}
        case "reshuffle":
            return f"{who} shuffles the discard pile into a new deck.", {}
        case "no-battle":
            return "Everyone prays, so there is no battle.", {}
        case "defeated":
            return f"{who} is defeated.", {}
        case "victor":
            return f"{who} is the last in the battle and wins the round.", {}
        case "silence":
            return f"{who}'s Entity is silenced.", {}
        case "shield":
            return f"{who}'s Entity is shielded.", {}
        case "forbid-spells":
            return f"{who} cannot cast Spells this round.", {}
        case "forbid-accessories":
            return f"{who} cannot play Accessories this round.", {}
        case "fetch-nothing":
            return f"{who} finds nothing to fetch.", {}
        case "no-successor":
            return f"{who} has no Entity to put in its place.", {}
        case "drawn":
            return _of_a_card(setup, "Drawn: {card}.", who, facts)
        case "placed":
            return _of_a_card(setup, "It is {card}.", who, facts)
        case "reveal":
            return _of_a_card(setup, "{who} reveals {card}.", who, facts)
        case "discard":
            return _of_a_card(setup, "{who} discards {card}.", who, facts)
        case "discard-at-random":
            return _of_a_card(setup, "{who} discards {card} at random.", who, facts)
        case "fetch-from-deck":
            return _of_a_card(setup, "{who} fetches {card} from the deck.", who, facts)
        case "fetch-from-discards":
            return _of_a_card(setup, "{who} fetches {card} from the discard pile.", who, facts)
        case "destroy":
            return _of_a_card(setup, "{who}'s {card} is destroyed.", who, facts)
        case "spend":
            return _of_a_card(setup, "{who} spends {card}.", who, facts)
        case "return":
            return _of_a_card(setup, "{card} returns to {who}'s hand.", who, facts)
        case "decline":
            return _of_a_card(setup, "{who} declines to use {card}.", who, facts)
        case "unpaid":
            return _of_a_card(setup, "{who} cannot pay what {card} asks.", who, facts)
        case "roll":
            return _of_followers(setup, "The die brings {followers}: the Island has {total}.", who, facts)
        case "summon":
            return _of_followers(setup, "{who} summons {followers}: the Island has {total}.", who, facts)
        case "revive":
            return _of_followers(setup, "{who} revives {followers}: the Island has {total}.", who, facts)
        case "collect":
            return _of_followers(setup, "{who} takes {followers} from the Island and has {total}.", who, facts)
        case "convert":
            return _of_followers(setup, "{who} converts {followers} and has {total}.", who, facts)
        case "revive-to-reserve":
            return _of_followers(setup, "{who} revives {followers} and has {total}.", who, facts)
        case "steal":
            return _of_followers(setup, "{who} steals {followers} from {source} and has {total}.", who, facts)
        case "kill-on-island":
            return _of_followers(setup, "{who} kills {followers} on the Island: the Graveyard has {total}.", who, facts)
        case "kill-in-reserve":
            return _of_followers(setup, "{who} kills {followers} of {source}: the Graveyard has {total}.", who, facts)
        case "sacrifice":
            return _of_followers(setup, "{who} sacrifices {followers}: the Graveyard has {total}.", who, facts)
        case "round":
            return f"Round {facts[0]}. {who} is First Player.", {"round": facts[0]}
        case "draw":
            return f"{who} draws {plural(facts[0], 'card')}.", {"count": facts[0]}
        case "hand-limit":
            return f"{who} is {plural(facts[0], 'card')} over the hand limit.", {"count": facts[0]}
        case "discard-all":
            names = tuple(cards[card].name for card in facts)
            return f"{who} discards {series(names)}, and has no cards left.", {"cards": names}
        case "equip":
            card, wearer = facts
            entity = "their own Entity" if setup.owners[card] == wearer else f"{seats[wearer]}'s Entity"
            return f"{who} puts {cards[card].name} on {entity}.", {"card": cards[card].name, "wearer": wearer}
        case "move":
            card, wearer = facts
            text = f"{who}'s {cards[card].name} moves to {seats[wearer]}'s Entity."
            return text, {"card": cards[card].name, "wearer": wearer}
        case "cast" | "use":
            card, seat, target = facts
            named: dict[str, Fact] = {"card": cards[card].name}
            aim = ""
            if seat >= 0:
                aim, named["seat"] = f" on {seats[seat]}", seat
            elif target >= 0:
                named["target_card"] = cards[target].name
                aim = f" on {seats[setup.owners[target]]}'s {cards[target].name}"
            return f"{who} {kind}s {cards[card].name}{aim}.", named
        case "trigger":
            card, timing = facts
            when = TIMINGS[timing]
            return f"{who}'s {cards[card].name} acts ({when}).", {"card": cards[card].name, "when": when}
        case "replace":
            old, new = (cards[card].name for card in facts)
            return f"{who} replaces {old} with {new}.", {"old": old, "card": new}
        case "change":
            return f"{who} gets {facts[0]:+} Faith.", {"change": facts[0]}
        case "set":
            return f"{who}'s Faith becomes {facts[0]}.", {"faith": facts[0]}
        case "stand":
            faith, highest = facts
            against = f", below {highest}" if faith < highest else " and stays in"
            return f"{who} ends the turn at {faith} Faith{against}.", {"faith": faith, "highest": highest}
        case "tie":
            return f"The round is tied: the Island keeps {plural(facts[0], 'Follower')}.", {"island": facts[0]}
        case "look-at-hand":
            return f"{who} looks at {seats[facts[0]]}'s hand.", {"seat": facts[0]}
        case "look-at-entity":
            return f"{who} looks at {seats[facts[0]]}'s face-down Entity.", {"seat": facts[0]}
        case "see-hand" | "see-entity":
            seat, *seen = facts
            names = tuple(cards[card].name for card in seen)
            verb = "holds" if kind == "see-hand" else "has placed"
            return f"{seats[seat]} {verb} {series(names) or 'nothing'}.", {"seat": seat, "cards": names}
        case "end":
            followers, *winners = facts
            return verdict(setup, tuple(winners), followers), {}
        case _:
            assert_never(kind)
