"""Every ability of every Egyptian card. A rival of Faith 0 loses to any of them, and one of 20 wins."""

from tests.gods.scene import ANN, BLESS, BOB, CAT, HEX, RING, SWORD, Seat, battle, card, table, worn


def test_ra():
    assert battle([card("Ra")]).bonus(ANN) == 0
    scene = battle([card("Ra")], [0], [0])
    assert scene.bonus(ANN) == -4
    assert scene.play("end", "end").bonus(ANN) == -2


def test_osiris():
    for entities, bonus in ((0, 0), (2, 2), (4, 3)):
        assert battle(Seat([card("Osiris")], discards=[BLESS, *[1] * entities]), [20]).bonus(ANN) == bonus
    scene = battle([card("Osiris")], [0], graveyard=3).finish()
    assert (scene.reserves[ANN], scene.graveyard) == (1, 2)


def test_isis():
    scene = battle(Seat([card("Isis")], discards=[BLESS, SWORD, 1]), [3])
    assert set(scene.moves) == {"fetch Bless", "fetch Sword", "fetch Plain 1"}
    assert scene.play("fetch Bless").hand(ANN) == ["Bless"]


def test_anubis():
    scene = battle([card("Anubis"), SWORD, HEX], [5])
    assert scene.play("equip Sword on Bob").faiths[ANN] == 4
    assert scene.play("equip Hex on Bob").faiths[ANN] == 5


def test_set():
    scene = battle([card("Set")], [3, BLESS], [3, SWORD, RING])
    assert scene.odds_after("choose Cat") == {"discard Sword": 0.5, "discard Ring": 0.5}
    scene.play("choose Cat", "discard Ring")
    assert (scene.hand(BOB), scene.hand(CAT)) == (["Bless"], ["Sword"])


def test_sekhmet():
    scene = battle([card("Sekhmet")], Seat([0], reserve=2), Seat([], reserve=3)).finish().play("choose Cat")
    assert (scene.reserves, scene.graveyard) == ([0, 2, 2], 1)


def test_sphinx():
    scene = battle([card("Sphinx"), SWORD], [0, SWORD, BLESS])
    assert scene.ways("equip")
    assert scene.play("end").moves == ["cast Bless", "end"]


def test_mummy():
    assert battle([card("Mummy")], [20]).finish().hand(ANN) == ["Mummy"]
    assert battle([card("Mummy")], [0]).finish().hand(ANN) == []
    assert worn(card("Mummy"), BOB).faiths == [20, 18, 0]


def test_scarab():
    scene = battle([card("Scarab")], [3])
    assert (scene.bonus(ANN), scene.hand_sizes[ANN]) == (0, 1)
    scene = worn(card("Scarab"))
    assert (scene.bonus(ANN), scene.hand_sizes[ANN]) == (2, 0)


def test_curse_of_the_tomb():
    assert worn(card("Curse of the Tomb"), BOB).faiths == [20, 17, 0]


def test_heavy_heart():
    scene = battle([5, card("Heavy Heart"), RING], [5, SWORD, BLESS]).play("equip Heavy Heart on Bob")
    assert scene.faiths == [5, 3, 0]
    scene.finish().play("discard Sword")
    assert (scene.hand(ANN), scene.hand(BOB)) == (["Ring"], ["Bless"])


def test_erased_name():
    scene = battle([5, card("Erased Name")], [5, BLESS]).play("equip Erased Name on Bob", "end")
    assert (scene.faiths, scene.moves) == ([5, 2, 0], ["end"])


def test_ankh():
    for rival, hand in ((20, ["Plain 1"]), (0, [])):
        scene = battle(Seat([3, card("Ankh")], discards=[SWORD, 1]), [rival]).play("equip Ankh on Ann")
        assert (scene.bonus(ANN), scene.finish().hand(ANN)) == (1, hand)


def test_eye_of_horus():
    scene = battle(Seat([3, card("Eye of Horus")], discards=[SWORD, HEX]), [3]).play("equip Eye of Horus on Ann")
    assert scene.bonus(ANN) == 2
    assert (scene.play("use Eye of Horus").bonus(ANN), scene.hand(ANN)) == (0, ["Hex"])


def test_sandstorm():
    scene = battle([5, HEX, card("Sandstorm")], [5, SWORD, RING], first=BOB)
    scene.play("equip Sword on Bob", "equip Ring on Ann", "end", "equip Hex on Bob", "cast Sandstorm on Bob")
    assert (scene.faiths, scene.hand(ANN), scene.hand(BOB)) == ([6, 3, 0], ["Hex"], ["Sword"])


def test_flood_of_the_nile():
    scene = battle([3, card("Flood of the Nile")], [3], graveyard=2).play("cast Flood of the Nile")
    assert (scene.island, scene.graveyard) == (2, 1)


def test_book_of_the_dead():
    scene = battle(Seat([3, card("Book of the Dead")], discards=[SWORD, 1]), [3])
    scene.play("cast Book of the Dead", "fetch Plain 1")
    assert (scene.hand(ANN), scene.bonus(ANN)) == (["Plain 1"], 1)


def test_weighing_of_the_heart():
    for faith in (0, 20):
        scene = battle([5, card("Weighing of the Heart")], [faith])
        assert scene.play("cast Weighing of the Heart on Bob").faiths == [5, 1, 0]


def test_jaws_of_ammit():
    def after(target, *moves):
        scene = battle([1, HEX, HEX, RING, card("Jaws of Ammit")], [9], [7]).play(*moves)
        return scene.play(f"cast Jaws of Ammit on {target}")

    assert after("Cat", "equip Hex on Bob", "equip Ring on Bob").faiths == [1, 8, 6]
    assert after("Bob", "equip Hex on Bob", "equip Hex on Bob").battlers == [ANN, CAT]
    assert after("Cat", "equip Hex on Bob", "equip Hex on Cat").battlers == [ANN, BOB]


def test_opening_of_the_mouth():
    scene = table([3, card("Opening of the Mouth")], graveyard=2).play("place Plain 3", "cast Opening of the Mouth")
    assert (scene.reserves[ANN], scene.graveyard, scene.hand_sizes[ANN]) == (1, 1, 0)
