"""`--luck ask`: following a game whose dice and cards are on a real table."""

import json

import pytest

import mythtable
from mythtable.cli.terminal.match import Sitting
from mythtable.cli.terminal.real_table import RealTable
from mythtable.cli.terminal.table_prompt import matching
from mythtable.coach.study import questions
from mythtable.core.abilities.chance import occasion, take_step
from mythtable.core.game import Game
from mythtable.core.luck import Luck
from tests.cli.command import run

DELPHI = ("play", "delphi", "--luck", "ask", "--seed", 1, "--save", "game.json")
SETUP = ["oars", "alt", "skiff", "crane", "hymn", "salve", "red, blue", "swift", "roomy"]


def steps_in(folder):
    return [text for _, text in json.loads((folder / "game.json").read_text())["steps"]]


def played(name, rounds, **options):
    game, bot = mythtable.new_game(name, seed=4, **options), mythtable.new_bot("novice", 1)
    while not game.over and game.round <= rounds:
        game.play(bot.choose(game.view(game.to_move)))
    return game


def start_of(game):
    return Game(game._rules, game._start.copy(), Luck.from_seed(9))


def test_dice_are_typed_in_any_order_and_a_slip_is_taken_back_even_after_resuming(tmp_path):
    done = run(tmp_path, *DELPHI, typed=[*SETUP, "y r r", "purple", "bl", "blue", "quit"])
    assert "'purple' is not possible here" in done.words
    assert "Do you mean 'black' or 'blue'?" in done.words
    assert steps_in(tmp_path)[-2:] == ["roll red red yellow", "injury blue"]
    run(tmp_path, "resume", "game.json", typed=["undo", "black", "", "", "quit"])
    assert steps_in(tmp_path)[-4:-2] == ["roll red red yellow", "injury black"]
    assert mythtable.load(tmp_path / "game.json").to_move == 0


def test_a_whole_round_with_a_bot_and_undo_past_its_moves(tmp_path):
    game = mythtable.new_game("delphi", seed=1)
    (tmp_path / "position.json").write_text(json.dumps(game.position()))
    done = run(tmp_path, *DELPHI, "--position", "position.json", typed=["end", "r r r", "undo", "g g g", "quit"])
    assert "Taken back" in done.words
    assert steps_in(tmp_path)[:2] == ["end", "roll green green green"]
    assert json.loads((tmp_path / "game.json").read_text())["steps"][2][0] == 1  # the bot has moved


def test_a_number_is_a_dies_face_and_otherwise_a_place_in_the_list():
    def meant(line, *steps):
        return [one["step"] for one in matching(line, [{"step": s, "words": s[5:], "parts": []} for s in steps])]

    assert meant("1", "roll 0", "roll 1", "roll 10") == ["roll 1"]
    assert meant("1", "roll 2", "roll 10") == []
    assert meant("2", "draw Zeus", "draw Hera") == ["draw Hera"]
    assert meant("draw", "draw Zeus", "pray") == ["draw Zeus"]
    assert meant("herakles", "draw Herakles", "draw Bow of Herakles") == ["draw Herakles"]


def test_a_bots_cards_are_not_listed_and_several_are_typed_at_once(tmp_path):
    flags = ("--luck", "ask", "--decks", "greek,norse,yoruba", "--seats", "adept,them,them", "--save", "game.json")
    done = run(tmp_path, "play", "gods", *flags, typed=["zeus, athena, aegis", "quit"])
    assert steps_in(tmp_path) == ["draw Zeus", "draw Athena", "draw Aegis"]
    assert "Herakles" not in done.words


@pytest.mark.parametrize("flags", [("--seats", "me,them"), ("--luck", "ask", "--seats", "me,adept,them")])
def test_unseen_players_need_a_real_table_and_one_known_seat(tmp_path, flags):
    done = run(tmp_path, "play", "delphi", *flags)
    assert done.returncode == 2
    assert "every seat but one" in done.stderr


@pytest.mark.parametrize(("name", "rounds"), [("gods", 4), ("delphi", 6)])
def test_one_seat_follows_a_game_without_being_told_its_rivals_secrets(name, rounds):
    true = played(name, rounds)
    real, rules = start_of(true), true._rules
    sitting = Sitting(start_of(true), [None] * true.players, False, True, range(1, true.players))
    table = RealTable(sitting)

    def tell(question):
        truths = {secret.step: secret for secret in rules.secrets(real._state, 0)}
        told = next(truths[one["step"]] for one in question["answers"] if one["step"] in truths)
        if told.learn:
            told.learn()  # so that no card is named twice
        return told.step

    for step in true._steps:
        state = real._state
        hidden = state.is_chance and 0 not in (occasion(rules, state).audience or [0]) and step.kind != "discard"
        if step.kind == "place" and state.to_move and not state.queue:
            [unseen] = [a for a in questions.rivals_question(table.moment())["answers"] if "place" in a["step"]]
            table.go_on_with(table.after(unseen["step"], tell))
        elif not hidden:
            table.go_on_with(table.after(step.text, tell))
        take_step(real, step.text)

    def seen(game):
        view = game.view(0).to_dict()
        return [
            [one.get(key) for key in ("reserve", "hand", "discards", "favor")] for one in view["players"]
        ], view.get("islands")

    assert seen(sitting.game) == seen(true)
    assert name == "delphi" or sitting.game._prologue > 0  # the made-up hands were wrong at some point
    while sitting.game.round > true.round - 1:
        table.undo()
    assert sitting.game.round == true.round - 1
