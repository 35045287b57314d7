"""From a card's paragraphs to its abilities, refusing what the rules give no meaning."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Final

from mythtable.core.messages import tr
from mythtable.gods.cards.card import Ability, Grant
from mythtable.gods.cards.language import references
from mythtable.gods.cards.language.deck_words import Listed
from mythtable.gods.cards.language.effort import Effort
from mythtable.gods.cards.language.mentions import picks, terms
from mythtable.gods.cards.language.mistakes import Misworded, gathered, misworded
from mythtable.gods.cards.language.reading import paragraphs
from mythtable.gods.cards.language.references import Memory
from mythtable.gods.cards.programs import constants, hindsight, limits, shorthand
from mythtable.gods.cards.programs.flattening import STOP, Program
from mythtable.gods.cards.statements import (
    ACTIVE,
    CONSTANT,
    INSTEAD,
    ON_PLAY,
    TO_PLAY,
    WHENEVER,
    Cost,
    Effect,
    If,
    May,
    Paragraph,
    Sentence,
)
from mythtable.gods.cards.terms import ACCESSORY, YOU, CardType, Condition, Count, Which, Who

Abilities = tuple[Ability, ...]

_PROCEED: Final = Effect("proceed")
_FAILED: Final = (Condition("did", negated=True), Condition("at-most", count=Count("that-many")))
_FROM_A_PRICE: Final[set[Memory]] = {"many", "card", "cards", "loose", "secret", "it", "roll", "heads"}
# All that a card can say without the rules having to keep track of events.
_PLAIN: Final[dict[type, set[str]]] = {
    Who: {"you", "wearer", "winner", "that", "each", "chosen"},
    Which: {"this", "it", "each", "chosen"},
    Count: {"graveyard", "island", "reserve", "hand", "discards", "accessories", "spells", "players"},
    Condition: {"lead", "trail", "first", "prayed", "tag", "at-least", "at-most"},
    Effect: {
        *("if", "may", "choose", "choose-card", "change", "set", "swap", "silence", "shield", "forbid-spells"),
        *("forbid-accessories", "look-at-hand", "look-at-entity", "destroy-entity", "return-entity", "summon"),
        *("convert", "steal", "kill-on-island", "kill-in-reserve", "revive", "revive-to-reserve", "destroy", "return"),
        *("move", "draw", "discard", "discard-at-random", "fetch-from-deck", "fetch-from-discards", "replace"),
    },
}


def compile_text(
    text: str,
    card_type: CardType,
    tags: Collection[str],
    name: str = "",
    deck: frozenset[Listed] = frozenset(),
    effort: Effort | None = None,
    faith: int = 0,
) -> tuple[Abilities, Abilities | None]:
    """A card's abilities, and those after "As an Accessory" if it says that."""
    own, worn = paragraphs(text, card_type, tags, name, deck, effort)
    hindsight.check(own, gives_faith=card_type == ACCESSORY and faith != 0)
    hindsight.check(worn or (), gives_faith=False)
    return compile_paragraphs(own, card_type), None if worn is None else compile_paragraphs(worn, ACCESSORY)


def compile_paragraphs(written: Iterable[Paragraph], role: CardType) -> Abilities:
    written = tuple(written)
    paid: set[Memory] = set()
    for one in written:
        if one.when == TO_PLAY and not one.events:
            paid |= _left_by_price(shorthand.as_effects(one.cost), set())

    def checked(paragraph: Paragraph) -> Ability:
        limits.check_paragraph(paragraph, role)
        return _ability(paragraph, paid if paragraph.when == ON_PLAY else set())

    return tuple(gathered(checked, written))


def _left_by_price(price: tuple[Effect, ...], known: set[Memory]) -> set[Memory]:
    """What the ability that it pays for can point back to. A player whom the price chose is not handed over."""
    program = Program(known, _ability)
    with suppress(Misworded):  # it is refused where it is laid out
        program.add_price(price)
    left = program.known & _FROM_A_PRICE
    if not any(step.verb == "choose-card" for step in program.steps):
        left.discard("it")
    return left


def _ability(written: Paragraph, known: set[Memory]) -> Ability:
    if written.when == CONSTANT:
        program = tuple(constants.finished(effect, known) for effect in constants.flattened(written))
        ability = Ability(CONSTANT, program)
    else:
        ability = _with_steps(_with_its_test_first(written), known)
    parts = (ability.program, ability.only_if, ability.events, ability.who)
    found = list(terms(parts))
    counted = [one.event.kind for one in found if isinstance(one, Count) and one.event]
    counted += [event.kind for event in ability.events if ability.nth]
    now = [grant.ability for grant in ability.grants if not _waits_for_the_reveal(grant)]
    waits = ability.when in (WHENEVER, INSTEAD) and _costs_faith(ability)
    return replace(
        ability,
        written=written,
        blind=limits.spares_entities(parts) and all(one.blind for one in now) and not waits,
        plain=_has_a_plain_heading(ability) and all(map(_is_plain, found)),
        counted=frozenset(counted),
    )


def _with_its_test_first(written: Paragraph) -> Paragraph:
    """A trigger that is all under one "if" does not fire when that fails, and so loses none of its uses."""
    statements = [one for sentence in written.sentences for one in sentence.statements]
    if written.when != WHENEVER or len(statements) != 1:
        return written
    test = statements[0]
    if not isinstance(test, If) or test.otherwise or any(map(picks, terms(test.condition))):
        return written
    sentences = tuple(replace(one, statements=test.then) for one in written.sentences if one.statements)
    return replace(written, sentences=sentences, only_if=constants.both(written.only_if, test.condition))


def _waits_for_the_reveal(grant: Grant) -> bool:
    """Whether a lasting effect does nothing while this round's Entities are face down."""
    events = grant.ability.events
    later = grant.duration in ("next-round", "until-it-acts")
    # The On Play, Victory and Defeat of Entities all come after the reveal.
    stopped = [one.event if one.verb == "prevent" else None for one in grant.ability.program]
    later |= bool(stopped) and all(one and one.kind == "trigger" for one in stopped)
    return later or (bool(events) and all(event.kind == "battle-start" for event in events))


def _with_steps(written: Paragraph, known: set[Memory]) -> Ability:
    when, cost = written.when, written.cost
    references.check((written.events, written.who), known)
    if any(picks(one) for one in terms((written.events, written.only_if, written.who))):
        fault = tr("Nothing can be chosen there. Say 'a rival', or choose first and say 'that player'.")
        raise misworded("chosen", fault)
    if written.events:
        known = known | references.left_by_events(written.events, when != INSTEAD)
    references.check(written.only_if, known)
    # The three simple costs of an Active ability are paid without a program, unless it refers to them.
    refers = not _FROM_A_PRICE.isdisjoint(set(references.needed(written.sentences)) - {"it"})
    price = shorthand.as_effects(cost) if when != ACTIVE or cost.price or refers or written.who else ()
    if price:
        cost = Cost(uses=cost.uses, period=cost.period)
    separate = when in (ACTIVE, TO_PLAY)
    program = Program(known | _left_by_price(price, known) if price and separate else known, _ability)
    offer, price_at = 0, -1
    for number, sentence in enumerate(written.sentences if separate else _sentences(written, price)):
        if written.optional and when == ACTIVE and number == 0:
            offer = program.add_offer(sentence)
        else:
            program.add_sentence(sentence)
    if price and separate:
        program.add_sentence(Sentence((STOP,) * bool(program.steps)))
        price_at, program.known = len(program.steps), set(known)
        program.add_price(price)
    steps = program.finished()
    return Ability(
        when,
        steps,
        cost,
        tuple(steps[at] for at in program.needs if not _has_a_fallback(steps[at:])),
        offer,
        price_at=price_at,
        only_if=written.only_if if separate or when in (WHENEVER, INSTEAD) else None,
        events=written.events,
        who=written.who,
        nth=written.nth,
        also_moved=written.also_moved,
        grants=tuple(program.grants),
    )


def _has_a_fallback(steps: tuple[Effect, ...]) -> bool:
    """Whether "if you can't" follows the first effect of these, which can then be played without a target."""
    after = next((n for n, one in enumerate(steps) if one.verb not in ("choose", "choose-card")), len(steps)) + 1
    return any(one.verb == "if" and one.condition in _FAILED for one in steps[after : after + 1])


def _sentences(written: Paragraph, price: tuple[Effect, ...]) -> list[Sentence]:
    """Those of an ability that starts by itself, with what its heading offers or asks made part of them."""
    found = list(written.sentences)
    if not found:
        return found
    first = found[0].statements
    if written.optional:
        first = (May(first),)
    if price:
        first = (May(price, (_PROCEED, STOP) if written.when == INSTEAD else (STOP,)), *first)
    if written.only_if and written.when not in (WHENEVER, INSTEAD):
        first = (If(written.only_if, (), (STOP,)), *first)
    if written.when == INSTEAD and not shorthand.has_effect(written.sentences, "proceed"):
        last = first[-1] if first else None
        if isinstance(last, May | If) and not last.otherwise and len(first) == 1 + bool(price):
            first = (*first[:-1], replace(last, otherwise=(_PROCEED, STOP)))
    return [replace(found[0], statements=first), *found[1:]]


def _has_a_plain_heading(ability: Ability) -> bool:
    special = ability.only_if or ability.who or ability.cost.period != "round"
    return not special and ability.when not in (WHENEVER, INSTEAD, TO_PLAY)


def _is_plain(term: object) -> bool:
    match term:
        case Effect():
            return term.verb in _PLAIN[Effect] and (term.verb != "may" or term.who == YOU)
        case Who():
            return term.kind in _PLAIN[Who] and not term.other
        case Which():
            return term.kind in _PLAIN[Which] and not term.other and term.role == ACCESSORY
        case Count() | Condition():
            return term.kind in _PLAIN[type(term)]
    return True


def is_blind(abilities: Abilities) -> bool:
    """Whether a Spell can be cast before the reveal. Paying with Faith would tell of the face-down Entity."""
    return all(ability.blind and not _costs_faith(ability) for ability in abilities)


def _costs_faith(ability: Ability) -> bool:
    return any(one.verb == "change" and one.giver for one in ability.program)
