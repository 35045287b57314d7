"""The position editor's two directions: from a state to a sketch, and from a sketch to a state or to its faults."""

import json
import random
from dataclasses import asdict

import pytest

import mythtable
from mythtable.core.formats import write_position
from mythtable.core.io.json_fields import Field
from mythtable.core.luck import Luck
from mythtable.core.messages import Message
from mythtable.registry import GAMES


def fresh(name):
    return json.loads(json.dumps(GAMES[name].editor().fresh()))


def complete(name, sketch, seed=1):
    return GAMES[name].editor().complete(Field(sketch, "sketch"), Luck.from_seed(seed))


def game_of(name, sketch, seed=1):
    done = complete(name, sketch, seed)
    assert done.faults == []
    return mythtable.from_position(write_position(GAMES[name], done.state))


def put(sketch, path, value):
    for key in path[:-1]:
        sketch = sketch[key]
    sketch[path[-1]] = value


def changed(name, changes):
    sketch = fresh(name)
    for path, value in changes.items():
        put(sketch, [int(key) if key.isdigit() else key for key in path.split("/")], value)
    return sketch


def turns(name, seed, every, **options):
    game, bot = mythtable.new_game(name, seed=seed, **options), mythtable.new_bot("novice", seed)
    for number in range(25 * every):
        if game.over:
            return
        if number % every == 0 and game._rules.editor().can_sketch(game._state):
            yield game
        game.play(bot.choose(game.view(game.to_move)))


def sketch_of(game, seat):
    return json.loads(json.dumps(game._rules.editor().sketch(game._state, seat)))


@pytest.mark.parametrize(
    "options", [{"players": 2}, {"players": 4, "map": "open", "tasks": 8}, {"rules": "rulebook", "tasks": 9}]
)
def test_a_position_of_delphi_comes_back_from_its_sketch_unchanged(options):
    compared = 0
    for game in turns("delphi", 5, 11, **options):
        before, after = game.position(), game_of("delphi", sketch_of(game, None)).position()
        for pile in ("oracle_discards", "injury_discards"):
            assert before["state"][pile] == after["state"][pile]
        assert before == after
        compared += 1
    assert compared > 5


@pytest.mark.parametrize("players", [3, 5])
def test_a_position_of_the_card_game_keeps_its_moves_and_faith_and_a_seat_learns_nothing(players):
    def seen(game, seat):
        view = game.view(seat).to_dict()
        same = ("reserve", "faith", "hand", "hand_size", "deck_size", "discards", "face_down")
        return sorted(view["moves"]), [[player[name] for name in same] for player in view["players"]]

    compared = 0
    for game in turns("gods", 2, 3, players=players):
        seat = game.to_move
        sketch = sketch_of(game, seat)
        assert seen(game_of("gods", sketch), seat) == seen(game, seat)
        assert sketch == sketch_of(game.view(seat).sample(7), seat)
        compared += 1
    assert compared > 10


def test_unknown_cards_are_sampled_and_known_ones_stay_known_to_the_viewer():
    sketch = changed("gods", {"players/1/hand": ["Zeus"], "players/1/unknown_hand": 3})
    games = [game_of("gods", sketch, seed) for seed in range(5)]
    hands = {tuple(game.view(1).to_dict()["players"][1]["hand"]) for game in games}
    assert len(hands) == 5
    assert all("Zeus" in hand and len(hand) == 4 for hand in hands)
    assert games[0].view(0).to_dict()["players"][1]["known_cards"] == ["Zeus"]
    assert games[0].view(2).to_dict()["players"][1]["known_cards"] == []


def test_an_island_that_only_a_rival_has_seen_is_sampled_and_hidden():
    sketch = changed("delphi", {"islands/1.6/looked": [1]})
    games = [game_of("delphi", sketch, seed) for seed in range(6)]

    def tiles(game, seat):
        return tuple(island["tile"] for island in game.view(seat).to_dict()["islands"].values() if island["tile"])

    assert {tiles(game, 0) for game in games} == {()}
    assert len({tiles(game, 1) for game in games}) > 2


@pytest.mark.parametrize(
    ("name", "changes", "rule"),
    [
        ("delphi", {"tiles/3": None}, "1 tile is not on the map"),
        ("delphi", {"tiles/1/at": [1, 1]}, "may not overlap"),
        ("delphi", {"tiles/12/at": [1, -8]}, "All sea must be connected"),
        ("delphi", {"tiles/12/at": [1, -40]}, "at most 26 rows"),
        ("delphi", {"turn": 3}, "Seat 4"),
        ("delphi", {"players/0/cards": ["red"] * 6}, "with 5 red Oracle cards, and the position has 6"),
        ("delphi", {"players/0/ship": "swift", "players/1/ship": "swift"}, "only one of each ship"),
        ("delphi", {"players/0/ship": "swift", "players/0/statues_aboard": ["red", "blue", "pink"]}, "the hold"),
        ("delphi", {"players/0/ship": "pardoned"}, "pardoned ship one more"),
        ("delphi", {"players/1/dice": ["red"]}, "Yellow must have 3 dice"),
        ("delphi", {"players/0/gods/ares": 2}, "straight to row 3"),
        ("delphi", {"players/0/statues_raised": ["red"]}, "one companion for each statue"),
        ("delphi", {"monster_tiles": ["red", "blue"], "players/0/monsters_slain": ["pink", "green"]}, "no Zeus tile"),
        ("delphi", {"islands/2.5/colours": ["red", "blue"]}, "starts with only 1"),
        ("delphi", {"islands/3.9/colours": ["blue"]}, "have raised 0, and the sites have 1"),
        ("delphi", {"islands/1.6/state": "shrine", "islands/1.6/tile": "blue phi"}, "who is not playing"),
        ("gods", {"players/1/hand": ["Zeus"] * 4}, "Greek has 4 of Zeus, and the deck has"),
        ("gods", {"players/0/hand": ["Zeus"]}, "The deck of Christian has no card 'Zeus'"),
        ("gods", {"players/0/unknown_hand": 31}, "has only 30 left"),
        ("gods", {"players/2/reserve": 10}, "reached the goal of 10"),
        ("gods", {"turn": 1}, "Those before Greek are praying or in the battle"),
        ("gods", {"phase": "battle", "players/0/status": "battling"}, "lie face up"),
        ("gods", {"players/1/entity": "Zeus"}, "has not entered the battle"),
    ],
)
def test_an_impossible_sketch_is_refused_with_its_rule(name, changes, rule):
    done = complete(name, changed(name, changes))
    assert done.state is None
    assert any(rule in fault for fault in done.faults), done.faults


@pytest.mark.parametrize("name", ["delphi", "gods"])
def test_whatever_the_form_allows_is_playable_or_refused_in_a_players_words_whatever_the_luck(name):
    editor, chance, sketch, playable = GAMES[name].editor(), random.Random(3), fresh(name), 0
    form = asdict(editor.form(Field(sketch, "sketch"), complete(name, sketch)))
    for seed in range(150):
        tried = json.loads(json.dumps(sketch))
        for entry in chance.sample([entry for section in form["sections"] for entry in section["entries"]], 2):
            values = [item["value"] for item in form["lists"].get(entry["items"], [])]
            if entry["kind"] == "number":
                value = chance.randint(max(entry["least"], -3), min(entry["most"], 6))
            elif entry["kind"] == "one":
                value = chance.choice(values)
            else:
                value = chance.sample(values, chance.randint(0, min(2, entry["most"], len(values))))
            put(tried, entry["path"], value)
        faults = complete(name, tried, seed).faults
        assert all(isinstance(fault, Message) for fault in faults), faults
        if not faults:
            sketch, playable = tried, playable + 1
            game = game_of(name, sketch, seed + 1000)
            game.play(chance.choice(game.moves()))
            assert game.view(0).sample(1).players == game.players
    assert playable > 20


def test_a_designers_deck_goes_whole_into_the_sketch_and_what_is_left_out_is_said(tmp_path):
    sheet = tmp_path / "mine.csv"
    sheet.write_text('name,type,faith,copies,text\nMole,Entity,3,12,"On Play: put a dirt counter on this card."')
    game = mythtable.new_game("gods", seed=1, first=0, decks=[sheet, "greek", "norse"])
    editor = game._rules.editor()
    for move in ("keep", "keep", "keep", "place Mole", "end", "pray", "pray"):
        if move in map(str, game.moves()):
            game.play(move)
    assert "counters" in editor.left_out(game._state)
    assert game_of("gods", sketch_of(game, 0)).moves() == game.moves()


@pytest.mark.parametrize("name", ["delphi", "gods"])
def test_damaged_data_is_refused_and_never_crashes(name):
    editor, chance, refused = GAMES[name].editor(), random.Random(1), 0
    for _ in range(200):
        sketch, path = fresh(name), []
        part = sketch
        while part and isinstance(part, dict | list) and (not path or chance.random() < 0.8):
            path.append(chance.choice(list(part) if isinstance(part, dict) else range(len(part))))
            part = part[path[-1]]
        put(sketch, path, chance.choice([None, -1, 4, 59, 10**12, "", "red", True, [], {}, [[]], ["red"] * 9, 0.5]))
        try:
            editor.form(Field(sketch, "sketch"), complete(name, sketch))
        except mythtable.Error:
            refused += 1
    assert refused > 50
