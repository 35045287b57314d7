"""Text that can never do anything. A sheet is refused for it; a deck that was stored with it still plays."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import takewhile
from typing import Final

from mythtable.core.errors import Mistake
from mythtable.core.messages import joined, tr
from mythtable.core.words import quote
from mythtable.gods.cards import card, situations
from mythtable.gods.cards.card import AFTER_THE_BATTLE, Ability, Card, CardType, Condition, Effect, Which, Who
from mythtable.gods.cards.compiler import Abilities, is_blind
from mythtable.gods.cards.situations import Situation, bounds, could_act, could_hold, meant, without_the_card
from mythtable.gods.cards.verbs import VERBS, word_of

_PREPARING: Final = ("may", "choose", "choose-card")
_MOST_SITUATIONS: Final = 2000  # beyond them an ability is too tangled to follow, and the rest of it is trusted


def in_card(printed: Card) -> list[Mistake]:
    worn = printed.worn if printed.type == card.ENTITY else None
    return in_text(printed.text, printed.type, printed.face.abilities, worn.abilities if worn else None)


@lru_cache(maxsize=4096)
def in_text(text: str, card_type: CardType, abilities: Abilities, as_accessory: Abilities | None) -> list[Mistake]:
    """A mistake for each sentence with a part that can never act, with its cause and a way to mend it."""
    found: dict[tuple[int, int], Mistake] = {}
    for effect, cause in (*_causes(card_type, abilities), *_causes(card.ACCESSORY, as_accessory or ())):
        found.setdefault(effect.span, Mistake(cause, word=text[slice(*effect.span)], span=effect.span, cell=text))
    return list(found.values())


def _named(effect: Effect, ability: Ability) -> str:
    """Its sentence, and its verb too if the sentence has others."""
    verbs = [step for step in ability.program if step.span == effect.span and VERBS[step.verb].family]
    if len(verbs) < 2 or effect.verb == "if":
        return quote(effect.sentence)
    return tr("The part with '{word}' in {sentence}", sentence=quote(effect.sentence), word=word_of(effect.verb))


def _causes(role: CardType, abilities: Abilities) -> Iterator[tuple[Effect, str]]:
    """Each instruction that can never act, and why."""
    blind = role == card.SPELL and is_blind(abilities)
    played: set[Situation] = set()  # what one On Play leaves to the next
    for ability in abilities:
        now = set(situations.at_the_start(role, ability.when, blind))
        if ability.when == card.ON_PLAY:
            now |= {at._replace(that=-1) for at in played if at.in_play}
        elif ability.cost.spend:
            now = set(map(without_the_card, now))
        skipped: defaultdict[int, set[Situation]] = defaultdict(set)  # by the instruction at which they go on
        for number, effect in enumerate(ability.program):
            now = now | skipped.pop(number, set())
            if len(now) > _MOST_SITUATIONS:
                return
            if cause := _of_wording(role, abilities, ability, number) or _of_situations(effect, ability, now):
                yield effect, cause
            if ability.when != card.CONSTANT:
                skipped[effect.skip_to] |= now if effect.skip_to else set()
                now = _following(now, effect)
        if ability.when == card.ON_PLAY:
            played = now.union(*skipped.values())


def _following(now: set[Situation], effect: Effect) -> set[Situation]:
    if effect.condition:
        return {at for at in now if could_hold(at, effect.condition)}
    return {then for at in now for then in situations.after(at, effect)}


def _of_wording(role: CardType, abilities: Abilities, ability: Ability, number: int) -> str:
    """The causes that hold whoever is in the battle."""
    effect = ability.program[number]
    text, family = _named(effect, ability), VERBS[effect.verb].family
    if ability.cost.uses == 0:
        return tr(
            "{text} never acts, since its ability can be used 0 times. Allow it at least once a round.", text=text
        )
    if ability.cost.uses > 1 and ability.cost.spend:
        advice = tr("Leave out the number of uses, or 'spend this card'.")
        return joined([tr("{text} cannot be used again once its card is spent.", text=text), advice])
    if VERBS[effect.verb].counted and 0 in (effect.amount, effect.cap):
        return tr("{text} does nothing, since it comes to 0. Give a larger number, or leave it out.", text=text)
    if ability.when in AFTER_THE_BATTLE and (
        family == "ban" or (family == "faith" and not _reads_faith_later(abilities, ability, number))
    ):
        what = tr("a ban") if family == "ban" else tr("a change of Faith")
        fault = tr("That heading acts after the battle, and {effect} ends with the round.", effect=what)
        advice = tr("A heading holds until the next one, so start the sentence with 'On Play:' or 'Constant:'.")
        return _idle_under(ability, effect, joined([fault, advice]))
    is_last = len(abilities) == 1 and ability.cost.uses == 1 and number + 1 == len(ability.program)
    if role == card.SPELL and is_last and (effect.verb, effect.which, effect.giver) == ("destroy", Which("this"), None):
        return tr("{text} does nothing, since a Spell is discarded after the round anyway. Leave it out.", text=text)
    return ""


def _idle_under(ability: Ability, effect: Effect, advice: str) -> str:
    fault = tr("{text} does nothing under '{heading}:'.", text=_named(effect, ability), heading=ability.when)
    return joined([fault, advice])


def _reads_faith_later(abilities: Abilities, ability: Ability, number: int) -> bool:
    """After a tie several players are still in, so a card can change their Faith and then compare it."""
    order = [one for when in AFTER_THE_BATTLE for one in abilities if one.when == when]
    later = [effect for one in order[order.index(ability) :] for effect in one.program][number + 1 :]
    return ability.when != card.VICTORY and any(
        one.who.extreme in ("highest", "lowest") or (one.condition and one.condition.kind in ("lead", "trail"))
        for one in later
    )


def _of_situations(effect: Effect, ability: Ability, now: set[Situation]) -> str:
    if not now or effect.verb in _PREPARING:
        return ""  # its sentence's condition is at fault, or the verb that follows will be
    if condition := effect.condition:
        now = {at for at in now if could_hold(at, condition)}
        if not now:
            text, when = _named(effect, ability), ability.when
            fault = tr("{text} has a condition that never holds under '{heading}:'.", text=text, heading=when)
            return joined([fault, _about_a_condition(condition, ability)])
    if effect.verb == "if" or any(could_act(at, effect) for at in now):
        return ""
    return _idle_under(ability, effect, _about_a_verb(effect, ability, now))


def _about_a_condition(condition: Condition, ability: Ability) -> str:
    who, count = condition.count.who if condition.count else condition.who, condition.count
    if count and condition.kind == "at-most" and count.kind in ("spells", "accessories"):
        return tr("A card counts itself, so allow 1 more.")
    if condition.kind == "trail" and (ability.when == card.VICTORY or who.kind == "winner"):
        return tr("The winner has no rival left to trail. Leave the condition out, or use 'Active:'.")
    if count and count.kind == "players" and not (ability.when == card.VICTORY or who.group == "praying"):
        return tr("There are never that many such players, or that few: a game has 3 to 5. Change the number.")
    return _about_players(who, ability)


def _about_a_verb(effect: Effect, ability: Ability, now: set[Situation]) -> str:
    who = effect.who
    if who.kind == "that":
        earlier = takewhile(lambda one: one is not effect, ability.program)
        who = [one.who for one in earlier if one.verb == "choose"][-1]
    if effect.per and not any(bounds(at, effect.per)[1] for at in now):
        return joined([tr("What it counts is always 0."), _about_players(effect.per.who, ability)])
    target = VERBS[effect.verb].target
    if target == "face-down" and not any(at.blind for at in now):
        return tr(
            "Entities lie face down only before the reveal. Put it under 'On Play:' on a Spell that can be cast then, "
            "or look at a hand."
        )
    if effect.which and effect.which.kind == "this" and not any(at.in_play for at in now):
        return tr("This card has left play by then. Leave out one of the two ways in which it goes.")
    if effect.verb == "move":
        return tr("An Accessory moves only to another Entity that is still in the battle. Name one, under 'On Play:'.")
    if effect.which:
        return tr("No Accessory is left there for it to reach. Leave out whom it is on, or use 'On Play:'.")
    if target in ("opponent", "two-entities", "face-down") and not who.group and all(meant(at, who) <= 1 for at in now):
        return tr("It means its own player there, and it needs another. Name 'a chosen opponent'.")
    return _about_players(who, ability)


def _about_players(who: Who, ability: Ability) -> str:
    if who.group == "praying":
        return tr("A praying player has no Entity and plays no card. Name 'each rival' or 'each opponent'.")
    if ability.when == card.VICTORY and who.group in ("rival", "opponent"):
        return tr("The winner has no rival left. Say 'opponent' to reach a hand or a reserve, or use 'On Play:'.")
    if ability.when == card.DEFEAT:
        return tr("A defeated Entity is out of the battle. Put the sentence under 'On Play:' or 'Active:'.")
    if who.kind == "winner":
        return tr("Once there is a winner, nobody else is in the battle. Name 'a chosen rival'.")
    if ability.cost.spend:
        return tr("Spending an Entity takes its player out of the battle. Choose another cost.")
    return tr("The Entity that it needs has left the battle by then. Put the sentence earlier, or name another player.")
