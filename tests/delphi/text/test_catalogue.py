"""In the pseudo-language, nothing that Delphi says has a plain word."""

import io
import random
import re
from xml.etree import ElementTree

import pytest
from rich.console import Console

import mythtable
from mythtable.core.language import worded
from mythtable.delphi.rules import components as box
from mythtable.delphi.text import glossary, names
from tests.delphi.scene import Scene
from tests.delphi.text.test_refusals import CASES
from tests.pseudo import with_plain_words

pytestmark = pytest.mark.usefixtures("pseudo")


def bypasses(messages):
    """What stands in single quotes was typed, or is to be."""
    return with_plain_words(re.sub(r"(?<!\w)'[^']*'", "", worded(message)) for message in messages)


def pictures(view):
    console = Console(file=io.StringIO(), width=160)
    console.print(view._knowledge.picture((160, 30), brief=False), view._knowledge.status())
    drawing = ElementTree.fromstring(view._rules.draw(view._knowledge))
    return [console.file.getvalue().translate(dict.fromkeys(map(ord, "RYGB"))), *drawing.itertext()]


def words_of(view):
    knowledge = view._knowledge
    aids = knowledge.aids()
    yield knowledge.question()
    yield from (obstacle["why"] for obstacle in aids["obstacles"])
    yield from (tile.get("hint", "") for tile in aids["players"][view.seat]["tiles"])
    for move in {move.kind: move for move in view.moves}.values():
        explained, reason = knowledge.explain(move), knowledge.reason(move)
        yield from (explained.group, explained.meaning, explained.way, explained.caution)
        yield from (reason.deed, reason.way, reason.why)


@pytest.mark.parametrize("options", [{"players": 3, "ships": "draft"}, {"rules": "rulebook", "tasks": 8}])
@pytest.mark.slow
def test_a_whole_game(options):
    game, bot, luck = mythtable.new_game("delphi", seed=3, **options), mythtable.new_bot("adept", 1), random.Random(1)
    said = []
    while not game.over:
        view = game.view(game.to_move)
        said += words_of(view)
        if luck.random() < 0.05:
            said += pictures(view)
        game.play(bot.choose(view))
    said += [event.text for event in game.view(0).history]
    assert bypasses([*said, game._rules.result(game._state), *game._setup.seat_names]) == []


def test_the_refusals():
    scenes = [(move, Scene(**{"at": "K10", "dice": "red blue yellow"} | given)) for move, given, _ in CASES]
    assert bypasses(s.game.view(0)._knowledge.why_not(move.lower()) for move, s in scenes) == []


def test_what_is_read_about_the_game():
    game = mythtable.new_game("delphi", seed=1, max_rounds=9)
    rules, knowledge = game._rules, game.view(0)._knowledge
    said = [rules.title, rules.summary, rules.guide, rules.notation, rules.currency, *rules.orders.values()]
    said += [text for option in rules.options for one in (option, *option.choices) for text in (one.label, one.meaning)]
    said += [text for page in rules.lesson().pages for text in (page.title, page.text, page.task)]
    for chapter in rules.reference(game._setup):
        said += [chapter.title, chapter.preface]
        said += [text for one in chapter.articles for text in (one.name, one.text, one.note, one.keywords)]
    said += [name for kind in knowledge.legend()["names"].values() for name in kind.values()]
    said += [*knowledge.glossary().values(), *knowledge.glossary().keys() - {*glossary.ACTIONS, *box.EQUIPMENT}]
    assert bypasses(said) == []


def test_each_name_is_that_of_its_id():
    found = mythtable.new_game("delphi", seed=1).view(0)._knowledge.legend()["names"]
    for kind in ("colour", "god", "ship", "equipment", "companion", "role"):
        assert [name.lower().removesuffix(" ship").replace(" ", "-") for name in found[kind].values()] == [*found[kind]]
    assert [f"the {name}" for name in found["monster"].values()] == list(names.THE_MONSTERS)
