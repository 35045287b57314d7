"""From statements to a program: a row of instructions, some of which jump to their `skip_to`.

If        if, then..., jump, otherwise...
May       may, then..., jump, otherwise...
ForEach   for-each, next-player, body..., jump back
Repeat    repeat, next-time, body..., jump back
Modes     modes, choose-option, and for each option: option, body..., jump back
Lasting   last
a price   costs..., paid, unpaid
"""

from collections.abc import Callable
from dataclasses import replace
from itertools import zip_longest
from typing import Final, assert_never

from mythtable.core.messages import tr
from mythtable.gods.cards.card import Ability, Grant
from mythtable.gods.cards.language import references
from mythtable.gods.cards.language.mentions import rewritten, says_them, terms
from mythtable.gods.cards.language.mistakes import misworded
from mythtable.gods.cards.language.references import Memory
from mythtable.gods.cards.programs import choices, constants, limits, next_round, shorthand
from mythtable.gods.cards.statements import (
    CONSTANT,
    OF_LOSSES,
    ON_PLAY,
    Duration,
    Effect,
    ForEach,
    If,
    Lasting,
    May,
    Modes,
    Paragraph,
    Repeat,
    Sentence,
    Statements,
)
from mythtable.gods.cards.terms import ANY_CARD, THAT, THEM, YOU, Who

STOP: Final = Effect("jump", skip_to=-1)  # to the end of the program
_DEEPEST_LOOP: Final = 2
_MOST_UNROLLED: Final = 5
_SLOTS_OF_A_LOOP: Final = 4
_WITH_SLOTS: Final = ("for-each", "next-player", "repeat", "next-time", "modes", "choose-option", "may")
_MOST_PLAYERS: Final = 5
_OF_THE_TABLE: Final[set[Memory]] = {"that", "it"}  # all else is not known until the ability has run that far
_OF_ANY_BRANCH: Final[set[Memory]] = {"did", "secret"}
_FORGOTTEN: Final[set[Memory]] = {"cards", "loose", "secret", "event", "results"}  # by a lasting effect

Compile = Callable[[Paragraph, set[Memory]], Ability]


class Program:
    """One ability's instructions, as they are laid out. `known` is what the ability could remember so far."""

    def __init__(self, known: set[Memory], compile_lasting: Compile) -> None:
        self.steps: list[Effect] = []
        self.needs: list[int] = []
        self.grants: list[Grant] = []
        self.known = set(known)
        self._compile = compile_lasting
        self._sentence = Sentence(())
        self._choices: list[int] = []  # of players, or -1 where a loop names that player
        self._slots = 0
        self._has_one_card = False  # the last to be dealt with was a single card, which all saw go to a hand
        self._loops = 0
        self._guards = 0  # how many conditions, offers or loops stand over what comes next
        self._payer: Who | None = None
        self._is_price = False
        self._payable: list[int] = []  # the instructions of the payer's offer

    def add_sentence(self, sentence: Sentence) -> None:
        outer, self._sentence = self._sentence, sentence if sentence.text else self._sentence
        self._add(sentence.statements)
        self._sentence = outer

    def add_offer(self, sentence: Sentence) -> int:
        """The sentence of "Once per round, you may", for which the use itself accepts. Returns its end, if it costs."""
        self._sentence = sentence
        return len(self.steps) if self._add_paid(sentence.statements, YOU, bargain=False) else 0

    def add_price(self, price: tuple[Effect, ...]) -> None:
        """It runs as a program of its own, before the ability that it pays for."""
        self._is_price, self._guards, self._choices = True, 1, []
        self._add_paid(price, YOU, bargain=True, after=(Effect("paid", skip_to=-1),))
        self._emit(Effect("unpaid"))

    def finished(self) -> tuple[Effect, ...]:
        steps = self.steps
        if any(one.verb == "note-result" for one in steps):  # each seat's is kept in the slot of its number
            steps = [replace(one, slot=one.slot + _MOST_PLAYERS) if one.verb in _WITH_SLOTS else one for one in steps]
        return tuple(replace(one, skip_to=len(steps)) if one.skip_to < 0 else one for one in steps)

    def _emit(self, effect: Effect) -> int:
        limits.check_instruction(effect)
        references.check(effect, self.known)
        if "secret" in self.known and (showing := references.showing(effect)):
            self._emit(showing)
        self.known |= references.left_by(effect)
        if "card" in references.left_by(effect):
            self._has_one_card = _takes_one_card(effect)
        self._bind(effect)
        if effect.verb == "choose":
            self._choices.append(len(self.steps))
            if effect.who.as_entity:
                effect = replace(effect, who=choices.among_battlers(effect.who), at_entity=True)
        self.steps.append(replace(effect, sentence=self._sentence.text, span=self._sentence.span))
        return len(self.steps) - 1

    def _bind(self, effect: Effect) -> None:
        """Mark the choices that this effect makes fall on an Entity."""
        for chosen, at in zip((THAT, choices.FORMER), reversed(self._choices), strict=False):
            if at >= 0 and effect.verb != "choose" and choices.falls_on_the_entity(effect, chosen):
                choice = self.steps[at]
                self.steps[at] = replace(choice, who=choices.among_battlers(choice.who), at_entity=True)

    def _land(self, *jumps: int) -> None:
        for at in jumps:
            self.steps[at] = replace(self.steps[at], skip_to=len(self.steps))

    def _add(self, statements: Statements) -> None:
        for one, following in zip_longest(statements, statements[1:]):
            if longer := shorthand.spelled_out(one):
                self._add(longer)
                continue
            match one:
                case Effect():
                    self._add_effect(one)
                case If():
                    self._add_if(one)
                case May():
                    outer, self._is_price = self._is_price, self._is_price or shorthand.buys(one, following)
                    self._add_may(one)
                    self._is_price = outer
                case Modes():
                    self._add_modes(one)
                case ForEach():
                    self._add_for_each(one)
                case Repeat():
                    self._add_repeat(one)
                case Lasting():
                    self._add_lasting(one)
                case _:
                    assert_never(one)

    def _add_guarded(self, statements: Statements) -> None:
        self._guards += 1
        self._add(statements)
        self._guards -= 1

    def _add_effect(self, effect: Effect) -> None:
        if (payer := self._payer) and effect.verb not in ("choose", "choose-card", "jump"):
            giver = payer if self._is_price else shorthand.giver(effect, payer)
            effect = replace(effect, giver=giver, payer=payer if giver else YOU)
        made, effect = choices.lifted(effect)
        if says_them(effect.per) and effect.who.kind not in ("you", "them"):
            effect = replace(effect, personal=True)
        for step in (*made, effect):
            at = self._emit(step)
            if payer and step.verb != "jump":
                self._payable.append(at)
            if not self._guards and self._is_needed(step):
                self.needs.append(at)

    def _is_needed(self, step: Effect) -> bool:
        """Whether the ability can be played only if this has a target."""
        if step.verb not in ("choose", "choose-card"):
            return step.verb == "replace"
        picked = step.who if step.verb == "choose" or step.which is None else step.which
        return picked.kind == "chosen" and not picked.chooser and set(references.needed(step)) <= _OF_THE_TABLE

    def _chosen(self, who: Who) -> Who:
        made, who = choices.lifted(who)
        for choice in made:
            self._add_effect(choice)
        return who

    def _add_if(self, statement: If) -> None:
        test = self._emit(Effect("if", condition=statement.condition))
        before = set(self.known)
        self._add_guarded(statement.then)
        self._add_otherwise(statement.otherwise, [test], before)

    def _add_alternative(
        self, statements: Statements, before: set[Memory], price: Statements = (), payer: Who = YOU
    ) -> None:
        """It cannot point back to what only another branch has chosen or done."""
        others = self.known
        self.known = before | (others & _OF_ANY_BRANCH)
        self._guards += 1
        self._add_paid(price, payer, bargain=True)
        self._guards -= 1
        self._add_guarded(statements)
        self.known |= others

    def _add_otherwise(self, statements: Statements, jumps: list[int], before: set[Memory]) -> None:
        past = [self._emit(Effect("jump"))] if statements else []
        self._land(*jumps)
        self._add_alternative(statements, before)
        self._land(*past)

    def _add_may(self, statement: May) -> None:
        who = self._chosen(statement.who)
        may = self._emit(Effect("may", who))
        before = set(self.known)
        self._guards += 1
        payable = self._add_paid(statement.then, YOU if who == YOU else THEM, bool(statement.otherwise))
        self._guards -= 1
        self.steps[may] = replace(self.steps[may], secret=_has_secret_cost([self.steps[at] for at in payable]))
        self._add_otherwise(statement.otherwise, [may, *payable], before)

    def _add_paid(self, body: Statements, payer: Who, bargain: bool, after: tuple[Effect, ...] = ()) -> list[int]:
        """Returns its instructions if any is a cost. They then skip to where it ends."""
        outer = self._payer, self._payable
        # A lone "replace" buys nothing, so accepting without an Entity gains nothing.
        free = not bargain and [isinstance(one, Effect) and one.verb for one in body] == ["replace"]
        self._payer, self._payable = None if free else payer, []
        self._add(body)
        payable = self._payable if any(self.steps[at].giver for at in self._payable) else []
        self._payer, self._payable = outer
        for effect in after:
            self._emit(effect)
        self._land(*payable)
        return payable

    def _add_modes(self, modes: Modes) -> None:
        who, slot = self._chosen(modes.who), self._slots
        self._slots += 1
        self._emit(Effect("modes", slot=slot))
        losses = shorthand.binding_losses(modes, who)
        name = OF_LOSSES * bool(losses)
        asking = self._emit(
            Effect("choose-option", who, modes.most, cap=modes.least, at_random=modes.at_random, slot=slot, name=name)
        )
        outer, before = self._sentence, set(self.known)
        for option in modes.options:
            self._sentence = option if option.text else outer
            start = self._emit(Effect("option", name=OF_LOSSES * (option in losses)))
            price = () if modes.at_random or self._payer else shorthand.price_of(option)
            known = before if modes.most == 1 else self.known
            self._add_alternative(option.statements[len(price) :], known, price, YOU if who == YOU else THEM)
            self._emit(Effect("jump", skip_to=asking))
            self._land(start)
        self._sentence = outer
        self._land(asking)

    def _add_for_each(self, loop: ForEach) -> None:
        who, before = self._chosen(loop.who), self._choices
        self._choices = [-1, -1]
        self._add_loop(Effect("for-each", who), Effect("next-player"), loop.body)
        self._choices = before

    def _add_repeat(self, loop: Repeat) -> None:
        if self._payer and not loop.up_to and loop.times.kind == "number" and loop.times.value <= _MOST_UNROLLED:
            self._add(loop.body * loop.times.value)  # so that each time can be a cost
            return
        made, times = choices.lifted(loop.times)
        self._add(tuple(made))
        slot, start = self._slots, len(self.steps)
        self._add_loop(Effect("repeat", amount=1, per=times), Effect("next-time"), loop.body)
        if loop.up_to:
            offer = next(at for at in range(start, len(self.steps)) if self.steps[at].verb == "may")
            self.steps[offer] = replace(self.steps[offer], up_to=True, slot=slot)

    def _add_loop(self, start: Effect, onward: Effect, body: Statements) -> None:
        if self._loops == _DEEPEST_LOOP:
            raise misworded("each", tr("This repeats within too many other repeats. Split it into sentences."))
        slot, payer = self._slots, self._payer
        self._slots, self._payer, self._loops = slot + _SLOTS_OF_A_LOOP, None, self._loops + 1
        self._emit(replace(start, slot=slot))
        again = self._emit(replace(onward, slot=slot))
        self._add_guarded(body)
        self._emit(Effect("jump", skip_to=again))
        self._land(again)
        self._has_one_card = False
        self._payer, self._loops = payer, self._loops - 1

    def _add_lasting(self, lasting: Lasting) -> None:
        if lasting.duration in ("next-round", "until-it-acts") and any(one.verb == "choose-card" for one in self.steps):
            next_round.check_chosen_card(lasting)
        for paragraph in lasting.paragraphs:
            if paragraph.when == ON_PLAY:
                raise misworded(ON_PLAY, tr("'On Play' happens at one moment, so it cannot last."))
            if paragraph.when != CONSTANT:
                made, (events, who) = choices.lifted((paragraph.events, paragraph.who))
                self._add(tuple(made))
                waiting, last = replace(paragraph, events=events, who=who), Effect("last")
                if lasting.duration == "next-round" and next_round.opens_the_round(waiting):
                    waiting, last = next_round.at_its_start(waiting)
                self._begin(lasting.duration, waiting, last)
                continue
            for effect in constants.flattened(paragraph):
                self._add_lasting_effect(lasting.duration, effect)

    def _add_lasting_effect(self, duration: Duration, effect: Effect) -> None:
        if effect.event and effect.event.same_card and not self._has_one_card:
            raise misworded("it", tr("Only one card that has just been fetched or returned can be forbidden so."))
        if effect.verb == "floor" and duration in ("next-round", "both-rounds"):
            raise misworded("below", tr("Faith is hidden when the next round starts. Let this hold for this round."))
        made, effect = choices.lifted(effect)
        self._add(tuple(made))
        holders = [one for one in terms(effect) if isinstance(one, Who) and one.kind in ("owner", "host")]
        if holders and duration not in ("turn", "round") and THAT not in terms(effect):
            # The card will have gone, so its player is remembered instead.
            held = Paragraph(CONSTANT, (Sentence((rewritten(effect, holders[0], THAT),)),))
            self._add_for_each(ForEach(holders[0], (Lasting(duration, (held,)),)))
            return
        if duration != "next-round":
            self._bind(effect)
        else:
            who, event, condition = next_round.looking_back((effect.who, effect.event, effect.condition))
            effect = replace(effect, who=who, event=event, condition=condition)
        last = Effect("last")
        if (
            effect.per
            and not says_them(effect.per)
            and (duration != "next-round" or next_round.is_of_this_round(effect.per))
        ):
            # Its number is fixed as it begins, and remembered as "that many".
            last = Effect("last", amount=abs(effect.amount), per=effect.per, cap=effect.cap)
            effect = replace(effect, amount=-1 if effect.amount < 0 else 1, per=shorthand.THAT_MANY, cap=None)
        sentence = Sentence((effect,), self._sentence.text, self._sentence.span)
        self._begin(duration, Paragraph(CONSTANT, (sentence,)), last)

    def _begin(self, duration: Duration, paragraph: Paragraph, last: Effect) -> None:
        known: set[Memory] = self.known - _FORGOTTEN | ({"many"} if last.per else set())
        self._emit(replace(last, slot=len(self.grants)))
        self.grants.append(Grant(duration, self._compile(paragraph, known)))


def _takes_one_card(effect: Effect) -> bool:
    if effect.verb in ("return", "return-entity"):
        several = effect.who.kind in ("each", "those") or (effect.which is not None and effect.which.kind == "each")
        return not several and effect.destination in ("", "hand")
    return effect.verb in ("fetch-from-deck", "fetch-from-discards")


def _has_secret_cost(steps: list[Effect]) -> bool:
    """Whether it takes a kind of hidden card, or may be paid with a card that is found in the deck or the hand."""
    for at, step in enumerate(steps):
        from_hands = any(one.verb == "discard" or one.source == "hand" for one in steps[:at])
        in_the_open = step.source == "this" or (step.source == "discards" and not from_hands)
        picky = step.verb == "replace" or (step.sort != ANY_CARD and not in_the_open)
        if step.giver and (picky or any(one.verb == "fetch-from-deck" or one.source == "deck" for one in steps[:at])):
            return True
    return False
