"""Every position can be drawn, and every legal move reached by number."""

import io
import re

import pytest
from rich.console import Console

import mythtable
from mythtable.cli.terminal import menu
from mythtable.delphi.rules.geography.hexes import LABELS
from tests.delphi.scene import Scene
from tests.gods.scene import SWORD, battle


@pytest.mark.parametrize(
    ("name", "options"),
    [("delphi", {"players": 4, "tasks": 8, "map": "open", "ships": "draft"}), ("gods", {"players": 5})],
)
def test_the_screen_fits_and_the_menu_holds_each_move_once(name, options):
    game, bot = mythtable.new_game(name, seed=8, **options), mythtable.new_bot("novice", seed=8)
    decisions = 0
    while not game.over:
        view = game.view(game.to_move)
        offers = menu.offers(view)
        assert sorted(str(move) for offer in offers for move, _ in offer.ways) == sorted(map(str, view.moves))
        assert all(offer in menu.matching(offers, offer.explanation.aim) for offer in offers[:3])
        if decisions % 7 == 0:
            screen = Console(file=io.StringIO(), width=(80, 150)[decisions % 2], height=(24, 50, 70)[decisions % 3])
            screen.print(view._knowledge.picture(screen.size, brief=False), menu.render(offers, "favor", whole=False))
            assert "…" not in screen.file.getvalue()
            assert f"{view._rules.setup_of(game._state).seat_names[view.seat]} (you)" in screen.file.getvalue()
        game.play(bot.choose(view))
        decisions += 1


@pytest.mark.parametrize("width", [80, 150])
def test_the_half_height_map_labels_every_island(width):
    game = mythtable.new_game("delphi", players=4, seed=3)
    screen = Console(file=io.StringIO(), width=width)
    screen.print(game.view(None)._knowledge.picture((width, 24), brief=True))
    labelled = re.findall(r"([A-Z]\d+)(?::[MOTSC]|\?)[▲■♥●★♣]", screen.file.getvalue())
    assert sorted(labelled) == sorted(LABELS[island.at] for island in game.state.setup.board.islands)


def test_a_card_is_picked_by_its_name_without_the_hyphen():
    view = Scene(at="K10", ares=6, display="flat-keel").play("ares red K11").game.view(0)
    assert [offer.explanation.aim for offer in menu.matching(menu.offers(view), "flat keel")] == ["take flat-keel"]


def test_a_card_with_a_choice_of_wearers_counts_targets():
    screen = Console(file=io.StringIO(), width=100)
    screen.print(menu.render(menu.offers(battle([3, SWORD], [3]).game.view(0)), "", whole=False))
    assert "2 targets" in screen.file.getvalue()
