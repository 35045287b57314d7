"""From a card's sentences to its abilities, refusing what the rules give no meaning."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import replace
from typing import Any, Final, TypeVar

from lark.exceptions import VisitError

from mythtable.core.messages import joined, tr
from mythtable.gods.cards import card
from mythtable.gods.cards.card import THAT, WEARER, YOU, Ability, CardType, Effect, Group, Which, Who
from mythtable.gods.cards.meaning import AS_ACCESSORY, Heading, Phrases, Sentence
from mythtable.gods.cards.parser import Misworded, misworded, parse
from mythtable.gods.cards.verbs import VERBS, word_of

_IN_BATTLE: Final[dict[Group, Group]] = {"opponent": "rival", "player": "battler"}
_BY_FAITH: Final = ("highest", "lowest")
_HEADINGS: Final = tr("Put it under 'On Play:', 'Active:', 'Victory:', 'Defeat:' or 'At the end of the round:'.")

Abilities = tuple[Ability, ...]
T = TypeVar("T")


def compile_text(text: str, card_type: CardType, tags: Collection[str]) -> tuple[Abilities, Abilities | None]:
    """A card's abilities, and those after "As an Accessory" if it says that."""
    if not text.strip():
        return (), None
    phrases = Phrases(card_type)
    trees: list[Any] = parse(text, tags).children
    parts: list[Heading | Sentence] = _each(phrases.transform, trees)
    ends = [0, *(tree.meta.end_pos for tree in trees)]
    for n, part in enumerate(parts):
        words = text[ends[n] : ends[n + 1]].lstrip()
        if isinstance(part, Sentence):
            parts[n] = replace(part, text=" ".join(words.split()), span=(ends[n + 1] - len(words), ends[n + 1]))
        elif words.lower().endswith("may"):
            parts[n] = replace(part, optional=True)
    if Heading(AS_ACCESSORY) not in parts:
        return _abilities(parts, card_type), None
    split = parts.index(Heading(AS_ACCESSORY))
    if split + 1 == len(parts):
        raise misworded(AS_ACCESSORY, tr("'{heading}' needs a sentence after it.", heading=AS_ACCESSORY))
    return _abilities(parts[:split], card_type), _abilities(parts[split + 1 :], card.ACCESSORY)


def _each(make: Callable[[Any], T], items: Iterable[Any]) -> list[T]:
    """What is made of each item, or the mistakes in all of them."""
    made, mistakes = [], []
    for item in items:
        try:
            try:
                made.append(make(item))
            except VisitError as wrapped:
                raise wrapped.orig_exc from None
        except Misworded as cause:
            mistakes += cause.mistakes
    if mistakes:
        raise Misworded(*dict.fromkeys(mistakes))
    return made


def _abilities(parts: list[Heading | Sentence], role: CardType) -> Abilities:
    groups: list[tuple[Heading, list[Sentence]]] = []
    for part in parts:
        if isinstance(part, Heading):
            groups.append((part, []))
            continue
        if not groups:
            groups.append((Heading(card.ON_PLAY if role == card.SPELL else card.CONSTANT), []))
        groups[-1][1].append(part)
    return tuple(_each(lambda group: _ability(*group), groups))


def _ability(heading: Heading, sentences: list[Sentence]) -> Ability:
    assert heading.when != AS_ACCESSORY
    if not sentences:
        raise misworded(heading.when, tr("'{heading}' needs a sentence after it.", heading=heading.when))
    if heading.when == card.CONSTANT:
        return Ability(heading.when, tuple(effect for sentence in sentences for effect in _constants(sentence)))
    program: list[Effect] = []
    needs: list[int] = []
    offer = 0
    for sentence in sentences:
        guards = [Effect("if", condition=sentence.condition)] * (sentence.condition is not None)
        if any(who.kind == "chosen" for guard in guards for who in _players(guard)):
            fault = tr("'chosen' does not fit after 'if'. Choose in an earlier sentence, and say 'that player'.")
            raise misworded("chosen", fault)
        offered = heading.optional and not program
        effects = _with_costs(sentence.effects) if sentence.optional or offered else sentence.effects
        guards += [Effect("may", secret=_has_secret_cost(effects))] * sentence.optional
        body = [instruction for effect in effects for instruction in _with_choices(effect)]
        if not guards:
            needs += [len(program) + n for n, e in enumerate(body) if e.verb in ("choose", "choose-card", "replace")]
        end = len(program) + len(guards) + len(body)
        if any(effect.giver for effect in effects):
            body = [replace(step, skip_to=end) for step in body]
            offer = end if offered else offer
        steps = [replace(guard, skip_to=end) for guard in guards] + body
        program += [replace(step, sentence=sentence.text, span=sentence.span) for step in steps]
    _bind_choices(program)
    return Ability(heading.when, tuple(program), heading.cost, tuple(program[index] for index in needs), offer)


def _with_costs(effects: tuple[Effect, ...]) -> tuple[Effect, ...]:
    """An optional sentence's effects, with those marked by which its player may give something up."""
    if [effect.verb for effect in effects] == ["replace"]:
        return effects  # it buys nothing, so accepting without an Entity gains nothing
    return tuple(replace(effect, giver=_giver(effect)) for effect in effects)


def _giver(effect: Effect) -> Who | None:
    if effect.which:
        who = YOU if effect.which.kind == "this" else effect.which.on
    elif VERBS[effect.verb].loss or (effect.verb == "change" and effect.amount < 0):
        who = effect.who
    else:
        return None
    return who if who in (YOU, WEARER) else None


def _has_secret_cost(effects: tuple[Effect, ...]) -> bool:
    """Whether it takes an Entity in the hand, or may be paid with a card that a fetch finds in the deck."""
    paid = [n for n, effect in enumerate(effects) if effect.giver]
    return any(effects[n].verb == "replace" or any(e.verb == "fetch-from-deck" for e in effects[:n]) for n in paid)


def _constants(sentence: Sentence) -> Iterator[Effect]:
    def refusal(word: str, fault: str) -> Misworded:
        return misworded(word, joined([fault, _HEADINGS]))

    if sentence.optional:
        raise refusal("may", tr("'may' does not fit in a Constant, which is always on."))
    for plain in sentence.effects:
        effect = replace(plain, condition=sentence.condition, sentence=sentence.text, span=sentence.span)
        if not VERBS[effect.verb].lasting:
            word = word_of(effect.verb)
            raise refusal(word, tr("'{word}' happens at one moment, so it cannot be Constant.", word=word))
        if kind := next((who.kind for who in _players(effect) if who.kind in ("chosen", "that")), None):
            raise refusal(kind, tr("'{word}' does not fit in a Constant, which chooses nobody.", word=kind))
        if effect.condition and (word := effect.condition.kind) in ("lead", "trail"):
            raise refusal(word, tr("'{word}' reads Faith, and no Constant may.", word=word))
        yield effect


def _with_choices(effect: Effect) -> Iterator[Effect]:
    """The effect, after an instruction for each choice that it makes."""
    if effect.which and effect.which.kind == "chosen":
        yield Effect("choose-card", which=effect.which)
        effect = replace(effect, which=Which("it"))
    chosen = [who for who in _players(effect) if who.kind == "chosen"]
    if len(chosen) > 1 or (chosen and effect.who == THAT):
        fault = tr("'chosen' stands for one player in a clause. Give the other a sentence of its own.")
        raise misworded("chosen", fault)
    if chosen:
        yield Effect("choose", chosen[0], which=effect.which if effect.verb == "move" else None)
        if effect.who.kind == "chosen":
            effect = replace(effect, who=THAT)
        elif effect.per:
            effect = replace(effect, per=replace(effect.per, who=THAT))
    yield effect


def _bind_choices(program: list[Effect]) -> None:
    """Check that each "that" has a choice before it, and mark the choices that fall on an Entity."""
    choice = -1
    for index, effect in enumerate(program):
        if effect.verb == "choose":
            choice = index
            if effect.who.tag or effect.who.extreme in _BY_FAITH:
                program[index] = replace(effect, who=_among_battlers(effect.who))
        elif THAT in _players(effect) and choice < 0:
            raise misworded("that", tr("'that' points back to a chosen player, and this ability has chosen none."))
        elif effect.who == THAT and VERBS[effect.verb].target not in ("player", "opponent", "contender"):
            chooser = program[choice]
            program[choice] = replace(chooser, who=_among_battlers(chooser.who), at_entity=True)


def _among_battlers(who: Who) -> Who:
    if who.group == "praying":
        raise misworded("praying", tr("'praying' does not fit here: a praying player has no Entity."))
    return replace(who, group=_IN_BATTLE.get(who.group, who.group))


def _players(effect: Effect) -> list[Who]:
    """Every mention of players in the effect."""
    condition = effect.condition
    counts = (effect.per, condition.count if condition else None)
    found = [effect.who, *(count.who for count in counts if count)]
    return found + ([effect.which.on] if effect.which else []) + ([condition.who] if condition else [])


def is_blind(abilities: Abilities) -> bool:
    """Whether a Spell can be cast before the reveal. Paying with Faith would tell of the face-down Entity."""
    paid_in_faith = any(one.verb == "change" and one.giver for ability in abilities for one in ability.program)
    return not paid_in_faith and spares_entities(abilities)


def spares_entities(abilities: Abilities) -> bool:
    """Whether a Spell leaves face-down Entities alone, but for changing their Faith unseen."""
    for effect in (effect for ability in abilities for effect in ability.program):
        if VERBS[effect.verb].face_up:
            return False
        if effect.condition and effect.condition.kind in ("lead", "trail", "tag"):
            return False
        if any(who.tag or who.extreme in _BY_FAITH for who in _players(effect)):
            return False
    return True
