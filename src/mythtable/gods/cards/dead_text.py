"""Text that can never do anything. A sheet is refused for it; a deck that was stored with it still plays."""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from itertools import takewhile
from typing import Final, NamedTuple, assert_never

from mythtable.core.errors import Mistake
from mythtable.core.messages import joined, tr
from mythtable.core.words import quote
from mythtable.gods.cards import situations
from mythtable.gods.cards.card import Card
from mythtable.gods.cards.compiler import Abilities, is_blind
from mythtable.gods.cards.situations import ANYBODY, Situation, bounds, could_act, could_be, meant, parts_of
from mythtable.gods.cards.statements import (
    ACTIVE,
    AFTER_THE_BATTLE,
    CONSTANT,
    DEFEAT,
    INSTEAD,
    ON_PLAY,
    TO_PLAY,
    VICTORY,
    WHENEVER,
    Effect,
    ForEach,
    If,
    Lasting,
    May,
    Modes,
    Paragraph,
    Repeat,
    Sentence,
    Statement,
)
from mythtable.gods.cards.terms import (
    ACCESSORY,
    ANY_CARD,
    ENTITY,
    SPELL,
    YOU,
    CardType,
    Condition,
    Count,
    Event,
    Sort,
    Which,
    Who,
)
from mythtable.gods.cards.verbs import VERBS, word_of

_MOST_SITUATIONS: Final = 2000  # beyond them a card is too tangled to follow, and the rest of it is trusted
_LATE_EVENTS: Final = ("tie", "collect", "round-end")
_OF_FAITH: Final = ("change", "set", "swap", "cleanse", "boost", "multiply", "floor", "ceiling")

Now = set[Situation]  # none where nothing is known, or where an earlier condition is at fault


def in_card(printed: Card) -> list[Mistake]:
    worn = printed.worn if printed.type == ENTITY else None
    return in_text(printed.text, printed.type, printed.face.abilities, worn.abilities if worn else None)


@lru_cache(maxsize=4096)
def in_text(text: str, card_type: CardType, abilities: Abilities, as_accessory: Abilities | None) -> list[Mistake]:
    """A mistake for each sentence with a part that can never act, with its cause and a way to mend it."""
    found: dict[tuple[int, int], str] = {}
    for role, face in ((card_type, abilities), (ACCESSORY, as_accessory or ())):
        written = {id(ability.written): ability.written for ability in face if ability.written}
        nested = {id(part) for one in written.values() for part in parts_of(one.sentences)}
        paragraphs = tuple(one for key, one in written.items() if key not in nested)
        for span, cause in causes(role, paragraphs, role == SPELL and is_blind(face)):
            found.setdefault(span, cause)
    return [Mistake(cause, word=text[slice(*span)], span=span, cell=text) for span, cause in found.items()]


def causes(role: CardType, paragraphs: tuple[Paragraph, ...], blind: bool) -> list[tuple[tuple[int, int], str]]:
    """The span of each sentence with a part that can never act, and why."""
    reading = _Reading(role, paragraphs, blind)
    with suppress(_Tangled):
        reading.read()
    return reading.found


class _Tangled(Exception):
    pass


class _Place(NamedTuple):
    """Where in the text a statement stands."""

    paragraph: Paragraph
    sentence: Sentence
    late: bool  # it acts after the battle
    trial: bool = False  # only to learn what a loop could lead to


class _Reading:
    """Follows a card's text through every situation that it could meet."""

    def __init__(self, role: CardType, paragraphs: tuple[Paragraph, ...], blind: bool) -> None:
        self.role, self.paragraphs, self.blind = role, paragraphs, blind
        self.found: list[tuple[tuple[int, int], str]] = []
        # A card that prevents or replaces events may undo its own effects.
        self.undoes = any(
            (isinstance(part, Paragraph) and part.when == INSTEAD) or (isinstance(part, Effect) and part.event)
            for part in parts_of(paragraphs)
        )

    def read(self) -> None:
        played: Now = set()  # what one On Play leaves to the next
        for paragraph in self.paragraphs:
            self.check_when_it_is_played(paragraph)
            now = set() if paragraph.who else set(situations.at_the_start(self.role, paragraph.when, self.blind))
            if paragraph.when == ON_PLAY:
                now |= {at._replace(that=ANYBODY, sides=0) for at in played if at.in_play}
            elif paragraph.when == WHENEVER:
                now = {at for at in now if any(situations.could_follow(at, event) for event in paragraph.events)}
            now = self.paragraph(paragraph, now, False, self.too_late_for(self.blind, self.role == ENTITY))
            if paragraph.when == ON_PLAY:
                played = now

    def check_when_it_is_played(self, paragraph: Paragraph) -> None:
        early = Condition("before-reveal")
        if paragraph.when == TO_PLAY and paragraph.only_if == early and self.role != ENTITY and not self.blind:
            spans = [sentence.span for one in self.paragraphs for sentence in one.sentences]
            self.found += [(span, _about_a_condition(early, paragraph)) for span in spans[:1]]

    @staticmethod
    def too_late_for(blind: bool, revealed: bool) -> Callable[[Event], bool]:
        """Which events are over before an ability is in play. An Entity's is in play once it is `revealed`."""

        def is_over(event: Event) -> bool:
            if event.kind in ("pray", "enter-battle"):
                return not blind or event.who == YOU
            return event.kind == "round-start" or (event.kind == "battle-start" and not blind and not revealed)

        return is_over

    def paragraph(self, paragraph: Paragraph, now: Now, late: bool, is_over: Callable[[Event], bool]) -> Now:
        if not paragraph.sentences:
            return now
        events = paragraph.events
        late = late or paragraph.when in AFTER_THE_BATTLE
        late = late or (paragraph.when == WHENEVER and all(event.kind in _LATE_EVENTS for event in events))
        first = _Place(paragraph, paragraph.sentences[0], late)
        banned = [one.event for one in parts_of(paragraph) if isinstance(one, Effect) and one.verb == "prevent"]
        at_once = paragraph.when == CONSTANT and not any(isinstance(one, Lasting) for one in parts_of(paragraph))
        if at_once and banned and all(event and is_over(event) for event in banned):
            events = tuple(filter(None, banned))
        if events and all(map(is_over, events)):
            fault = tr("{text} never acts, since what it waits for is over before it is in play.", text=_named(first))
            self.blame(first, joined([fault, tr("Use 'On Play:', or give it an effect for the next round.")]))
        if paragraph.only_if and paragraph.when in (ACTIVE, WHENEVER):
            now = self.holding(paragraph.only_if, now, first)
        if paragraph.cost.spend:
            now = set(map(situations.without_the_card, now))
        now = self.statements(paragraph.cost.price, now, first._replace(trial=True))
        for sentence in paragraph.sentences:
            then = self.statements(sentence.statements, now, first._replace(sentence=sentence))
            now = now if paragraph.when == CONSTANT else then
        return now

    def blame(self, place: _Place, cause: str) -> None:
        if cause and not place.trial:
            self.found.append((place.sentence.span, cause))

    def statements(self, statements: tuple[Statement, ...], now: Now, place: _Place) -> Now:
        for statement in statements:
            now = self.statement(statement, now, place)
            if len(now) > _MOST_SITUATIONS:
                raise _Tangled
        return now

    def statement(self, statement: Statement, now: Now, place: _Place) -> Now:
        if isinstance(statement, Effect):
            return self.effect(statement, now, place)
        if isinstance(statement, Lasting):
            self.lasting(statement, place)
        if situations.changes_that(statement):
            now = {at._replace(that=ANYBODY) for at in now}
        match statement:
            case If(condition, then, otherwise):
                failing = {at for at in now if could_be(at, condition, False)}
                holding = self.holding(condition, now, place)
                return self.statements(then, holding, place) | self.statements(otherwise, failing, place)
            case May(then, otherwise):
                return self.statements(then, now, place) | self.statements(otherwise, now, place)
            case Modes(options):
                places = [place._replace(sentence=one) if one.text else place for one in options]
                parts = [(one.statements, own) for one, own in zip(options, places, strict=True)]
                return self.in_any_order(parts, now) if statement.most > 1 else self.any_one(parts, now)
            case ForEach(_, body):
                return self.in_any_order([(body, place)], now)
            case Repeat(times, body):
                if now and not any(bounds(at, times)[1] for at in now):
                    self.blame(place, _comes_to_nothing(_named(place)))
                return self.in_any_order([(body, place)], now)
            case Lasting():
                return now
            case _:
                assert_never(statement)

    def any_one(self, parts: list[tuple[tuple[Statement, ...], _Place]], now: Now) -> Now:
        return now.union(*(self.statements(body, now, place) for body, place in parts))

    def in_any_order(self, parts: list[tuple[tuple[Statement, ...], _Place]], now: Now) -> Now:
        fresh = now
        while fresh:
            then = self.any_one([(body, place._replace(trial=True)) for body, place in parts], fresh)
            fresh = {at._replace(that=ANYBODY) for at in then} - now
            now = now | fresh
        return self.any_one(parts, now)

    def lasting(self, lasting: Lasting, place: _Place) -> None:
        """Its abilities go on apart from their card, so the round may then stand in any way."""
        if place.trial:
            return
        ends_now = lasting.duration in ("turn", "round")
        early = self.role == ENTITY and place.paragraph.when != ACTIVE
        is_over = self.too_late_for(self.blind, early) if ends_now else lambda _: False
        start = len(self.found)
        for paragraph in lasting.paragraphs:
            self.paragraph(paragraph, set(), place.late and ends_now, is_over)
        self.found[start:] = [(span if any(span) else place.sentence.span, why) for span, why in self.found[start:]]

    def holding(self, condition: Condition, now: Now, place: _Place) -> Now:
        then = {at for at in now if could_be(at, condition, True)}
        if now and not then:
            text, when = _named(place), place.paragraph.when
            fault = tr("{text} has a condition that never holds under '{heading}:'.", text=text, heading=when)
            self.blame(place, joined([fault, _about_a_condition(condition, place.paragraph)]))
        return then

    def effect(self, effect: Effect, now: Now, place: _Place) -> Now:
        now, aimed = situations.after_choices(now, effect)
        if not place.trial:
            self.blame(place, self.of_wording(effect, place))
            if now and not any(could_act(at, aimed) for at in now):
                self.blame(place, _idle(effect, place, _about_a_verb(effect, place.paragraph, now)))
        then = {later for at in now for later in situations.after(at, aimed)}
        return then | now if self.undoes else then

    def of_wording(self, effect: Effect, place: _Place) -> str:
        """The causes that hold whoever is in the battle."""
        paragraph, verb, text = place.paragraph, effect.verb, _named(place, effect)
        cost = paragraph.cost
        if cost.uses == 0:
            return tr(
                "{text} never acts, since its ability can be used 0 times. Allow it at least once a round.", text=text
            )
        if cost.uses > 1 and cost.spend and paragraph.when == ACTIVE:
            advice = tr("Leave out the number of uses, or 'spend this card'.")
            return joined([tr("{text} cannot be used again once its card is spent.", text=text), advice])
        if situations.is_counted(effect) and 0 in (effect.amount, effect.cap):
            return _comes_to_nothing(text)
        if _fits_no_card(effect.sort) or (effect.which and _fits_no_card(effect.which.sort)):
            return tr("{text} does nothing, since no card has such a Faith. Change a number.", text=text)
        unsorted = ("top", "bottom") if effect.sort == ANY_CARD else ()  # to sort them is to show them
        if effect.source == effect.destination in ("supply", "island", "graveyard", "discards", *unsorted):
            return tr("{text} does nothing, since it leaves things where they are. Name another place.", text=text)
        if place.late and (cause := self.of_lateness(effect, paragraph)):
            return _idle(effect, place, cause)
        is_all = len(self.paragraphs) == 1 and cost.uses == 1 and paragraph.when not in (WHENEVER, INSTEAD)
        is_last = is_all and place.sentence is paragraph.sentences[-1] and _ends(place.sentence.statements, effect)
        if self.role == SPELL and is_last and (verb, effect.which) == ("destroy", Which("this")):
            return tr(
                "{text} does nothing, since a Spell is discarded after the round anyway. Leave it out.", text=text
            )
        return ""

    def of_lateness(self, effect: Effect, paragraph: Paragraph) -> str:
        advice = tr("A heading holds until the next one, so start the sentence with 'On Play:' or 'Constant:'.")
        if effect.verb in ("forbid-spells", "forbid-accessories"):
            what = tr("a ban")
        elif effect.verb in _OF_FAITH and not self.reads_faith_later(effect, paragraph):
            what = tr("a change of Faith")
        elif effect.verb in ("win-ties", "hand-limit") or effect.destination == "play":
            return joined([tr("That heading acts after the battle, when the round has no turns left."), advice])
        else:
            return ""
        return joined(
            [tr("That heading acts after the battle, and {effect} ends with the round.", effect=what), advice]
        )

    def reads_faith_later(self, effect: Effect, paragraph: Paragraph) -> bool:
        """A card can change Faith and then count it. After a tie several are still in, so it can compare it too."""
        ranks: dict[str, int] = {when: rank for rank, when in enumerate(AFTER_THE_BATTLE)}
        in_order = sorted((one for one in self.paragraphs if one.when in ranks), key=lambda one: ranks[one.when])
        later = list(parts_of(tuple(in_order)))
        if not any(isinstance(part, ForEach | Repeat | Modes | Lasting) for part in later):
            later = later[next((n + 1 for n, part in enumerate(later) if part is effect), 0) :]
        later += parts_of(tuple(one for one in self.paragraphs if one.events))
        compares = paragraph.when != VICTORY and any(map(_compares_faith, later))
        return compares or any(map(_counts_faith, later))


def _compares_faith(part: object) -> bool:
    if isinstance(part, Who | Which):
        return part.extreme in ("highest", "lowest")
    return isinstance(part, Condition) and part.kind in ("lead", "trail", "level")


def _counts_faith(part: object) -> bool:
    kinds = ("faith", "gift", "that-many", "did", "gain-faith", "lose-faith")
    return isinstance(part, Count | Condition | Event) and part.kind in kinds


def _fits_no_card(sort: Sort) -> bool:
    return sort.least_faith is not None and sort.most_faith is not None and sort.least_faith > sort.most_faith


def _ends(statements: tuple[Statement, ...], effect: Effect) -> bool:
    """Whether the effect comes last, and is no cost."""
    last = statements[-1] if statements else None
    return _ends(last.then, effect) if isinstance(last, If) else last is effect


def _named(place: _Place, effect: Effect | None = None) -> str:
    """Its sentence, and its verb too if the sentence has others."""
    sentence = quote(place.sentence.text)
    if effect is None or sum(isinstance(part, Effect) for part in parts_of(place.sentence)) < 2:
        return sentence
    return tr("The part with '{word}' in {sentence}", sentence=sentence, word=word_of(effect.verb))


def _comes_to_nothing(text: str) -> str:
    return tr("{text} does nothing, since it comes to 0. Give a larger number, or leave it out.", text=text)


def _idle(effect: Effect, place: _Place, advice: str) -> str:
    fault = tr("{text} does nothing under '{heading}:'.", text=_named(place, effect), heading=place.paragraph.when)
    return joined([fault, advice])


def _about_a_condition(condition: Condition, paragraph: Paragraph) -> str:
    who, count = condition.count.who if condition.count else condition.who, condition.count
    if count and count.kind == "roll":
        return tr("The die never shows such a number. Change the number, or the die.")
    if condition.kind == "before-reveal":
        return tr("Only a Spell that leaves face-down Entities alone can be cast before the reveal.")
    if count and condition.kind == "at-most" and count.kind in ("spells", "accessories"):
        return tr("A card counts itself, so allow 1 more.")
    if condition.kind == "trail" and (paragraph.when == VICTORY or who.kind == "winner"):
        return tr("The winner has no rival left to trail. Leave the condition out, or use 'Active:'.")
    if count and count.kind == "players" and not (paragraph.when == VICTORY or who.group == "praying"):
        return tr("There are never that many such players, or that few: a game has 3 to 5. Change the number.")
    if condition.kind in ("lead", "trail", "tag") or (count and count.kind in ("players", "accessories")):
        return _about_players(who, paragraph)
    return tr("Change the condition, or leave it out.")


def _about_a_verb(effect: Effect, paragraph: Paragraph, now: Now) -> str:
    who = effect.who
    if who.kind == "that":
        earlier = takewhile(lambda part: part is not effect, parts_of(paragraph))
        who = [who, *(part for part in earlier if isinstance(part, Who) and part.kind == "chosen")][-1]
    if effect.per and not any(bounds(at, effect.per)[1] for at in now):
        return joined([tr("What it counts is always 0."), _about_players(effect.per.who, paragraph)])
    target = VERBS[effect.verb].target
    if (target == "face-down" or effect.verb == "reveal-entity") and not any(at.blind for at in now):
        return tr(
            "Entities lie face down only before the reveal. Put it under 'On Play:' on a Spell that can be cast then, "
            "or look at a hand."
        )
    if effect.which and effect.which.kind == "this" and not any(at.in_play for at in now):
        return tr("This card has left play by then. Leave out one of the two ways in which it goes.")
    if effect.which and effect.which.owner == YOU:
        return tr(
            "A defeated player's cards stay where they are, and only a card's own text can reach it. "
            "Write it on that card, as in 'Defeat: return this card to your hand.'"
        )
    if effect.verb == "move":
        return tr("An Accessory moves only to another Entity that is still in the battle. Name one, under 'On Play:'.")
    if effect.which:
        return tr("No Accessory is left there for it to reach. Leave out whom it is on, or use 'On Play:'.")
    if target in ("opponent", "two-entities", "face-down") and not who.group and all(meant(at, who) <= 1 for at in now):
        return tr("It means its own player there, and it needs another. Name 'a chosen opponent'.")
    return _about_players(who, paragraph)


def _about_players(who: Who, paragraph: Paragraph) -> str:
    if who.group == "praying":
        return tr("A praying player has no Entity and plays no card. Name 'each rival' or 'each opponent'.")
    won = paragraph.when == VICTORY or any(event.kind in ("victor", "collect") for event in paragraph.events)
    if won and who.group in ("rival", "opponent"):
        return tr("The winner has no rival left. Say 'opponent' to reach a hand or a reserve, or use 'On Play:'.")
    if paragraph.when == DEFEAT or any(event.kind == "defeated" for event in paragraph.events):
        return tr("A defeated Entity is out of the battle. Put the sentence under 'On Play:' or 'Active:'.")
    if who.kind == "winner":
        return tr("Once there is a winner, nobody else is in the battle. Name 'a chosen rival'.")
    if paragraph.cost.spend:
        return tr("Spending an Entity takes its player out of the battle. Choose another cost.")
    return tr("The Entity that it needs has left the battle by then. Put the sentence earlier, or name another player.")
