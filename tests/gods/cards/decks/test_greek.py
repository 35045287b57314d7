"""Every ability of every Greek card. A rival of Faith 0 loses to any of them, and one of 20 wins."""

from tests.gods.scene import ANN, BLESS, BOB, BOLT, CAT, HEX, RING, SWORD, Seat, battle, card, entity, worn

HERO = entity("Hero", 3, tags="Hero")


def test_zeus():
    assert battle([card("Zeus")], [5], [5]).faiths[1:] == [4, 4]
    assert battle([card("Zeus")], [5], [5], first=CAT).faiths[1:] == [5, 5]


def test_athena():
    scene = battle(Seat([card("Athena")], deck=[SWORD, RING, 3]), [3])
    assert set(scene.moves) == {"fetch Sword", "fetch Ring"}
    assert scene.play("fetch Ring").hand(ANN) == ["Ring"]


def test_hephaestus():
    scene = battle(Seat([card("Hephaestus")], discards=[SWORD, RING, BLESS]), [3])
    assert set(scene.moves) == {"fetch Sword", "fetch Ring"}
    scene.play("fetch Ring")
    assert (scene.hand(ANN), scene.bonus(ANN)) == (["Ring"], 1)
    assert battle(Seat([card("Hephaestus")], discards=[SWORD] * 4), [3]).bonus(ANN) == 2


def test_herakles():
    scene = battle([card("Herakles"), *[RING] * 4], [3]).play("equip Ring on Bob")
    assert [scene.play("equip Ring on Ann").bonus(ANN) for _ in range(3)] == [1 + 1, 2 + 2, 3 + 2]


def test_achilles():
    assert [battle([card("Achilles")], *[[3]] * rivals).bonus(ANN) for rivals in (0, 1, 4)] == [0, 1, 4]
    for rings, casts in ((1, {"cast Bolt on Ann"}), (2, set())):
        scene = battle([card("Achilles"), RING, RING], [0, BOLT]).play(*["equip Ring on Ann"] * rings, "end")
        assert scene.ways("cast") == casts
    scene = battle([card("Achilles"), RING, SWORD], [20]).play("end")
    assert scene.odds_after("end") == {"discard Ring": 0.5, "discard Sword": 0.5}
    assert scene.play("end", "discard Sword").hand(ANN) == ["Ring"]
    assert worn(card("Achilles")).bonus(ANN) == 1


def test_perseus():
    scene = battle(Seat([card("Perseus")], deck=[SWORD, RING]), [3])
    assert scene.moves == ["fetch Sword"]
    assert scene.play("fetch Sword").hand(ANN) == ["Sword"]


def test_odysseus():
    scene = battle([card("Odysseus"), RING, BLESS], [3, SWORD], [3, HEX]).play("choose Cat")
    assert [scene.sees(ANN, seat)["known_cards"] for seat in (BOB, CAT)] == [[], ["Hex"]]
    scene.play("use Odysseus", "discard Ring")
    assert (scene.bonus(ANN), scene.hand(ANN), scene.ways("use")) == (3, ["Bless"], set())


def test_atalanta():
    scene = battle([card("Atalanta")], [3], island=2)
    assert (scene.reserves[ANN], scene.island) == (1, 1)


def test_pegasus():
    assert worn(card("Pegasus")).bonus(ANN) == 2
    assert battle([card("Pegasus")], [3]).bonus(ANN) == 0


def test_aegis():
    scene = battle([3, card("Aegis")], [3, BOLT]).play("equip Aegis on Ann", "end")
    assert (scene.bonus(ANN), scene.moves) == (3, ["end"])


def test_nemean_pelt():
    assert worn(card("Nemean Pelt")).bonus(ANN) == 1
    assert worn(card("Nemean Pelt"), ann=HERO).bonus(ANN) == 3


def test_ash_spear():
    assert worn(card("Ash Spear")).bonus(ANN) == 3


def test_bow_of_herakles():
    scene = battle([3, card("Bow of Herakles")], [5], [6]).play("equip Bow of Herakles on Ann")
    assert scene.ways("use") == {"use Bow of Herakles on Cat"}
    assert scene.play("use Bow of Herakles on Cat").faiths == [4, 5, 4]


def test_winged_sandals():
    scene = worn(card("Winged Sandals"))
    assert scene.bonus(ANN) == 2
    assert scene.finish().hand(ANN) == ["Winged Sandals"]
    assert worn(card("Winged Sandals"), ann=1).finish().hand(ANN) == []


def test_golden_fleece():
    for reserve, bonus in ((0, 0), (2, 2), (6, 5)):
        scene = battle(Seat([3, card("Golden Fleece")], reserve=reserve), [0], island=1)
        assert scene.play("equip Golden Fleece on Ann").bonus(ANN) == bonus
        assert scene.finish().reserves == [reserve + 2, 0, 0]
    assert worn(card("Golden Fleece"), ann=1, island=1).finish().reserves == [0, 1, 0]


def test_laurel_wreath():
    scene = battle([3, card("Laurel Wreath"), *[RING] * 5], [3]).play("equip Ring on Bob", "equip Laurel Wreath on Ann")
    assert scene.bonus(ANN) == 1
    assert [scene.play("equip Ring on Ann").bonus(ANN) for _ in range(4)] == [1 + 2, 2 + 3, 3 + 4, 4 + 4]
    assert scene.finish().hand_sizes == [0, 3, 8]


def test_thunderbolt():
    for prayed, left in ((False, 3), (True, 0)):
        scene = battle(Seat([3, card("Thunderbolt")], prayed=prayed), [5], [5])
        assert scene.play("cast Thunderbolt on Cat").faiths == [3, 5, left]


def test_forge_of_lemnos():
    for ann, bonus in ((3, 0), (HERO, 1)):
        scene = battle(Seat([ann, card("Forge of Lemnos")], discards=[SWORD, BLESS]), [3]).play("cast Forge of Lemnos")
        assert (scene.hand(ANN), scene.bonus(ANN)) == (["Sword"], bonus)


def test_gaze_of_medusa():
    giant = entity("Giant", 5, "Constant: +4 Faith.")
    assert battle([giant, card("Gaze of Medusa")], [giant], [giant]).play("cast Gaze of Medusa").faiths == [9, 3, 3]


def test_theft_of_hermes():
    scene = battle([3, RING, card("Theft of Hermes")], Seat([3, SWORD], reserve=1), Seat([], reserve=2))
    scene.play("equip Ring on Ann", "end", "equip Sword on Bob", "end")
    assert scene.ways("cast") == {"cast Theft of Hermes on Bob's Sword"}
    assert (scene.play("cast Theft of Hermes on Bob's Sword").faiths, scene.reserves) == ([6, 3, 0], [1, 1, 1])
