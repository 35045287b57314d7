"""`mythtable play`, as a person at the keyboard meets it."""

import re

import pytest

import mythtable
from mythtable.cli.terminal.match import seats_from_text
from tests.cli.command import at_keyboard, run
from tests.gods.scene import accessory, battle

DELPHI = ("play", "delphi", "--seed", 1, "--save", "game.json")
GODS = ("play", "gods", "--seed", 4, "--first", 0, "--decks", "norse,greek,yoruba", "--save", "game.json")


def first_turn():
    game = mythtable.new_game("delphi", seed=1)
    assert (game.to_move, game.state.queue) == (0, [])
    return game


def decisions(folder, seat=0):
    return [text for who, text in mythtable.load(folder / "game.json").record()["steps"] if who == seat]


@pytest.mark.slow
@pytest.mark.parametrize(("name", "seats"), [("delphi", "me,novice"), ("gods", "level1,me,level1")])
def test_a_whole_game_can_be_typed(tmp_path, name, seats):
    bots, person, typed = seats_from_text(seats, name, 5), mythtable.new_bot("adept", seed=1), []
    twin = mythtable.new_game(name, len(bots), seed=5)
    while not twin.over:
        view, bot = twin.view(twin.to_move), bots[twin.to_move]
        move = bot.choose(view) if bot else view._knowledge.by_order(None, view.moves)
        if move is None:
            move = person.choose(view)
            typed.append(str(move).upper())
        twin.play(move)
    done = run(tmp_path, "play", name, "--seats", seats, "--seed", 5, "--save", "game.json", typed=typed)
    assert done.returncode == 0
    assert f"Game over in round {twin.round}. {twin.result}" in done.words
    assert ("You beat level 1, so try level 2." in done.words) == (name == "gods")
    assert mythtable.load(tmp_path / "game.json").position() == twin.position()


@pytest.mark.parametrize("arguments", [("gods", "--goal", 4), ("delphi", "--max-rounds", 3)])
def test_a_whole_game_can_be_played_by_number(tmp_path, arguments):
    done = run(tmp_path, "play", *arguments, "--seed", 2, typed=["1"] * 400)
    assert "Game over" in done.stdout
    assert list(tmp_path.iterdir()) == []


def test_bots_alone_play_to_the_end_unasked(tmp_path):
    done = run(tmp_path, "play", "gods", "--seats", "novice,random,novice", "--seed", 1)
    assert (done.returncode, "Game over" in done.stdout, "Drawn" in done.stdout) == (0, True, False)


def test_play_without_a_game_asks_and_then_plays(tmp_path):
    done = run(tmp_path, "play", typed=["7", "gods", "4", "", "3", "short", "yoruba", ""])
    assert "Type 1, 2, delphi or gods, not '7'." in done.stdout
    game = mythtable.load(tmp_path / "mythtable-gods-1.json")
    assert (game.players, game.options["goal"], game.options["decks"][0]) == (4, 6, "yoruba")
    assert done.words.count(": level3") == 3


def test_play_without_a_game_or_input_starts_nothing(tmp_path):
    done = run(tmp_path, "play")
    assert (done.returncode, "No game was started" in done.stdout, list(tmp_path.iterdir())) == (0, True, [])


def test_the_map_shows_every_hex_with_a_symbol_for_its_colour(tmp_path):
    shown = run(tmp_path, *DELPHI).stdout
    board = first_turn().position()["setup"]["board"]
    labels = set(re.findall(r"\b[A-Z]\d+\b", shown.partition("Wheel")[0]))
    assert labels == {label for label, face in board.items() if face not in ("shallow", "zeus")}
    assert all(shown.partition("Wheel")[0].count(symbol) >= 12 for symbol in "▲■♥●★♣")


def test_moves_are_grouped_and_explained(tmp_path):
    words = run(tmp_path, *DELPHI).words
    for expected in ("Sail", "Advance a god", "Look at two islands", "Draw an Oracle card", "End your turn"):
        assert expected in words


def test_a_mistyped_move_says_why_suggests_and_changes_nothing(tmp_path):
    sail = next(move for move in first_turn().moves() if move.kind == "sail")
    done = run(tmp_path, *DELPHI, typed=[str(sail).replace("sail", "sial"), "999", "²", "[bold]x[/]", "\x1b[2J"])
    assert f"No move starts with 'sial'. Try '{sail}'" in done.words
    assert "There is no move '999'" in done.words
    assert "Cannot play '[bold]x[/]'" in done.words
    assert "\x1b" not in done.stdout
    assert decisions(tmp_path) == []


def test_a_few_words_pick_a_move_and_several_ways_are_asked_about(tmp_path):
    ways = [str(move) for move in first_turn().moves() if move.kind == "favor"]
    done = run(tmp_path, *DELPHI, typed=["favor", "back", "favor", len(ways)])
    assert done.stdout.count("Which way?") == 2
    assert decisions(tmp_path) == ways[-1:]


def test_undo_takes_back_a_move_but_not_a_draw(tmp_path):
    moves = {move.kind: str(move) for move in first_turn().moves()}
    done = run(tmp_path, *DELPHI, typed=[moves["sail"], "undo", moves["draw"], "undo"])
    assert (done.words.count("Taken back."), done.words.count("There is nothing to take back")) == (1, 1)
    assert decisions(tmp_path) == [moves["draw"]]


def test_one_person_cannot_undo_anothers_move(tmp_path):
    done = run(tmp_path, *GODS, "--seats", "me,me,adept", typed=["", "keep", "", "undo"])
    assert "another player has decided" in done.words
    assert decisions(tmp_path) == ["keep"]


def test_help_rules_and_the_glossary(tmp_path):
    words = run(tmp_path, *GODS, typed=["help", "rules", "help sango", "help thunderblot"]).words
    for expected in ("Take back your last move", "draws 5 cards and sits", "Ṣàngó (Yoruba)", "mean 'Thunderbolt'"):
        assert expected in words


def test_help_finds_whole_words_and_falls_back_on_the_guide(tmp_path):
    words = run(tmp_path, *GODS, typed=["help tie"]).words
    assert ("After a tie" in words, "own abilities are off" in words) == (True, False)


def test_help_says_how_to_win(tmp_path):
    words = run(tmp_path, *DELPHI, typed=["help win", "help goal", "help tie"]).words
    assert words.count("more Oracle cards wins") == 3
    words = run(tmp_path, *GODS, "--goal", 4, typed=["help win", "help winning"]).words.partition("help)>")[2]
    assert (words.count("first to have 4 Followers"), "Winged Sandals (" in words) == (2, False)


def test_help_forgives_spelling_and_follows_the_rule_set(tmp_path):
    words = run(tmp_path, *DELPHI, typed=["help salve", "help flat keel", "help recolor", "help gods"]).words
    for expected in ("only at 8 injuries, not 6", "cross shallows", "Recolour in either", "Defeat an adjacent"):
        assert expected in words
    assert "at 4 alike, not 3" in run(tmp_path, *DELPHI, "--rules", "rulebook", typed=["help salve"]).words


def test_a_terminal_without_unicode_still_plays(tmp_path):
    done = run(tmp_path, *GODS, typed=["keep", "pray"], PYTHONIOENCODING="ascii")
    assert (done.returncode, done.stdout.isascii(), decisions(tmp_path)) == (0, True, ["keep", "pray"])


def test_ending_a_turn_with_dice_left_asks_first(tmp_path):
    with at_keyboard(tmp_path, *DELPHI) as keyboard:
        assert "\x1b[" in keyboard.until("or help)> ")  # in colour
        keyboard.type("end")
        keyboard.until("You still have 3 dice to use. End your turn anyway? (y/n)> ")
        keyboard.type("n")
        keyboard.until("or help)> ")
        assert decisions(tmp_path) == []


def test_a_small_terminal_keeps_the_dice_at_the_prompt_and_can_show_the_whole_map(tmp_path):
    with at_keyboard(tmp_path, *DELPHI, COLUMNS="80", LINES="24", NO_COLOR="1") as keyboard:
        above_prompt = keyboard.until("or help)> ").splitlines()[-2]
        assert all(word in above_prompt for word in ("Zeus", "favor", "shield"))
        keyboard.type("board")
        in_sight = "".join(keyboard.until("or help)> ").splitlines()[-24:])
    board = first_turn().position()["setup"]["board"]
    assert all(label in in_sight for label, face in board.items() if face.startswith("sea"))


def test_part_of_a_cards_name_and_me_pick_a_move(tmp_path):
    game = battle([3, accessory("Shepherd's Crook", "+1 Faith.")], [3]).live()
    game.save(tmp_path / "game.json")
    done = run(tmp_path, "resume", "game.json", typed=["equip crook on zeus", "equip crook on me"])
    assert "Write Shepherd's Crook in full" in done.words
    assert decisions(tmp_path) == ["equip Shepherd's Crook on Ann"]


def test_at_a_hand_over_only_enter_shows_the_hand_and_undo_hands_back(tmp_path):
    done = run(tmp_path, *GODS, "--seats", "me,me,adept", typed=["", "keep", "pray", "undo"])
    assert ("Only Enter" in done.words, "Taken back" in done.words, "Greek (you)" in done.words) == (True, True, False)
    assert decisions(tmp_path) == []


def test_people_who_share_the_keyboard_never_see_each_others_hands(tmp_path):
    game = mythtable.new_game("gods", seed=4, first=0, decks=["norse", "greek", "yoruba"])
    norse, greek = (game.view(seat).to_dict()["players"][seat]["hand"] for seat in (0, 1))
    with at_keyboard(tmp_path, *GODS, "--seats", "me,me,adept") as keyboard:
        before = keyboard.until("Pass the keyboard to Norse, and press Enter> ")
        keyboard.type("")
        first = keyboard.until("or help)> ")
        keyboard.type("keep")
        between = keyboard.until("Pass the keyboard to Greek, and press Enter> ")
        keyboard.type("")
        second = keyboard.until("or help)> ")
    assert all(card in first for card in norse)
    assert all(card in second for card in greek)
    assert "\x1b[2J\x1b[3J" in between
    assert not any(card in before + between + second for card in norse)
    assert not any(card in before + first + between for card in greek)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("chess",), "Choose delphi or gods"),
        (("delphi", "--rules", "house"), "summary or rulebook"),
        (("delphi", "--tasks", "7"), "from 8 to 12"),
        (("delphi", "--goal", "6"), "has no option 'goal'"),
        (("delphi", "--seats", "me,adpet"), "me, random, novice, adept, master or level1 to level8"),
        (("delphi", "--seats", "me"), "2 to 4 players"),
        (("delphi", "--seats", "me,adept", "--players", "3"), "--seats names 2"),
        (("gods", "--decks", "greek,norse,roman"), "christian, greek, norse, egyptian, yoruba"),
        (("gods", "--decks", "greek,norse,lost.csv"), "lost.csv"),
        (("gods", "--save", "no/such/folder.json"), "Cannot save"),
        (("gods", "--seed", "x"), "--seed"),
    ],
)
def test_a_wrong_option_names_what_is_allowed(tmp_path, arguments, cause):
    done = run(tmp_path, "play", *arguments)
    assert (done.returncode, done.stdout, list(tmp_path.iterdir())) == (2, "", [])
    assert cause in done.stderr


def test_the_up_arrow_does_not_recall_what_the_last_player_typed(tmp_path):
    game = mythtable.new_game("gods", seed=4, first=0, decks=["norse", "greek", "yoruba"])
    for _ in range(3):
        game.play("keep")
    game.save(tmp_path / "game.json")
    secret = str(game.moves()[0])
    with at_keyboard(tmp_path, "resume", "game.json", "--seats", "me,me,adept") as keyboard:
        for prompt, line in (("press Enter> ", ""), ("Norse (", secret), ("Norse (", "end"), ("to Greek, and", "")):
            keyboard.until(prompt)
            keyboard.type(line)
        keyboard.until("or help)> ")
        keyboard.type("\x1b[A" * 2 + " nonsense")
        assert secret.removeprefix("place ") not in keyboard.until("Try ")
