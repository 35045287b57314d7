"""A card's text for those who do not read English: its outline in brief, with a line for each ability."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from mythtable.core.messages import capitalised, joined, tr
from mythtable.gods.cards.card import Card
from mythtable.gods.cards.statements import (
    Cost,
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
from mythtable.gods.cards.terms import ACCESSORY, ENTITY, CardType, Which
from mythtable.gods.text import nouns
from mythtable.gods.text.reading.brief import BriefPhrases, effect_in_brief
from mythtable.gods.text.reading.outline import Line, Outline, paragraphs_of


class _Brief(Outline):
    def __init__(self, role: CardType) -> None:
        super().__init__(BriefPhrases(role), effect_in_brief)

    def heading(self, paragraph: Paragraph) -> str:
        others = paragraph.when == "Active" and paragraph.who is not None and not self.p.is_you(paragraph.who)
        if others or paragraph.events:
            return super().heading(paragraph)
        if paragraph.when == "On Play" and self.p.role != ENTITY:
            return tr("{keyword}:", keyword=nouns.TIMINGS["On Play"]) if self.p.role == ACCESSORY else ""
        if paragraph.when == "Constant" and self.p.role == ACCESSORY:
            return ""
        return tr("{keyword}:", keyword=nouns.TIMINGS[paragraph.when])

    def limit(self, paragraph: Paragraph) -> str:
        usual = paragraph.when == "Active" and (paragraph.cost.uses, paragraph.cost.period) == (1, "round")
        return "" if usual else super().limit(paragraph)

    def price(self, cost: Cost) -> Iterator[Line]:
        sacrifice = tr("sacrifice {followers}.", followers=nouns.followers(cost.sacrifice))
        parts = [capitalised(sacrifice)] if cost.sacrifice else []
        rest = [Effect("spend", which=Which("this"))] * cost.spend
        rest += [Effect("discard", amount=cost.discard)] * bool(cost.discard)
        if price := joined([*parts, _run_on(list(self.statements([*rest, *cost.price])))]):
            # Translators: {price} is one or more whole sentences.
            yield Line(0, tr("(Cost: {price})", price=price))

    def whole(self, paragraph: Paragraph) -> str:
        """Its own heading reaches to the end of the line."""
        heading, *rest = self.paragraph(paragraph)
        return joined([heading.text, _run_on(rest)])


def _run_on(lines: Sequence[Line]) -> str:
    """Brackets do what indentation did, where a heading reaches over several sentences."""
    parts, start = [], 0
    while start < len(lines):
        depth, text = lines[start]
        end = next((place for place in range(start + 1, len(lines)) if lines[place].depth <= depth), len(lines))
        inner = _run_on(lines[start + 1 : end])
        parts += [text, tr("[{words}]", words=inner) if end - start > 2 else inner]
        start = end
    return joined(parts)


@lru_cache(maxsize=1024)
def own_lines(card: Card) -> list[str]:
    brief = _Brief(card.type)
    return [brief.whole(paragraph) for paragraph in paragraphs_of(card.face)]


@lru_cache(maxsize=1024)
def worn_lines(card: Card) -> list[str]:
    """An Entity's text after "As an Accessory", with that heading."""
    if card.type != ENTITY or card.worn is None:
        return []
    brief = _Brief(ACCESSORY)
    first, *rest = [brief.whole(one) for one in paragraphs_of(card.worn)] or [""]
    return [joined([tr("As an Accessory:"), first]), *rest]


def face_lines(card: Card) -> list[str]:
    gift = [tr("{change} Faith.", change=f"{card.faith:+}")] if card.type == ACCESSORY and card.faith else []
    return [*gift, *own_lines(card), *worn_lines(card)]


def sentence_read(card: Card, text: str) -> str:
    """The sentence that was typed so, or else the whole card."""
    for face in card.own_faces():
        brief = _Brief(card.type if face is card.face else ACCESSORY)
        for paragraph in paragraphs_of(face):
            for sentence in _sentences(paragraph.sentences):
                if sentence.text == text:
                    alone = paragraph.events and list(paragraph.sentences) == [sentence]  # it may begin "Whenever"
                    return brief.whole(paragraph) if alone else _run_on(list(brief.statements(sentence.statements)))
    return joined([*own_lines(card), *worn_lines(card)])


def _sentences(sentences: Sequence[Sentence]) -> Iterator[Sentence]:
    for sentence in sentences:
        yield sentence
        yield from _within(sentence.statements)


def _within(statements: Sequence[Statement]) -> Iterator[Sentence]:
    for statement in statements:
        match statement:
            case Modes():
                yield from _sentences(statement.options)
            case Lasting(_, paragraphs):
                yield from _sentences([sentence for paragraph in paragraphs for sentence in paragraph.sentences])
            case If(_, then, otherwise) | May(then, otherwise):
                yield from _within([*then, *otherwise])
            case ForEach(_, body) | Repeat(_, body):
                yield from _within(body)
