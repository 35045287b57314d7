"""The words for each kind of move."""

import re
from typing import get_args

import pytest

import mythtable
from mythtable.delphi.rules.board import OFFERING
from mythtable.delphi.rules.components import COLOURS, EQUIPMENT, MEMBERS, SHIPS
from mythtable.delphi.rules.geography.hexes import LABELS
from mythtable.delphi.rules.kinds import MoveKind, OutcomeKind
from mythtable.delphi.rules.moves import choice
from tests.checker.decks import DECKS
from tests.coach.positions import at_the_brink, moments
from tests.states import inner_state

DELPHI_KINDS = set(get_args(MoveKind)) - set(get_args(OutcomeKind))
GODS_KINDS = {"keep", "mulligan", "pray", "place", "equip", "cast", "use", "end", "choose", "discard", "fetch"}


def reason(game, text, *line):
    view, after, later = game.view(game.to_move), game.copy(), []
    after.play(text)
    for then in line:
        later.append(next(move for move in after.moves() if move.text == then))
        after.play(then)
    return view._knowledge.reason(next(move for move in view.moves if move.text == text), later)


def check_words(found):
    assert re.fullmatch(r"[A-Z][^{}]*[^. ]", found.deed), found
    assert re.fullmatch(r"It [^{}]*[^. ,;]\.", found.why), found
    assert not re.search(r"None|  |\b1 (spaces|cards|Followers|steps|dice|injuries)", found.why), found


@pytest.mark.parametrize(
    ("name", "tables", "kinds"),
    [
        ("delphi", [{"players": 4, "ships": "draft"}, {"rules": "rulebook"}], DELPHI_KINDS - {"return"}),
        ("gods", [{"players": 5, "goal": 9}, {"decks": DECKS, "goal": 6}], GODS_KINDS | {"accept", "decline"}),
    ],
    ids=["delphi", "gods"],
)
def test_every_kind_of_move_has_a_reason(name, tables, kinds):
    told = set()
    for seed in range(40):
        game = mythtable.new_game(name, seed=seed, **tables[seed % 2])
        bot = mythtable.new_bot("novice", seed)
        while not game.over and game.round < 25:
            view = game.view(game.to_move)
            for kind, move in {move.kind: move for move in view.moves}.items():
                if kind not in told or (seed < 2 and len(view.history) % 5 == 0):
                    check_words(view._knowledge.reason(move))
                    told.add(kind)
            game.play(bot.choose(view))
        if seed and kinds <= told:
            return
    assert kinds <= told


def test_every_ship_tile_and_equipment_card_has_its_own():
    game, whys = mythtable.new_game("delphi", seed=1, ships="draft"), set()
    s = inner_state(game)
    for kind, step, count in (("draft", "draft", len(SHIPS)), ("take", "equip", len(EQUIPMENT))):
        s.queue[-1], s.display = (step, s.to_move, 0), list(range(len(EQUIPMENT)))
        for item in range(count):
            found = game.view(s.to_move)._knowledge.reason(choice(kind, item))
            check_words(found)
            whys.add(found.why)
    assert len(whys) == len(SHIPS) + len(EQUIPMENT)
    inner_state(game).queue[-1] = ("pardon", s.to_move, 0)
    returns = [reason(game, move.text) for move in game.moves()]
    assert len(returns) == 10
    assert all(found.why.startswith("It spares you") for found in returns)


def test_a_load_says_how_far_its_temple_is():
    game, load = next(
        (game, move)
        for game in moments("delphi", seed=4)
        for move in game.moves()
        if move.kind == "load" and game.state.setup.board.island_at[move.at].kind == OFFERING
    )
    s, colour = game.state, load.colour
    board, temple = s.setup.board, s.setup.board.temples[colour]
    distances = board.distances(s.players[s.turn].at, False)
    spaces = min(distances[at] for at in board.sea if temple in board.nearby(at, 0))
    assert MEMBERS[temple.colours] == (colour,)
    wanted = f"It loads the {COLOURS[colour]} offering, {spaces} spaces from its temple at {LABELS[temple.at]}."
    assert reason(game, load.text).why == wanted


def test_a_fight_has_its_true_odds():
    game, fight = next(
        (game, move)
        for game in moments("delphi")
        for move in game.moves()
        if move.kind == "fight" and move.source == move.colour
    )
    player = inner_state(game).players[game.to_move]
    player.shield, player.favor = 2, 2
    # It needs 7, then 6, then 5: 1 - 0.7 * 0.6 * 0.5.
    assert reason(game, fight.text).why.endswith("30% to win at once, and 79% if you fight on with 2 favor.")


def test_a_voyage_is_explained_by_its_plan():
    for game in moments("delphi"):
        for sail in (move for move in game.moves() if move.kind == "sail"):
            after = game.copy()
            after.play(sail)
            if offer := next((move for move in after.moves() if move.kind == "offer"), None):
                found, deed = reason(game, sail.text, offer.text), f"the {COLOURS[offer.colour]} offering"
                temple = f"the {COLOURS[offer.colour]} temple at {LABELS[offer.at]}"
                assert (found.why, found.plan) == (
                    f"It puts you in reach of {temple}, in time to act this turn.",
                    ((offer, f"Make {deed}"),),
                )
                assert temple in reason(game, sail.text).why
                return
    raise AssertionError("no offering was made")


def test_the_last_moves_say_what_is_at_stake():
    game, right, wrong = at_the_brink("delphi")
    assert "makes this round the last" in reason(game, right).why
    assert "unused" in reason(game, wrong).why
    game, right, wrong = at_the_brink("gods")
    assert re.match(r"It is unopposed.*enough to win the game", reason(game, right).why)
    assert "Nobody battles" in reason(game, wrong).why
