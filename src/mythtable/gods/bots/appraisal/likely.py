"""An ability as a flat list of simple effects, each with how often it is likely to happen.

Branches, offers, modes, dice, triggers and lasting effects all come down to weights, and each verb to the nearest of
the few that the bots have a value for. So `adept` and `master` read every card in the same few terms.
"""

from functools import lru_cache
from typing import Final, assert_never

from mythtable.gods.bots.appraisal import guesses
from mythtable.gods.bots.appraisal.simple_effects import Aim, Likely, Naming, simplified, undone
from mythtable.gods.cards.card import BITS, Ability, Face
from mythtable.gods.cards.programs.shorthand import as_effects
from mythtable.gods.cards.statements import (
    ACTIVE,
    DEFEAT,
    INSTEAD,
    ROUND_END,
    TO_PLAY,
    VICTORY,
    WHENEVER,
    WHOLE_HAND,
    Effect,
    ForEach,
    If,
    Lasting,
    May,
    Modes,
    Paragraph,
    Repeat,
    Statements,
    Timing,
)
from mythtable.gods.cards.terms import Condition, CountKind, Event, Who
from mythtable.gods.cards.verbs import VERBS, gives_a_number
from mythtable.gods.rules.reading.counts import LARGEST_AMOUNT

_USUAL_DIE: Final = (1, 2, 3)
_MOST_REPEATS: Final = 20.0
_ENHANCING: Final = BITS["boost"] | BITS["multiply"] | BITS["grant-tag"]
_PAYS: Final = 0.75  # how often another player can take the way out that suits them


class Reading:
    """One ability. A trigger that waits for the round's result has the timing of a Victory or a Defeat."""

    def __init__(self, ability: Ability, effects: list[Likely]) -> None:
        self.ability: Final = ability
        self.when: Final = _timing(ability.when, ability.events)
        self.effects: Final = effects
        self.provoked: Final = any(event.who.kind != "you" for event in ability.events)  # not only by its own player
        self.counters: Final = sum([one.amount for one in ability.program if one.verb == "remove-counters"])


@lru_cache(maxsize=4096)
def readings(face: Face) -> list[Reading]:
    """Of each ability. It is read twice if it adds counters, since what they do depends on how many there will be."""
    reader = _Reader(0.0)
    found = [Reading(ability, reader.ability(ability)) for ability in face.abilities]
    counters = sum([one.weight * one.amount for read in found for one in read.effects if one.verb == "add-counters"])
    if not counters:
        return found
    reader = _Reader(counters)
    return [Reading(ability, reader.ability(ability)) for ability in face.abilities]


@lru_cache(maxsize=4096)
def prepares(face: Face) -> bool:
    """Whether it pays through later plays, and so must come before them."""
    faces = [face, *[one for grants in face.lasting for one in grants]]
    return any(one.triggers or one.replacements or one.kinds & _ENHANCING for one in faces)


def _timing(when: Timing, events: tuple[Event, ...]) -> Timing:
    for event in events:
        own = event.who.kind in ("you", "wearer") or (event.which is not None and event.which.kind == "this")
        if event.kind in ("victor", "collect"):
            return VICTORY if own else ROUND_END if event.who.group in ("player", "battler") else DEFEAT
        if event.kind == "defeated" and own and when == WHENEVER:
            return DEFEAT
        if event.kind in ("round-end", "tie"):
            return ROUND_END
    return when


def _scaled(effects: list[Likely], weight: float) -> list[Likely]:
    for one in effects:
        one.weight *= weight
    return effects


def _worth(effects: list[Likely]) -> float:
    return sum([one.rough_worth() for one in effects])


class _Reader:
    def __init__(self, counters: float) -> None:
        self._counters: Final = counters
        self._memory = guesses.Remembered(counters)
        self._naming = Naming()
        self._event: Event | None = None  # that is being replaced

    def ability(self, ability: Ability) -> list[Likely]:
        """The simple costs of an Active ability are left to the caller, and so is the chance of its timing."""
        self._memory, self._naming = guesses.Remembered(self._counters), Naming()
        written = ability.written
        assert written is not None
        return self._paragraph(written, ability.when != ACTIVE or ability.price_at >= 0)

    def _paragraph(self, paragraph: Paragraph, priced: bool) -> list[Likely]:
        when, events = paragraph.when, paragraph.events
        price: Statements = as_effects(paragraph.cost) if priced else ()
        body: Statements = tuple([one for sentence in paragraph.sentences for one in sentence.statements])
        if events:
            self._naming.hear(events[0])
            self._memory.many = 2.0 if events[0].together or when == INSTEAD else 1.0
        if when == TO_PLAY:
            self._naming.you = self._naming.that if events else "you"  # whoever plays the card pays
            return self._statements(price)
        self._event = events[0] if when == INSTEAD else None
        stopped = undone(events[0], self._naming, self._memory.many) if when == INSTEAD else []
        found = self._statements((*price, *body)) + stopped
        if when != ACTIVE and (price or paragraph.optional) and _worth(found) < 0:
            return []
        if paragraph.only_if is not None:
            self._under(found, paragraph.only_if, True)
        needed = sum([one.amount for one in paragraph.cost.price if one.verb == "remove-counters"])
        if needed:
            _scaled(found, min(1.0, max(0.5, self._counters) / needed))
        if not events:
            return found
        is_own_defeat = _timing(when, events) == DEFEAT
        return _scaled(found, 1.0 if is_own_defeat else guesses.firings(paragraph))

    def _statements(self, statements: Statements) -> list[Likely]:
        found: list[Likely] = []
        for one in statements:
            if isinstance(one, Effect):
                found += self._effect(one)
            elif isinstance(one, If):
                found += self._if(one)
            elif isinstance(one, May):
                found += self._offer(one)
            elif isinstance(one, Modes):
                found += self._modes(one)
            elif isinstance(one, ForEach):
                self._naming.that = self._naming.aim(one.who)
                found += self._statements(one.body)
            elif isinstance(one, Repeat):
                times = min(_MOST_REPEATS, guesses.count(one.times, self._memory))
                found += _scaled(self._statements(one.body), times)
            elif isinstance(one, Lasting):
                found += self._lasting(one)
            else:
                assert_never(one)
        return found

    def _effect(self, effect: Effect) -> list[Likely]:
        memory, verb = self._memory, effect.verb
        if verb == "roll-die" or verb == "roll-follower-die":
            memory.faces = tuple(range(1, effect.amount + 1)) if verb == "roll-die" else _USUAL_DIE
            memory.many = sum(memory.faces) / len(memory.faces)
            return []
        if verb == "keep-roll" and effect.per is not None:
            memory.faces = _of_two_dice(effect.per.kind, memory.faces)
            memory.many = sum(memory.faces) / len(memory.faces)
            return []
        amount = _amount(effect, memory)
        if verb == "proceed" and self._event is not None:
            return _scaled(undone(self._event, self._naming, amount or memory.many), -1.0)
        found = simplified(effect, amount, self._naming)
        if effect.condition is not None:
            self._under(found, effect.condition, True)
        if gives_a_number(verb) or verb == "choose-number":
            memory.many = abs(amount) or 1.5
        if VERBS[verb].family is not None:
            memory.did = 0.6 if effect.sort.tag or effect.sort.name else 0.9
        return found

    def _if(self, statement: If) -> list[Likely]:
        condition, memory = statement.condition, self._memory
        chance, many, did = guesses.chance(condition, memory), memory.many, memory.did
        found = self._under(self._statements(statement.then), condition, True, chance)
        memory.many = many
        found += self._under(self._statements(statement.otherwise), condition, False, chance)
        memory.did = did if condition.kind == "did" else chance
        return found

    def _under(self, effects: list[Likely], condition: Condition, holds: bool, chance: float = -1.0) -> list[Likely]:
        if guesses.can_be_read(condition):
            for one in effects:
                (one.only_if if holds else one.unless).append(condition)
            return effects
        chance = guesses.chance(condition, self._memory) if chance < 0 else chance
        return _scaled(effects, chance if holds else 1 - chance)

    def _offer(self, offer: May) -> list[Likely]:
        """Each player takes it if it suits them. A lone cost buys whatever "if you do" goes on to give."""
        chooser = self._chooser(offer.who)
        taken, declined = self._statements(offer.then), self._statements(offer.otherwise)
        gain = _worth(taken) - _worth(declined)
        if gain < 0 and not offer.otherwise and all(one.rough_worth() <= 0 for one in taken):
            chance = 0.7 if chooser == "you" else _PAYS
        elif chooser == "you":
            chance = 1.0 if gain >= 0 else 0.0
        else:
            chance = _PAYS if gain <= 0 else 1 - _PAYS if offer.otherwise else 0.5
        self._memory.did = chance
        return _scaled(taken, chance) + _scaled(declined, 1 - chance)

    def _chooser(self, who: Who) -> Aim:
        aim = self._naming.aim(who)
        if who.kind == "each":
            self._naming.that = aim
        return "you" if aim == "wearer" else aim

    def _modes(self, modes: Modes) -> list[Likely]:
        own = self._chooser(modes.who) == "you"
        options = [self._statements(option.statements) for option in modes.options]
        if modes.at_random:
            return _scaled([one for option in options for one in option], min(1.0, modes.most / len(options)))
        options.sort(key=_worth, reverse=own)
        return [
            one
            for rank, option in enumerate(options[: modes.most])
            for one in option
            if rank < modes.least or (_worth(option) > 0) == own
        ]

    def _lasting(self, lasting: Lasting) -> list[Likely]:
        found: list[Likely] = []
        replaced, duration = self._event, lasting.duration
        for later in (False, True) if duration == "both-rounds" else (duration in ("next-round", "until-it-acts"),):
            for paragraph in lasting.paragraphs:
                when = _timing(paragraph.when, paragraph.events)
                effects = _scaled(self._paragraph(paragraph, True), 0.5 if when in (VICTORY, DEFEAT) else 1.0)
                for one in effects:
                    one.later = one.later or later
                found += effects
        self._event = replaced
        return found


def _of_two_dice(kind: CountKind, faces: tuple[int, ...]) -> tuple[int, ...]:
    """What is kept of each pair of rolls. A player who may keep either takes the higher."""
    return tuple(
        [a + b if kind == "sum" else min(a, b) if kind == "least" else max(a, b) for a in faces for b in faces]
    )


def _amount(effect: Effect, memory: guesses.Remembered) -> float:
    """With "all" or "up to", as many as there usually are."""
    if effect.per is not None:
        cap = float(LARGEST_AMOUNT if effect.cap is None else effect.cap)
        return max(-cap, min(cap, effect.amount * guesses.count(effect.per, memory)))
    if effect.amount == WHOLE_HAND and effect.verb != "change":
        return max(1.0, memory.many - 1) if effect.source in ("those", "picked") else 2.0 if effect.up_to else 3.0
    return effect.amount
