"""Looking at face-down islands, and who learns what."""

import json

import pytest

from tests.delphi.scene import LETTERS, Scene, hexes

CLOUDS = sorted(hexes("cloud"))
TILES = [f"{owner} {letter}" for owner, letters in LETTERS.items() for letter in letters.split()]


def all_face_up_but(*clouds):
    return {cloud: tile for cloud, tile in zip(CLOUDS, TILES, strict=True) if cloud not in clouds}


def after_a_look(first="red psi", second="blue omega"):
    game = Scene(3, dice="red red", face_down={"C9": first, "O5": second}).game
    game.play("look red C9")
    game.play("peek O5")
    return game


def everything_sent(view):
    return json.dumps([view.to_dict(), [event.to_dict() for event in view.history]])


def test_any_die_looks_at_two_clouds_anywhere():
    s = Scene(dice="green")
    assert s.targets("look") == set(CLOUDS)
    assert s.play("look green C9").targets("peek") == set(CLOUDS) - {"C9"}
    s.play("peek O5", "island red psi", "island green psi")
    assert (s.red.looked, s.red.dice, s.acting) == ("C9 O5", "", "red")


def test_a_look_earns_nothing_and_leaves_the_islands_face_down():
    s = Scene(dice="green").play("look green C9", "peek O5", "island red psi", "island green psi")
    assert (s.red.favor, s.red.shrine_tiles) == (0, 3)
    assert not any(island["face_up"] for island in s.table.islands.values())


def test_what_was_seen_is_what_is_explored():
    s = Scene(at="K10", dice="green yellow").play("look green C9", "peek L10", "island red psi", "island green psi")
    seen = s.game.view(0).to_dict()["islands"]["L10"]["tile"]
    s.play("explore yellow L10")
    assert s.who == "red"
    assert s.table.islands["L10"]["tile"] == seen == "green psi"


def test_the_last_face_down_island_is_looked_at_alone():
    s = Scene(dice="red", face_up=all_face_up_but("C9")).play("look red C9", "island red phi")
    assert (s.red.looked, s.acting) == ("C9", "red")


def test_the_last_two_islands_take_one_move():
    s = Scene(dice="red", face_up=all_face_up_but("C9", "O5"))
    assert s.moves("look") == {"look red C9"}
    assert "one look shows both" in s.refusal("look red O5")
    assert s.play("look red C9").acting is None  # chance deals the tiles, with no second prompt


def test_with_no_face_down_island_there_is_no_look():
    assert not Scene(dice="red", face_up=all_face_up_but()).moves("look")


def test_only_islands_that_you_have_not_seen_are_offered():
    known = {"C9": "red psi", "O5": "blue omega"}
    s = Scene(dice="red", face_down=known, looked="C9", yellow={"looked": "O5"})
    assert s.targets("look") == set(CLOUDS) - {"C9"}
    assert s.play("look red O5").targets("peek") == set(CLOUDS) - {"C9", "O5"}


def test_nothing_is_shown_until_both_are_picked():
    game = Scene(dice="red", face_down={"C9": "red psi"}).game
    game.play("look red C9")
    assert game.view(0).to_dict()["islands"]["C9"]["tile"] is None


def test_the_player_who_looked_knows_both_tiles():
    view = after_a_look().view(0)
    assert [view.to_dict()["islands"][cloud]["tile"] for cloud in ("C9", "O5")] == ["red psi", "blue omega"]
    assert "red psi" in json.dumps([event.to_dict() for event in view.history])


@pytest.mark.parametrize("seat", [1, 2, None])
def test_the_others_see_which_islands_but_not_a_byte_of_their_tiles(seat):
    view = after_a_look().view(seat)
    assert view.to_dict()["players"][0]["looked"] == ["C9", "O5"]
    assert everything_sent(view) == everything_sent(after_a_look("green phi", "yellow sigma").view(seat))


def test_a_rival_imagines_other_tiles_and_the_player_who_looked_does_not():
    def imagined(seat):
        view = after_a_look().view(seat)
        return {view.sample(seed).position()["state"]["islands"]["C9"]["tile"] for seed in range(12)}

    assert imagined(0) == {"red psi"}
    assert len(imagined(1)) > 3


def test_an_explored_island_is_shown_to_all():
    game = Scene(at="K10", dice="yellow", face_down={"L10": "green psi"}).game
    game.play("explore yellow L10")
    assert game.view(None).to_dict()["islands"]["L10"]["tile"] == "green psi"


def test_cards_and_injuries_lie_open():
    red = Scene(cards="blue", injuries="pink").game.view(1).to_dict()["players"][0]
    assert (red["cards"], red["injuries"]) == (["blue"], ["pink"])
