"""Players and cards in a reading. Every player but "you" is worded in the singular."""

from abc import ABC, abstractmethod
from typing import Final, assert_never

from mythtable.core.messages import alternatives, joined, tr, trn
from mythtable.gods.cards.own_words import counter_name, tag_name
from mythtable.gods.cards.terms import (
    EVERYONE,
    THEM,
    WEARER,
    YOU,
    CardType,
    Condition,
    Count,
    Group,
    Sort,
    Which,
    Who,
)

# The places in a contest have shorter words than their parts would give.
_RESULT: Final = Count("result", THEM)
_HAS_A_RESULT: Final = Condition("has-result", THEM)
_UNEQUAL: Final = Condition("more", count=Count("result", fold="most"), than=Count("result", fold="least"))
_ALONE: Final = Condition("at-most", count=Count("players", Who("each", "player", where=_HAS_A_RESULT)), bound=1)
_UNEQUAL_RESULTS: Final = tuple(
    Condition("all", parts=(_HAS_A_RESULT, differs))
    for differs in (_UNEQUAL, Condition("any", parts=(_UNEQUAL, _ALONE)))
)


def noted(phrase: str, *notes: str) -> str:
    kept = [note for note in notes if note]
    # Translators: a noun phrase and what narrows it down. Pass its forms on, with {phrase.*}.
    return tr("{phrase} ({notes})", phrase=phrase, notes=joined(kept, "; ")) if kept else phrase


def group_words(group: Group) -> tuple[str, str, str]:
    """Each of them, one of them, and all of them."""
    match group:
        case "rival":
            return tr("each rival"), tr("a rival"), tr("rivals")
        case "battler":
            return tr("each battler"), tr("a battler"), tr("battlers")
        case "opponent":
            return tr("each opponent"), tr("an opponent"), tr("opponents")
        case "praying":
            return tr("each praying player"), tr("a praying player"), tr("praying players")
        case "player" | "":
            return tr("each player"), tr("a player"), tr("players")
        case _:
            assert_never(group)


def type_words(card_type: str) -> tuple[str, str, str]:
    """As `group_words`."""
    return {
        "Entity": (tr("each Entity"), tr("an Entity"), tr("Entities")),
        "Accessory": (tr("each Accessory"), tr("an Accessory"), tr("Accessories")),
        "Spell": (tr("each Spell"), tr("a Spell"), tr("Spells")),
        "": (tr("each card"), tr("a card"), tr("cards")),
    }[card_type]


def _tagged(tag: str) -> str:
    return tag and tr("tagged {tag}", tag=tag_name(tag.title()))


def sort_notes(sort: Sort) -> list[str]:
    return [
        _tagged(sort.tag),
        sort.name and tr("named {name}", name=sort.name.title()),
        tr("printed Faith at least {number}", number=sort.least_faith) if sort.least_faith is not None else "",
        tr("printed Faith at most {number}", number=sort.most_faith) if sort.most_faith is not None else "",
        alternatives(map(a_card, sort.either)) if sort.either else "",
        tr("not {card}", card=a_card(sort.but_not)) if sort.but_not else "",
    ]


def a_card(sort: Sort) -> str:
    return noted(type_words(sort.type)[1], *sort_notes(sort))


def cards_of(sort: Sort) -> str:
    return noted(type_words(sort.type)[2], *sort_notes(sort))


class Nouns(ABC):
    """The wearer of a card that is no Accessory is its player, so the words depend on the `role`."""

    def __init__(self, role: CardType) -> None:
        self.role = role

    # A player can be described by a number or a condition, and those speak of players.

    @abstractmethod
    def count(self, count: Count) -> str: ...

    @abstractmethod
    def condition(self, condition: Condition) -> str: ...

    def is_you(self, who: Who) -> bool:
        return who == YOU or (who == WEARER and self.role != "Accessory")

    def either(self, who: Who, you: str, other: str) -> str:
        return you if self.is_you(who) else other

    # Players

    def who(self, who: Who, any_one: bool = False) -> str:
        """With `any_one`, "each rival" is "a rival"."""
        each, one, _ = group_words(who.group)
        match who.kind:
            case "you" | "wearer":
                phrase = self.either(who, tr("you"), tr("the wearer's player"))
            case "winner":
                phrase = tr("the round's winner")
            case "that":
                phrase = tr("that player")
            case "former":
                phrase = tr("the player who was chosen before")
            case "those":
                phrase = tr("each player who was chosen")
            case "them":
                phrase = tr("the player concerned")
            case "owner":
                phrase = tr("that card's owner")
            case "host":
                phrase = tr("the player whose Entity wears that card")
            case "current":
                phrase = tr("the player whose turn it is")
            case "first":
                phrase = tr("the First Player")
            case "left":
                phrase = tr("{player}, the next to your left", player=one)
            case "right":
                phrase = tr("{player}, the next to your right", player=one)
            case "each":
                phrase = one if any_one else each
            case "chosen":
                phrase = self.chosen(one, who.chooser)
            case "random":
                phrase = tr("{something} picked by chance", something=one)
            case _:
                assert_never(who.kind)
        return noted(phrase, *self.who_notes(who))

    def chosen(self, one: str, chooser: Who | None) -> str:
        if chooser is None or self.is_you(chooser):
            # Translators: {something} is a noun phrase, such as "a rival". Pass its forms on.
            return tr("{something} of your choice", something=one)
        return tr("{something} chosen by {who}", something=one, who=self.who(chooser))

    def who_notes(self, who: Who) -> list[str]:
        if who.measure == _RESULT and who.extreme and who.where in (_HAS_A_RESULT, *_UNEQUAL_RESULTS):
            place = tr("with the highest result") if who.extreme == "most" else tr("with the lowest result")
            return [place, "" if who.where == _HAS_A_RESULT else tr("nobody, if the results are equal")]
        measure = self.count(who.measure) if who.measure else tr("the number of Followers")
        extremes = {
            "": "",
            "highest": tr("with the highest Faith"),
            "lowest": tr("with the lowest Faith"),
            "most": tr("for whom {number} is highest", number=measure),
            "fewest": tr("for whom {number} is lowest", number=measure),
        }
        where = tr("if {condition}", condition=self.condition(who.where)) if who.where else ""
        shields = tr("even if shielded") if who.past_shields else ""
        return [_tagged(who.tag), extremes[who.extreme], where, tr("another one") if who.other else "", shields]

    def entity(self, who: Who, any_one: bool = False) -> str:
        if who == WEARER and self.role == "Accessory":
            return tr("the wearer")
        # Translators: {who} is a noun phrase in the singular, such as "each rival", and never "you".
        return self.either(who, tr("your Entity"), tr("the Entity of {who}", who=self.who(who, any_one)))

    def hand(self, who: Who) -> str:
        return self.either(who, tr("your hand"), tr("the hand of {who}", who=self.who(who)))

    def deck(self, who: Who) -> str:
        return self.either(who, tr("your deck"), tr("the deck of {who}", who=self.who(who)))

    def discards(self, who: Who) -> str:
        return self.either(who, tr("your discard pile"), tr("the discard pile of {who}", who=self.who(who)))

    def reserve(self, who: Who, any_one: bool = False) -> str:
        return self.either(who, tr("your reserve"), tr("the reserve of {who}", who=self.who(who, any_one)))

    # Cards on the table

    def which(self, which: Which, any_one: bool = False) -> str:
        each, one, _ = type_words(which.role)
        match which.kind:
            case "this":
                return tr("this card")
            case "it":
                return tr("that card")
            case "each":
                phrase = one if any_one else each
            case "chosen":
                phrase = self.chosen(one, which.chooser)
            case "random":
                phrase = tr("{something} picked by chance", something=one)
            case "last":
                phrase = noted(one, tr("the last one played"))
            case _:
                assert_never(which.kind)
        return noted(phrase, *self.which_notes(which))

    def which_notes(self, which: Which) -> list[str]:
        if which.role == "Accessory":
            place = tr("on {entity}", entity=self.entity(which.on, any_one=True))
        else:
            place = tr("played by {who}", who=self.who(which.on, any_one=True))
        return [
            _tagged(which.tag),
            *sort_notes(which.sort),
            a_card(Sort(which.sort.type)) if which.sort.type not in ("", which.role) else "",
            place if which.on != EVERYONE else "",
            tr("played by {who}", who=self.who(which.owner, any_one=True)) if which.owner != EVERYONE else "",
            tr("giving the most Faith") if which.extreme == "highest" else "",
            tr("giving the least Faith") if which.extreme == "lowest" else "",
            tr("another one") if which.other else "",
        ]


def counters(name: str, number: int | None = None) -> str:
    plain = tr("counters") if number is None else trn("{count} counter", "{count} counters", number)
    return noted(plain, counter_name(name))
