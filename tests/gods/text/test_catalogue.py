"""Every word of the card game goes through the catalogue."""

import io
import re
from xml.etree import ElementTree

import pytest
from rich.console import Console

import mythtable
from mythtable.core.language import worded
from mythtable.core.messages import Message, message_of
from mythtable.gods.cards.deck import built_in
from mythtable.gods.cards.own_words import name_of, tags_of
from mythtable.gods.cards.sheets.columns import COLUMNS
from mythtable.gods.cards.terms import TYPES
from mythtable.gods.game_type import GodsGameType
from mythtable.gods.workshop.deck_tools import GodsWorkshop
from tests.checker.decks import DECKS
from tests.pseudo import with_plain_words

pytestmark = pytest.mark.usefixtures("pseudo")


def check(texts, *data):
    """What stands in single quotation marks is a move, or what somebody typed."""
    unquoted = [re.sub(r"(?<!\w)'.*?'(?!\w)", "", worded(text)) for text in texts]
    assert unquoted
    assert with_plain_words(unquoted, *data) == []


def printed_words(setup):
    """A designer's own. The five decks have none."""
    texts = [*setup.seat_names, *(text for card in setup.cards for text in (name_of(card), *tags_of(card)))]
    return [text for text in texts if not isinstance(text, Message)] + list(setup.counters)


def decisions(options, seeds):
    for seed in seeds:
        game, bot = mythtable.new_game("gods", seed=seed, **options), mythtable.new_bot("adept", seed)
        while not game.over:
            yield game, game.view(game.to_move)
            game.play(bot.choose(game.view(game.to_move)))
        yield game, game.view(0)


@pytest.mark.parametrize("options", [{"players": 5}, {"decks": DECKS, "goal": 6}], ids=["built-in", "odd"])
def test_the_log_the_prompts_and_the_coach(options):
    texts, data = [], set()
    for game, view in decisions(options, range(2)):
        known = view._knowledge
        data |= {*printed_words(known.setup)}
        if game.over:
            texts += [event.text for event in view.history]
            continue
        asked = known.aids()["decision"]
        texts += [known.question(), asked["question"], *asked["hand"].values()]
        texts += [active["refusal"] for active in asked["actives"]]
        texts += [why for seats in asked["targets"].values() for why in seats.values()]
        for move in {move.kind: move for move in view.moves}.values():
            explanation, reason = known.explain(move), known.reason(move)
            texts += [explanation.group, explanation.meaning, explanation.way, reason.deed, reason.why]
            texts += [known.why_not(f"{move.text.lower()} on nobody")] * (move.kind in ("equip", "cast"))
    check(texts, *data)


def test_the_terminal_and_the_notebook():
    rules, texts, data = GodsGameType(), [], set()
    for game, view in list(decisions({"players": 5, "goal": 4}, [1]))[::5]:
        known, console = view._knowledge, Console(file=io.StringIO(), width=2000)
        console.print(known.picture((2000, 100), brief=False), known.status())
        texts += console.file.getvalue().splitlines()
        texts += ElementTree.fromstring(rules.draw(known)).itertext()
        data |= {word for card in game.state.setup.cards for word in re.findall(r"\w+", card.name)}  # as moves have it
    check(texts, *data)


def test_the_reference_the_lesson_and_the_options():
    rules, known = GodsGameType(), mythtable.new_game("gods", seed=1).view(0)._knowledge
    texts = [rules.title, rules.summary, rules.guide, rules.notation, rules.short_game[0], *rules.groups]
    for chapter in rules.reference(known.setup):
        texts += [chapter.title, chapter.preface]
        texts += [text for one in chapter.articles for text in (one.text, one.note, one.keywords)]
        texts += [one.name for one in chapter.articles]
    texts += [text for page in rules.lesson().pages for text in (page.title, page.text, page.task)]
    texts += [text for term in known.legend()["terms"].values() for text in term.values()]
    texts += [*known.legend()["keywords"].values(), *known.glossary().values()]
    for option in rules.options:
        texts += [option.label, option.meaning, option.unset or "", *(choice.meaning for choice in option.choices)]
    check(texts, *printed_words(known.setup))


def test_the_workshops_examples():
    reference = GodsWorkshop().reference()
    check([*reference["topics"].values(), *(wish for some in reference["examples"].values() for wish, _ in some)])


FAULTY = [
    {"name": ""},
    {"name": "x" * 61},
    {"type": "Creature"},
    {"type": ""},
    {"faith": "lots"},
    {"type": "Spell", "faith": 2},
    {"text": "Deal 3 damage."},
    {"text": "On Play: destroy a chosen planeswalker."},
    {"text": "On Play: draw"},
    {"text": "On Play: draw 100 cards."},
    {"text": "Constant: draw 1 card."},
    {"text": "The wearer gets +1 Faith."},
    {"text": "On Play: that rival discards 1 card."},
    {"text": "Victory: +2 Faith."},
    {"text": "Victory: if you trail, draw 1 card."},
    {"text": "Defeat: draw 1 card and shield your Entity."},
    {"text": "On Play: fetch an Orisha Spell from your deck."},
]


@pytest.mark.parametrize("cells", FAULTY, ids=str)
def test_a_designers_mistakes(cells):
    deck = built_in("starter").to_dict()
    deck["cards"].append({"name": "New", "type": "Entity", "faith": 3, "copies": 1} | cells)
    with pytest.raises(mythtable.BadDeck) as refused:
        GodsWorkshop().open(deck)
    briefs = [mistake.to_dict()["brief"] for mistake in refused.value.mistakes]
    check([message_of(refused.value), *briefs], *COLUMNS, *TYPES)


@pytest.mark.parametrize(
    "raw",
    [
        b"<html>",
        b"a,b\n1,2",
        b"name,type,faith,copies,txet\nA,Entity,1,10,",
        b"PK\x03\x04damaged",
        b"name,type,faith,copies,text\nA,Entity,=A1,10,",
        b"name,type,faith,copies,text\nA,Entity,1,10,,more",
    ],
)
def test_a_sheet_that_cannot_be_read(raw):
    with pytest.raises(mythtable.BadDeck) as refused:
        GodsWorkshop().read("my.csv", raw)
    check([message_of(refused.value)], "my.csv", *COLUMNS)
