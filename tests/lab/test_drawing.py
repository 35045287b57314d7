"""Games and views draw themselves for a notebook."""

from xml.etree import ElementTree

import pytest

import mythtable
from mythtable.core.io.svg import measure, wrapped
from tests.checker.decks import deck
from tests.lab.games import CASES, moments, twins

SHAPES = {"svg", "g", "title", "text", "path", "rect", "circle"}


def words(shown):
    """All the text of its picture, which must be well-formed and refer to nothing outside itself."""
    root = ElementTree.fromstring(shown._repr_svg_())
    for element in root.iter():
        assert element.tag.partition("}")[2] in SHAPES
        assert not [name for name in element.attrib if name.startswith("on") or name in ("id", "class", "href")]
    return list(root.itertext())


@pytest.mark.parametrize("case", CASES)
def test_every_stage_of_a_game_is_drawn(case):
    for step, game in enumerate(moments(case, 2)):
        if step % 60 == 0:
            assert any("(you)" in text for text in words(game.view(game.to_move or 0)))
    assert any(text.startswith(game.result[:20]) for text in words(game))


@pytest.mark.parametrize("case", ["delphi-2", "gods-3", "gods-own"])
def test_a_views_picture_shows_no_secret(case):
    for view, twin in twins(case, stride=40):
        assert view._repr_svg_() == twin._repr_svg_()


def test_a_game_shows_every_hand_and_a_view_its_own():
    game = mythtable.new_game("gods", seed=1)

    def hands_in(shown):
        tips = {text.partition(": ")[0] for text in words(shown)}
        return [tips >= set(player["hand"]) for player in game.position()["state"]["players"]]

    assert hands_in(game) == [True, True, True]
    assert hands_in(game.view(1)) == [False, True, False]
    assert hands_in(game.view(None)) == [False, False, False]


def test_the_map_names_each_hex():
    game = mythtable.new_game("delphi", seed=1)
    assert {text.partition(":")[0] for text in words(game)} >= set(game.position()["setup"]["board"])


def test_users_text_stays_text():
    markup = "<script>a</script> & \"'"
    odd = deck('"><img src=x>', (markup, "Entity", 1, 10, "<b>", ""))
    game = mythtable.new_game("gods", decks=[odd, "greek", "norse"], seed=1)
    assert f"{markup}: Entity 1, <b>" in words(game.view(0))
    assert "<script" not in game._repr_svg_()


@pytest.mark.parametrize("text", ["W" * 60, "神々の戦い" * 9, "On Play: draw 1 card. " * 9])
def test_long_text_is_wrapped_whole(text):
    lines = wrapped(text, 11, 130)
    assert max(measure(line, 11) for line in lines) <= 130
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
