"""From the grammar's tree to headings and sentences of effects. Each method is a rule of grammar.lark.

A clause needs a method only if it has something to check or to choose between: see `__default__`.
"""

from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any, Final, Literal, cast

from lark import Token, Transformer, v_args

from mythtable.core.messages import joined, tr
from mythtable.gods.cards import card
from mythtable.gods.cards.card import EVERYONE, WEARER, YOU, Condition, Cost, Count, Effect, Sort, Which, Who
from mythtable.gods.cards.parser import misworded
from mythtable.gods.cards.verbs import VERBS, Verb, word_of

AS_ACCESSORY: Final = "As an Accessory"

Per = tuple[Count, int | None] | None
Bound = tuple[card.Comparison, int]


@dataclass(frozen=True)
class Heading:
    when: Literal[card.Timing, "As an Accessory"]
    cost: Cost = Cost()  # noqa: RUF009 (frozen)
    optional: bool = False  # it has taken in the "you may" of its first sentence


@dataclass(frozen=True)
class Sentence:
    condition: Condition | None
    optional: bool
    effects: tuple[Effect, ...]
    text: str = ""
    span: tuple[int, int] = (0, 0)


@dataclass(frozen=True)
class Said:
    """An effect whose clause names its own subject."""

    effect: Effect


# The rules that always mean the same.
_FIXED: Final = {
    "on_play": Heading(card.ON_PLAY),
    "constant": Heading(card.CONSTANT),
    "victory": Heading(card.VICTORY),
    "defeat": Heading(card.DEFEAT),
    "round_end": Heading(card.ROUND_END),
    "cost_spend": ("spend", True),
    "may": True,
    "you": YOU,
    "winner": Who("winner"),
    "that": card.THAT,
    "everyone": EVERYONE,
    "any_rival": Who("each", "rival"),
    "this_card": Which("this"),
    "in_graveyard": Count("graveyard"),
    "on_island": Count("island"),
}


def _clause(verb: Verb, *parts: Who | int | Per | Sort, unsaid: Who = YOU) -> Effect | Said:
    """The effect of a verb with the parts that its clause has, in any order. `unsaid` is meant if nobody is named."""
    effect = Effect(verb, unsaid)
    for part in parts:
        if isinstance(part, Who):
            effect = replace(effect, who=part)
        elif isinstance(part, Sort):
            effect = replace(effect, sort=part)
        elif isinstance(part, tuple):
            effect = replace(effect, per=part[0], cap=part[1])
        elif part is not None:
            effect = replace(effect, amount=int(part))
    return Said(effect) if VERBS[verb].subject and isinstance(parts[0], Who) else effect


@v_args(inline=True)
class Phrases(Transformer[Token, Any]):
    def __init__(self, card_type: card.CardType) -> None:
        super().__init__()
        self.role = card_type  # headings are met in reading order, so this follows "As an Accessory"

    # When

    def active(self, cost: Cost | None) -> Heading:
        return Heading(card.ACTIVE, cost or Cost())

    def you_win(self) -> Heading:
        return self._of_your_own(card.VICTORY)

    def you_lose(self) -> Heading:
        return self._of_your_own(card.DEFEAT)

    def _of_your_own(self, when: card.Timing) -> Heading:
        if self.role == card.ACCESSORY:
            fault = tr(
                "'When you' does not fit an Accessory, which wins with its wearer. Say '{heading}:'.", heading=when
            )
            raise misworded("When you", fault)
        return Heading(when)

    def as_accessory(self) -> Heading:
        if self.role != card.ENTITY:
            raise misworded(AS_ACCESSORY, tr("'As an Accessory' stands once, and only on an Entity."))
        self.role = card.ACCESSORY
        return Heading(AS_ACCESSORY)

    def terms(self, *terms: tuple[str, Any]) -> Cost:
        if len(dict(terms)) < len(terms):
            raise misworded("Active", tr("'Active' names one kind of cost twice."))
        return Cost(**dict(terms))

    def times(self, word: Token, *_: Token) -> int:
        return ("once", "twice").index(word) + 1 if word.type != "NUMBER" else int(word)

    def sentence(self, condition: Condition | None, may: bool | None, *clauses: Effect | Said) -> Sentence:
        for before, clause in pairwise(clauses):
            # In "each rival discards 1 card, then draws 2 cards", the second verb is not yours.
            if isinstance(before, Said) and before.effect.who != YOU and isinstance(clause, Effect):
                word = word_of(clause.verb)
                fault = tr("'{word}' could be said of either player. Name who, or start a new sentence.", word=word)
                raise misworded(word, fault)
        return Sentence(condition, bool(may), tuple(c.effect if isinstance(c, Said) else c for c in clauses))

    # What

    def __default__(self, data: str, children: list[Any], meta: Any) -> object:
        """A rule without a method is a clause that is named after its verb, unless it is one of these."""
        if data in _FIXED:
            return _FIXED[data]
        if data in ("cost_discard", "cost_sacrifice", "cost_uses"):
            return data.removeprefix("cost_"), children[0]
        if data in ("lead", "trail", "first", "prayed"):
            return Condition(cast("Any", str(data)), *children)
        return _clause(cast("Verb", data.replace("_", "-")), *children)

    def change(self, who: Who | None, amount: Token, per: Per) -> Effect | Said:
        return _clause("change", who, int(amount), per, unsaid=WEARER)

    def swap(self, who: Who) -> Effect:
        if who.kind in ("each", "you"):
            raise misworded("swap", tr("'swap' needs one other player, such as 'a chosen rival'."))
        return Effect("swap", who)

    def steal(self, amount: int, who: Who, per: Per) -> Effect | Said:
        if who == YOU:
            raise misworded("you", tr("'you' does not fit after 'from': Followers are stolen from an opponent."))
        return _clause("steal", who, amount, per)

    def destroy(self, what: Who | Which) -> Effect:
        return Effect("destroy-entity", what) if isinstance(what, Who) else Effect("destroy", which=what)

    def send_back(self, what: Who | Which, hand: str | None) -> Effect:
        own = what in (YOU, Which("this")) or (what == WEARER and self.role == card.ENTITY)
        if hand == "your" and not own:
            raise misworded("your", tr("'your' does not fit here: a card returns 'to its owner's hand'."))
        return Effect("return-entity", what) if isinstance(what, Who) else Effect("return", which=what)

    def hand(self, _to: Token, whose: Token, *_: Token) -> str:
        return str(whose)

    def move(self, which: Which, who: Who) -> Effect:
        if who.kind == "each" or (which.kind == "this" and self.role != card.ACCESSORY):
            raise misworded("move", tr("'move' takes an Accessory to one Entity, such as 'a chosen battler'."))
        return Effect("move", who, which=which)

    # Who

    def wearer(self) -> Who:
        if self.role != card.ACCESSORY:
            raise misworded("wearer", tr("'wearer' fits only on an Accessory, or after 'As an Accessory'. Try 'you'."))
        return WEARER

    def this_entity(self) -> Who:
        if self.role != card.ENTITY:
            fault = tr("'this Entity' fits only on an Entity. Try 'your Entity' or 'the wearer'.")
            raise misworded("this Entity", fault)
        return WEARER

    def chosen(self, tag: Token | None, group: card.Group, extreme: card.Extreme | None) -> Who:
        return Who("chosen", group, str(tag or ""), extreme or "")

    def each(self, tag: Token | None, group: card.Group) -> Who:
        return Who("each", group, str(tag or ""))

    def group(self, word: Token, *_: Token) -> str:
        return str(word)

    possessive = group

    def extreme(self, *words: str) -> str:
        return str(words[0] if len(words) == 1 else words[2])

    by_faith = extreme

    def chosen_accessory(self, tag: Token | None, on: Who | None, extreme: card.Extreme | None) -> Which:
        return Which("chosen", str(tag or ""), on or EVERYONE, extreme or "")

    def each_accessory(self, tag: Token | None, on: Who | None) -> Which:
        return Which("each", str(tag or ""), on or EVERYONE)

    def sort(self, tag: Token | None, noun: Literal[card.CardType, ""]) -> Sort:
        return Sort(noun, str(tag or ""))

    def noun(self, word: Token) -> str:
        return "" if word == "card" else word.title()

    # How much

    def number(self, word: Token | None = None) -> int:
        return 1 if word is None else int(word)

    def per(self, count: Count, cap: Token | None) -> Per:
        return count, None if cap is None else int(cap)

    def in_reserve(self, who: Who) -> Count:
        return Count("reserve", who)

    def in_hand(self, sort: Sort, who: Who) -> Count:
        if sort != card.ANY_CARD:
            word = sort.tag or sort.type
            fault = tr("'{word}' does not fit: a hand is secret, so only 'card' counts there.", word=word)
            raise misworded(word, fault)
        return Count("hand", who)

    def in_discards(self, sort: Sort, who: Who) -> Count:
        return Count("discards", who, sort)

    def in_play(self, sort: Sort, on: Who = EVERYONE) -> Count:
        if sort.type != card.ACCESSORY:
            word = sort.type or "card"
            fitting = tr("What fits: 'Accessory in play', 'Spell cast this round' or 'battler'.")
            raise misworded(word, joined([tr("'{word}' cannot be counted on the table.", word=word), fitting]))
        if on.kind == "each" and on.group == "rival":
            fault = tr("'rival' could mean one or all of them in a count. Try 'in play' or 'on that rival'.")
            raise misworded("rival", fault)
        return Count("accessories", on, replace(sort, type=""))

    def spells_cast(self, tag: Token | None) -> Count:
        return Count("spells", EVERYONE, Sort("", str(tag or "")))

    def spells_you_cast(self, tag: Token | None) -> Count:
        return replace(self.spells_cast(tag), who=YOU)

    def players(self, tag: Token | None, group: card.Group) -> Count:
        return Count("players", self.each(tag, group))

    # If

    def tagged(self, who: Who, tag: Token) -> Condition:
        return Condition("tag", who, str(tag))

    def there_are(self, bound: Bound, count: Count) -> Condition:
        return Condition(bound[0], count=count, bound=bound[1])

    def has_followers(self, who: Who, bound: Bound) -> Condition:
        return self.there_are(bound, Count("reserve", who))

    def has_cards(self, who: Who, bound: Bound, whose: str | None) -> Condition:
        if whose and (whose == "your") != (who == YOU):
            raise misworded(whose, tr("'{word}' does not fit the player who has the cards. Leave it out.", word=whose))
        return self.there_are(bound, Count("hand", who))

    def has_cast(self, who: Who, bound: Bound) -> Condition:
        return self.there_are(bound, Count("spells", who))

    def bound(self, *words: Token) -> Bound:
        return ("at-most", 0) if len(words) == 1 else ("at-least" if words[1] == "least" else "at-most", int(words[2]))
