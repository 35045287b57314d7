"""The log: each note of the rules, as a sentence and as named facts."""

from collections.abc import Callable, Iterable
from typing import Final, assert_never, cast, get_args

from mythtable.core.events import Event, Fact, Telling
from mythtable.core.messages import joined, series, tr, trc, trn
from mythtable.core.state import Note
from mythtable.gods.cards.card import Card
from mythtable.gods.cards.own_words import name_of
from mythtable.gods.cards.statements import TIMINGS, Effect
from mythtable.gods.rules.events.tokens import DURATIONS
from mythtable.gods.rules.setup import GodsSetup
from mythtable.gods.rules.state import GRAVEYARD, ISLAND, SUPPLY, GodsNote, HiddenNote, NoteKind
from mythtable.gods.text import hidden_cards, nouns
from mythtable.gods.text.card_text import sentence, sentences

_PRIVATE: Final[tuple[NoteKind, ...]] = ("drawn", "placed", "see-hand", "see-entity", "see-cards", "sent")
# These can teach the mover something, so undo stops at them.
REVEALS: Final = frozenset({"reveal", "see-hand", "see-entity", "discard-all", *get_args(HiddenNote)} - {"shuffle"})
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
    "copy": lambda **names: tr("{who} copies {card}.", **names),
    "gain-abilities": lambda **names: tr("{who}'s Entity gains the abilities of {card}.", **names),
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
_UNTIL: Final[dict[str, Callable[..., str]]] = {
    "turn": lambda **names: tr("An effect of {who}'s {card} lasts until this turn ends.", **names),
    "your-next-turn": lambda **names: tr("An effect of {card} lasts until {who}'s next turn.", **names),
    "round": lambda **names: tr("An effect of {who}'s {card} lasts for this round.", **names),
    "next-round": lambda **names: tr("An effect of {who}'s {card} waits for the next round.", **names),
    "until-it-acts": lambda **names: tr("An effect of {who}'s {card} waits for a later round.", **names),
    "both-rounds": lambda **names: tr("An effect of {who}'s {card} lasts until the next round ends.", **names),
    "through-your-turn": lambda **names: tr("An effect of {card} lasts until {who}'s next turn ends.", **names),
    "through-their-turn": lambda **names: tr(
        "An effect of {who}'s {card} lasts until the chosen player's next turn ends.", **names
    ),
}


def narrate(setup: GodsSetup, note: Note) -> Event:
    kind, seat, facts = cast("GodsNote", note)
    text, named = _tell(setup, kind, setup.seat_names[seat] if seat >= 0 else "", facts)
    data = tuple((name, _as_data(fact)) for name, fact in named.items())
    return Event(kind, seat if seat >= 0 else None, text, data, (seat,) if kind in _PRIVATE else None)


def _as_data(fact: Fact) -> Fact:
    """Programs get a card's name as it is in its deck, whatever their language."""
    if isinstance(fact, tuple):
        return tuple(map(str, fact)) if fact and isinstance(fact[0], str) else fact
    return str(fact) if isinstance(fact, str) else fact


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
        case "unsilence":
            return tr("{who}'s Entity is no longer silenced.", who=who), {}
        case "expose":
            return tr("{who}'s Entity loses its shield.", who=who), {}
        case "take-marker":
            return tr("{who} will be First Player in the next round.", who=who), {}
        case "win-game":
            return tr("A card fills {who}'s reserve.", who=who), {}
        case "win-ties":
            return tr("The battle is level, and a card gives it to {who}.", who=who), {}
        case "cleanse":
            if facts[0] < 0:
                return tr("{who}'s losses of Faith are undone.", who=who), {"undone": "losses"}
            if facts[0] > 0:
                return tr("{who}'s gains of Faith are undone.", who=who), {"undone": "gains"}
            return tr("{who}'s changes of Faith are undone.", who=who), {"undone": "all"}
        case "add-counters" | "remove-counters":
            return _of_counters(setup, kind == "add-counters", who, *facts)
        case "die":
            card = name_of(cards[facts[0]])
            return tr("{who} rolls {number} for {card}.", who=who, number=facts[1], card=card), {
                "card": card,
                "number": facts[1],
            }
        case "number":
            card = name_of(cards[facts[0]])
            text = tr("{who} names {number} for {card}.", who=who, number=facts[1], card=card)
            return text, {"card": card, "number": facts[1]}
        case "keep-roll":
            card = name_of(cards[facts[0]])
            text = tr("{who}'s roll for {card} counts as {number}.", who=who, number=facts[1], card=card)
            return text, {"card": card, "number": facts[1]}
        case "coin":
            card = name_of(cards[facts[0]])
            if facts[1]:
                return tr("{who} flips heads for {card}.", who=who, card=card), {"card": card, "side": "heads"}
            return tr("{who} flips tails for {card}.", who=who, card=card), {"card": card, "side": "tails"}
        case "option":
            return _of_an_option(setup, who, *facts)
        case "lot":
            card, target, details = _aim(setup, *facts)
            return tr("Chance picks {target} for {card}.", target=target, card=card), details
        case "last":
            card, until = name_of(cards[facts[0]]), DURATIONS[facts[1]]
            return _UNTIL[until](who=who, card=card), {"card": card, "until": until}
        case "fetch-nothing":
            return tr("{who} finds nothing to fetch.", who=who), {}
        case "no-successor":
            return tr("{who} has no Entity to put in its place.", who=who), {}
        case (
            "drawn" | "placed" | "reveal" | "discard" | "discard-at-random" | "fetch-from-deck" | "fetch-from-discards"
            | "destroy" | "spend" | "return" | "decline" | "unpaid" | "copy" | "gain-abilities"
        ):  # fmt: skip
            card = name_of(cards[facts[0]])
            if kind == "decline" and seats[setup.owners[facts[0]]] != who:
                return tr("{who} declines what {card} offers.", who=who, card=card), {"card": card}
            return _OF_A_CARD[kind](who=who, card=card), {"card": card}
        case (
            "roll" | "summon" | "revive" | "collect" | "convert" | "revive-to-reserve" | "steal" | "kill-on-island"
            | "kill-in-reserve" | "sacrifice" | "transfer"
        ):  # fmt: skip
            source, destination, amount, total = facts
            named: dict[str, Fact] = {"amount": amount}
            named |= {"from": _PLACES.get(source, "reserve"), "to": _PLACES.get(destination, "reserve")}
            named |= {end: place for end, place in (("from_seat", source), ("to_seat", destination)) if place >= 0}
            if kind == "transfer":
                ends = {"source": _ground(setup, source), "destination": _ground(setup, destination)}
                return trn(
                    "{count} Follower goes from {source} to {destination}.",
                    "{count} Followers go from {source} to {destination}.",
                    amount,
                    **ends,
                ), named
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
            names = tuple(name_of(cards[card]) for card in facts)
            return tr("{who} discards {cards}, and has no cards left.", who=who, cards=series(names)), {"cards": names}
        case "equip" | "move":
            card, wearer = name_of(cards[facts[0]]), seats[facts[1]]
            named = {"card": card, "wearer": facts[1]}
            if kind == "move":
                return tr("{who}'s {card} moves to {wearer}'s Entity.", who=who, card=card, wearer=wearer), named
            if setup.owners[facts[0]] == facts[1]:
                return tr("{who} puts {card} on their own Entity.", who=who, card=card), named
            return tr("{who} puts {card} on {wearer}'s Entity.", who=who, card=card, wearer=wearer), named
        case "cast" | "use":
            return _of_a_play(setup, kind == "cast", who, *facts)
        case "trigger":
            return _of_a_trigger(setup, who, *facts)
        case "prevented":
            card = name_of(cards[facts[0]])
            rules = (step for one in cards[facts[0]].abilities() for step in one.program if step.verb == "prevent")
            text = tr(
                '{who}\'s {card} stops an effect: "{text}"', who=who, card=card, text=_quoted(cards[facts[0]], rules)
            )
            return text, {"card": card}
        case "replace":
            old, new = (name_of(cards[card]) for card in facts)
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
            who, names = seats[facts[0]], tuple(name_of(cards[card]) for card in facts[1:])
            named = {"seat": facts[0], "cards": names}
            if not names:
                return tr("{who} holds nothing.", who=who), named
            if kind == "see-hand":
                return tr("{who} holds {cards}.", who=who, cards=series(names)), named
            return tr("{who} has placed {card}.", who=who, card=names[0]), named
        case (
            "look-at-top" | "look-at-deck" | "look-at-those" | "see-cards" | "reveal-top" | "reveal-hand"
            | "reveal-entity" | "show" | "shuffle" | "send" | "sent" | "none-fits"
        ):  # fmt: skip
            return hidden_cards.tell(setup, kind, who, facts)
        case "end":
            return verdict(setup, facts[1:], facts[0]), {}
        case _:
            assert_never(kind)


def _aim(setup: GodsSetup, card: int, seat: int, target: int) -> tuple[str, str, dict[str, Fact]]:
    """The card's name, what it is aimed at if anything, and those as facts."""
    name = name_of(setup.cards[card])
    if seat >= 0:
        return name, setup.seat_names[seat], {"card": name, "seat": seat}
    if target >= 0:
        other = name_of(setup.cards[target])
        return name, nouns.owned(setup.seat_names[setup.owners[target]], other), {"card": name, "target_card": other}
    return name, "", {"card": name}


def _of_a_play(setup: GodsSetup, spell: bool, who: str, *facts: int) -> Telling:
    card, target, named = _aim(setup, *facts)
    names = {"who": who, "card": card}
    if not target:
        return tr("{who} casts {card}.", **names) if spell else tr("{who} uses {card}.", **names), named
    if spell:
        return tr("{who} casts {card} on {target}.", target=target, **names), named
    return tr("{who} uses {card} on {target}.", target=target, **names), named


def _quoted(card: Card, steps: Iterable[Effect]) -> str:
    """The sentences of these instructions, but for those that are part of another."""
    texts = list(dict.fromkeys(step.sentence for step in steps if step.sentence))
    return sentences(card, (text for text in texts if not any(text in other != text for other in texts)))


def _of_a_trigger(setup: GodsSetup, who: str, card: int, timing: int, *where: int) -> Telling:
    """One that an event set off is quoted, since nothing else tells why it acts now."""
    printed, when = setup.cards[card], TIMINGS[timing]
    face, names = printed.face_at(where[1:]), {"who": who, "card": name_of(printed)}
    named: dict[str, Fact] = {"card": name_of(printed), "when": when}
    if face is not None and (text := _quoted(printed, face.abilities[where[0]].program)):
        return tr('{who}\'s {card} acts: "{text}"', text=text, **names), named
    return tr("{who}'s {card} acts ({timing}).", timing=nouns.TIMINGS[when], **names), named


def _ground(setup: GodsSetup, place: int) -> str:
    if place >= 0:
        return tr("{player}'s reserve", player=setup.seat_names[place])
    return tr("the supply") if place == SUPPLY else tr("the Island") if place == ISLAND else tr("the Graveyard")


def _of_counters(setup: GodsSetup, added: bool, who: str, card: int, counter: int, amount: int, total: int) -> Telling:
    name = setup.counters[counter]
    names = {"who": who, "card": name_of(setup.cards[card]), "counters": nouns.counters(amount, name), "total": total}
    named: dict[str, Fact] = {"card": name_of(setup.cards[card]), "counter": name, "amount": amount, "total": total}
    if added:
        return tr("{who}'s {card} gets {counters} and has {total}.", **names), named
    return tr("{who}'s {card} loses {counters} and has {total}.", **names), named


def _of_an_option(setup: GodsSetup, who: str, card: int, number: int, by_chance: int, *where: int) -> Telling:
    printed = setup.cards[card]
    face = printed.face_at(where[2:])
    assert face is not None
    program = face.abilities[where[0]].program
    words = program[where[1]].sentence
    names = {"card": name_of(printed), "text": sentence(printed, words)}
    named: dict[str, Fact] = {"card": name_of(printed), "number": number}
    if any(step.verb == "choose-option" and step.sentence == words for step in program):  # it has none of its own
        chooser = trc("luck, as a player", "Chance") if by_chance else who
        return tr("{who} picks option {number} of {card}.", who=chooser, number=number, card=name_of(printed)), named
    if by_chance:
        return tr('Chance picks for {card}: "{text}"', **names), named
    return tr('{who} picks for {card}: "{text}"', who=who, **names), named
