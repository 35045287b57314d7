"""A choice is an instruction of its own, before the effect that falls on what was chosen."""

from dataclasses import replace
from typing import Final, TypeVar

from mythtable.core.messages import tr
from mythtable.gods.cards.language.mentions import picks, reading_faith, rewritten, terms
from mythtable.gods.cards.language.mistakes import misworded
from mythtable.gods.cards.statements import Effect
from mythtable.gods.cards.terms import ENTITY, THAT, Count, Group, Which, Who
from mythtable.gods.cards.verbs import VERBS

T = TypeVar("T")

FORMER: Final = Who("former")
IT: Final = Which("it")
_IN_BATTLE: Final[dict[Group, Group]] = {"opponent": "rival", "player": "battler"}
_OF_A_PLAYER: Final = ("player", "opponent", "contender")


def lifted(node: T) -> tuple[list[Effect], T]:
    """The choices that it makes, and itself as it reads once they are made."""
    if isinstance(node, Effect) and node.verb in ("choose", "choose-card"):
        *before, choice = _with_its_chooser(node)
        return before, choice  # type: ignore[return-value]
    choices = []
    if cards := _picked(node, Which):
        choices += _with_its_chooser(Effect("choose-card", which=_only(cards)))
        node = rewritten(node, cards[0], IT)
    if isinstance(node, Effect) and node.to and picks(node.to):
        second = replace(node.to, other=node.who.kind in ("chosen", "random", "that") or node.to.other)
        first, effect = lifted(replace(node, to=None))
        effect = replace(effect, who=FORMER if effect.who == THAT else effect.who, to=THAT)
        return [*choices, *first, *_choosing(second)], effect
    if players := _picked(node, Who):
        who = _only(players * (2 if isinstance(node, Effect) and node.who == THAT else 1))
        moved = node.which if isinstance(node, Effect) and node.verb == "move" and node.who is who else None
        choices += _choosing(who, moved)
        node = rewritten(node, who, THAT)
    return choices, node


def _picked(node: object, kind: type[T]) -> list[T]:
    return [one for one in terms(node, picks) if picks(one) and isinstance(one, kind)]


def _only(found: list[T]) -> T:
    if len(found) > 1 and isinstance(found[0], Who):
        fault = tr("'chosen' stands for one player in a clause. Give the other a sentence of its own.")
        raise misworded("chosen", fault)
    if len(found) > 1:
        raise misworded("chosen", tr("'chosen' stands for one card in a clause. Give the other a sentence of its own."))
    return found[0]


def _choosing(who: Who, moved: Which | None = None) -> list[Effect]:
    return _with_its_chooser(Effect("choose", who, which=moved))


def _with_its_chooser(choice: Effect) -> list[Effect]:
    """The player who chooses may have to be chosen first."""
    if choice.verb == "choose" and (choice.who.tag or reading_faith(choice.who)):
        choice = replace(choice, who=among_battlers(choice.who))
    chooser = chooser_of(choice)
    if chooser is None or not picks(chooser):
        return [choice]
    return [*_choosing(chooser), rewritten(choice, chooser, THAT)]


def chooser_of(choice: Effect) -> Who | None:
    return choice.who.chooser if choice.verb == "choose" or choice.which is None else choice.which.chooser


def among_battlers(who: Who) -> Who:
    if who.group == "praying":
        raise misworded("praying", tr("'praying' does not fit here: a praying player has no Entity."))
    return replace(who, group=_IN_BATTLE.get(who.group, who.group))


def falls_on_the_entity(effect: Effect, chosen: Who) -> bool:
    """Whether it treats the chosen player as an Entity, which must then be in the battle and not shielded."""
    if chosen in (effect.who, effect.to) and VERBS[effect.verb].target not in _OF_A_PLAYER:
        return True
    return any(
        (isinstance(one, Which) and one.role == ENTITY and one.on == chosen)
        or (isinstance(one, Count) and one.kind in ("faith", "printed-faith") and one.who == chosen)
        for one in terms(effect)
    )
