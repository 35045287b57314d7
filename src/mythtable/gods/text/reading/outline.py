"""A whole card as an outline, whose indentation shows how far each condition, offer and heading reaches."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple, assert_never

from mythtable.core.messages import alternatives, joined, tr, trc, trn
from mythtable.gods.cards.card import Card, Face
from mythtable.gods.cards.statements import (
    MOST_FIRINGS,
    Cost,
    Duration,
    Effect,
    ForEach,
    If,
    Lasting,
    May,
    Modes,
    Paragraph,
    Repeat,
    Statement,
)
from mythtable.gods.cards.terms import ACCESSORY, ENTITY, SPELL, Which
from mythtable.gods.text.reading.effects import effect_read
from mythtable.gods.text.reading.phrases import Phrases


class Line(NamedTuple):
    depth: int
    text: str


Lines = Iterator[Line]


def reading(card: Card) -> list[Line]:
    """What the engine will do with a card. It is empty for an Entity without text."""
    lines = list(Outline(Phrases(card.type)).face(card.face))
    if card.type == ACCESSORY and card.faith:
        gift = f"{card.faith:+}"
        alone = tr("Its Faith column gives the wearer {change} Faith.", change=gift)
        besides = tr("Its Faith column gives the wearer {change} Faith, on top of what its text does.", change=gift)
        lines.insert(0, Line(0, besides if lines else alone))
    if card.type == SPELL:
        early = tr("It can be cast before the reveal.") if card.blind else tr("It can be cast only after the reveal.")
        lines.append(Line(0, early))
    if card.type == ENTITY and card.worn:
        lines += _under(
            tr("If it is played as an Accessory, only this holds:"), Outline(Phrases(ACCESSORY)).face(card.worn)
        )
    return lines


def _under(heading: str, lines: Iterable[Line]) -> Lines:
    yield Line(0, heading)
    yield from (Line(depth + 1, text) for depth, text in lines)


def paragraphs_of(face: Face) -> list[Paragraph]:
    """One paragraph may have been compiled into several abilities."""
    return list({id(one.written): one.written for one in face.abilities if one.written}.values())


class Outline:
    def __init__(self, p: Phrases, effect: Callable[[Phrases, Effect], str] = effect_read) -> None:
        self.p, self._effect = p, effect

    def face(self, face: Face) -> Lines:
        for paragraph in paragraphs_of(face):
            yield from self.paragraph(paragraph)

    def paragraph(self, paragraph: Paragraph, lasting: bool = False) -> Lines:
        lines = list(self._terms(paragraph))
        for number, sentence in enumerate(paragraph.sentences):
            body = self.statements(sentence.statements)
            lines += (
                _under(tr("Give all that this takes from you:"), body) if paragraph.optional and not number else body
            )
        if paragraph.when == "Instead" and not any(one.statements for one in paragraph.sentences):
            lines.append(Line(0, tr("Nothing happens.")))
        if paragraph.when == "Instead" and any(one.kind in ("gain-faith", "lose-faith") for one in paragraph.events):
            lines.append(Line(0, tr("This does not apply to what an Accessory or a Constant gives or takes.")))
        if lasting and paragraph.when == "Constant":
            return iter(lines)
        return _under(self.heading(paragraph), lines)

    def heading(self, paragraph: Paragraph) -> str:
        event, worn = alternatives(map(self.p.event, paragraph.events)), self.p.role == ACCESSORY
        match paragraph.when:
            case "On Play":
                return tr("When it is revealed:") if self.p.role == ENTITY else tr("When it is played:")
            case "Constant":
                return tr("While it is in play:")
            case "Active":
                if paragraph.who is None or self.p.is_you(paragraph.who):
                    return tr("In your turn of the battle, if you wish:")
                return tr(
                    "In the turn of {who}, if they wish and as if it were their card:",
                    who=self.p.who(paragraph.who, True),
                )
            case "Victory":
                return tr("After the battle, if the wearer won it:") if worn else tr("After the battle, if you won it:")
            case "Defeat":
                theirs = tr("After the battle, if the wearer was defeated:")
                return theirs if worn else tr("After the battle, if you were defeated:")
            case "At the end of the round":
                return tr("At the end of the round:")
            case "Whenever":
                return tr("Whenever {event}:", event=event)
            case "Instead":
                return tr("When it is about to happen that {event}, this happens instead:", event=event)
            case "To play":
                return tr("Before it can happen that {event}:", event=event) if paragraph.events else tr("To play it:")
            case _:
                assert_never(paragraph.when)

    def limit(self, paragraph: Paragraph) -> str:
        cost = paragraph.cost
        # Translators: these stand in "At most 2 times in {period}."
        period = {
            "round": trc("in a ...", "a round"),
            "turn": trc("in a ...", "a turn"),
            "game": trc("in a ...", "a game"),
        }[cost.period]
        if paragraph.nth:
            return tr("Only the time numbered {number} in {period}.", number=paragraph.nth, period=period)
        if paragraph.when == "Active" or (paragraph.when in ("Whenever", "Instead") and cost.uses < MOST_FIRINGS):
            return trn(
                "At most {count} time in {period}.", "At most {count} times in {period}.", cost.uses, period=period
            )
        return ""

    def _terms(self, paragraph: Paragraph) -> Lines:
        """Its limits, and then its costs."""
        if limit := self.limit(paragraph):
            yield Line(0, limit)
        if paragraph.only_if:
            yield Line(0, tr("Only if {condition}.", condition=self.p.condition(paragraph.only_if)))
        if paragraph.when == "To play" and paragraph.who:
            yield Line(0, tr("Only on {entity}.", entity=self.p.entity(paragraph.who, any_one=True)))
            never = tr("It cannot be moved to any other, but stays on if its wearer is replaced.")
            yield Line(0, never if paragraph.also_moved else tr("It can be moved to any Entity later."))
        yield from self.price(paragraph.cost)

    def price(self, cost: Cost) -> Lines:
        price = [
            *[Effect("kill-in-reserve", amount=cost.sacrifice)] * bool(cost.sacrifice),
            *[Effect("destroy", which=Which("this"))] * cost.spend,
            *[Effect("discard", amount=cost.discard)] * bool(cost.discard),
            *cost.price,
        ]
        if price:
            yield from _under(tr("First pay in full:"), self.statements(price))

    def statements(self, statements: Iterable[Statement]) -> Lines:
        for statement in statements:
            yield from self._statement(statement)

    def _statement(self, statement: Statement) -> Lines:
        match statement:
            case Effect():
                yield Line(0, self._effect(self.p, statement))
            case If(condition, then, otherwise):
                yield from self._branches(tr("If {condition}:", condition=self.p.condition(condition)), then, otherwise)
            case May(then, otherwise, who):
                offer = self.p.either(
                    who, tr("If you can and wish to:"), tr("If {who} can and wishes to:", who=self.p.who(who))
                )
                yield from self._branches(offer, then, otherwise)
            case Modes():
                options = (
                    _under(tr("Option {number}:", number=number), self.statements(option.statements))
                    for number, option in enumerate(statement.options, 1)
                )
                yield from _under(self._choice(statement), (line for option in options for line in option))
            case ForEach(who, body):
                yield from _under(tr("For {who} in turn, as that player:", who=self.p.who(who)), self.statements(body))
            case Repeat(times, body):
                yield from _under(tr("As many times as {number}:", number=self.p.count(times)), self.statements(body))
            case Lasting(duration, paragraphs):
                lines = (line for paragraph in paragraphs for line in self.paragraph(paragraph, lasting=True))
                yield from _under(_duration(duration), lines)
            case _:
                assert_never(statement)

    def _branches(self, heading: str, then: Iterable[Statement], otherwise: Iterable[Statement]) -> Lines:
        yield from _under(heading, list(self.statements(then)) or [Line(0, tr("Nothing happens."))])
        if otherwise:
            yield from _under(tr("Otherwise:"), self.statements(otherwise))

    def _choice(self, modes: Modes) -> str:
        between = tr("{least} to {most}", least=modes.least, most=modes.most)
        number = joined([modes.most]) if modes.least == modes.most else between
        if modes.at_random:
            return tr("Chance picks {number} of these:", number=number)
        theirs = tr("{number} of these, chosen by {who}:", number=number, who=self.p.who(modes.who))
        return self.p.either(modes.who, tr("Choose {number} of these:", number=number), theirs)


def _duration(duration: Duration) -> str:
    match duration:
        case "turn":
            return tr("Until this turn ends:")
        case "your-next-turn":
            return tr("Until your next turn begins:")
        case "through-your-turn":
            return tr("Until your next turn ends:")
        case "through-their-turn":
            return tr("Until that player's next turn ends:")
        case "round":
            return tr("For the rest of this round:")
        case "next-round":
            return tr("During the next round:")
        case "until-it-acts":
            return tr("From the next round on, until it has happened once:")
        case "both-rounds":
            return tr("Until the next round ends:")
        case _:
            assert_never(duration)
