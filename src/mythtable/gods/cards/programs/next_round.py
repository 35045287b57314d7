"""An effect for the next round can speak of this one, whose table and winner are gone by then."""

from dataclasses import replace
from typing import Final, TypeVar

from mythtable.core.messages import joined, tr
from mythtable.gods.cards.language import references
from mythtable.gods.cards.language.mentions import picks, reading_faith, rewritten, says_them, terms
from mythtable.gods.cards.language.mistakes import misworded
from mythtable.gods.cards.programs.shorthand import THAT_MANY, THIS
from mythtable.gods.cards.statements import AFTER_THE_BATTLE, Effect, Lasting, Paragraph
from mythtable.gods.cards.terms import THEM, Condition, ConditionKind, Count, Which, Who

T = TypeVar("T")

_A_ROUND_LATER: Final[dict[ConditionKind, ConditionKind]] = {
    "won": "won-last", "defeated": "lost-last", "tied": "tied-last", "praying": "prayed",
}  # fmt: skip
_OF_THE_TABLE: Final = ("accessories", "spells", "faith", "printed-faith", "cards", "gift", "counters", "happened")


def is_of_this_round(count: Count) -> bool:
    """Whether it could not be counted in the next."""
    gone = any(isinstance(one, Which) and one.kind in ("this", "it") for one in terms(count))
    return gone or bool(reading_faith(count)) or "cards" in references.needed(count)


def looking_back(node: T) -> T:
    """With the winner, the defeated and the praying being those of the round before."""
    while (old := next((one for one in terms(node) if _a_round_later(one) is not one), None)) is not None:
        node = rewritten(node, old, _a_round_later(old))
    return node


def _a_round_later(term: object) -> object:
    if isinstance(term, Condition) and term.kind in _A_ROUND_LATER:
        return replace(term, kind=_A_ROUND_LATER[term.kind])
    if isinstance(term, Who) and (term.kind == "winner" or term.group == "praying"):
        was = Condition("won-last" if term.kind == "winner" else "prayed", THEM)
        where = was if term.where is None else Condition("all", parts=(was, term.where))
        return replace(term, kind="each" if term.kind == "winner" else term.kind, group="player", where=where)
    return term


def opens_the_round(paragraph: Paragraph) -> bool:
    return bool(paragraph.events) and all(event.kind == "round-start" for event in paragraph.events)


def at_its_start(paragraph: Paragraph) -> tuple[Paragraph, Effect]:
    """The paragraph as it runs on an empty table, and the instruction that begins it and counts what it needs."""
    paragraph, last = looking_back(paragraph), Effect("last")
    counts = [one.per for one in terms(paragraph) if isinstance(one, Effect) and one.per and _needs_a_table(one.per)]
    is_open = not any(says_them(count) or any(map(picks, terms(count))) for count in counts)
    if len(counts) == 1 and is_open and "many" not in references.needed(paragraph):
        paragraph, last = rewritten(paragraph, counts[0], THAT_MANY), Effect("last", amount=1, per=counts[0])
    if _needs_a_table(paragraph):
        fault = tr("As the next round starts, nobody is in the battle and no card is on the table.")
        raise misworded("next", joined([fault, tr("Say 'opponent' for 'rival', or let it happen in this round.")]))
    return paragraph, last


def check_winner(paragraph: Paragraph) -> None:
    """Before the battle is decided, "next round, the winner draws" could mean either round's."""
    if paragraph.when in AFTER_THE_BATTLE or paragraph.events:
        return
    for lasting in terms(paragraph):
        if isinstance(lasting, Lasting) and lasting.duration == "next-round":
            opening = [one for one in lasting.paragraphs if opens_the_round(one)]
            if any(isinstance(one, Who) and one.kind == "winner" for one in terms(opening)):
                fault = tr("'winner' could mean this round's or the next one's.")
                advice = tr("Put it under 'At the end of the round:', or say 'At the end of the next round'.")
                raise misworded("winner", joined([fault, advice]))


def check_chosen_card(lasting: Lasting) -> None:
    """In an ability that has chosen a card. It can still return that, from the discard pile."""
    for paragraph in lasting.paragraphs:
        if all(event.kind in ("round-start", "battle-start") for event in paragraph.events):
            effects = [one for one in terms(paragraph) if isinstance(one, Effect) and one.verb != "return"]
            if any(one.which and one.which.kind == "it" for one in effects):
                fault = tr("A card that is chosen now has left the table by the next round.")
                raise misworded("next", joined([fault, tr("Choose a player, or let it happen in this round.")]))


def _needs_a_table(node: object) -> bool:
    """A card can still return itself, from the discard pile."""
    return any(
        (isinstance(one, Who) and one.group in ("rival", "battler"))
        or (isinstance(one, Count) and one.kind in _OF_THE_TABLE)
        or (isinstance(one, Which) and one != THIS and one.kind != "it")
        for one in terms(node, lambda one: isinstance(one, Paragraph) and one is not node)
    )
