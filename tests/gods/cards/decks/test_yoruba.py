"""Every ability of every Yoruba card. A rival of Faith 0 loses to any of them, and one of 20 wins."""

from tests.gods.scene import ANN, BLESS, BOB, CAT, HEX, PEBBLE, RING, SWORD, Seat, battle, card, entity, table, worn


def after_bobs_spell(*hand):
    """Ann's turn, after Bob has cast a Spell that changes nothing."""
    return battle(list(hand), [20, PEBBLE], first=BOB).play("cast Pebble", "end")


def test_sango():
    scene = after_bobs_spell(card("Ṣàngó"), *[PEBBLE] * 3)
    assert [scene.play("cast Pebble").bonus(ANN) for _ in range(3)] == [1, 2, 2]


def test_esu():
    eshu = card("Èṣù")
    scene = battle([eshu, RING], [20], [15])
    assert scene.ways("use") == {"use Èṣù on Cat"}
    scene.play("use Èṣù on Cat", "discard Ring")
    assert (scene.faiths, scene.hand(ANN)) == ([15, 20, eshu["faith"]], ["Pebble"])


def test_orunmila():
    scene = battle([card("Ọ̀rúnmìlà")], [3, SWORD], [3, HEX], [RING])
    assert [scene.sees(ANN, seat)["known_cards"] for seat in (1, 2, 3)] == [["Sword"], ["Hex"], []]
    assert (scene.hand_sizes[ANN], scene.bonus(ANN)) == (2, 2)
    assert battle([card("Ọ̀rúnmìlà"), RING, RING], [3]).bonus(ANN) == 3


def test_yemoja():
    for island, bonus in ((0, 0), (3, 3), (5, 4)):
        scene = battle([card("Yemọja")], [3], island=island)
        assert (scene.reserves[ANN], scene.island, scene.bonus(ANN)) == (1, island, bonus)


def test_osun():
    scene = battle([card("Ọ̀ṣun")], [20], island=3).finish()
    assert (scene.reserves, scene.hand_sizes) == ([1, 2, 0], [0, 1, 6])


def test_ogun():
    scene = battle(Seat([card("Ògún")], deck=[SWORD, RING]), [3])
    assert scene.moves == ["fetch Sword"]
    assert scene.play("fetch Sword").hand(ANN) == ["Sword"]


def test_oya():
    scene = battle([card("Ọya")], [5], [5, SWORD], first=CAT).play("equip Sword on Cat", "end")
    scene.play("use Ọya on Cat's Sword", "choose Ann")
    assert ([scene.bonus(seat) for seat in (ANN, BOB, CAT)], scene.moves) == ([2, 0, 0], ["end"])
    assert worn(card("Ọya")).bonus(ANN) == 1


def test_obatala():
    giant = entity("Giant", 5, "On Play: summon 1 Follower. Constant: +4 Faith.")
    scene = battle([card("Ọbàtálá")], [giant], [giant], first=BOB)
    assert (scene.faiths[1:], scene.island) == ([5, 5], 0)
    assert [battle([card("Ọbàtálá")], *[[3]] * rivals).hand_sizes[ANN] for rivals in (0, 1, 3)] == [0, 1, 2]


def test_ibeji():
    twins = card("Ìbejì")
    assert battle(Seat([twins], discards=[SWORD, BLESS]), [3]).hand(ANN) == ["Bless"]
    scene = battle(Seat([3, twins], discards=[BLESS]), [3]).play("equip Ìbejì on Ann")
    assert (scene.bonus(ANN), scene.hand(ANN)) == (2, [])


def test_double_axe():
    assert worn(card("Double Axe")).bonus(ANN) == 3


def test_bata_drums():
    scene = after_bobs_spell(3, card("Bàtá Drums"), *[PEBBLE] * 3).play("equip Bàtá Drums on Ann")
    assert [scene.play("cast Pebble").bonus(ANN) for _ in range(3)] == [3, 4, 4]


def test_divining_chain():
    scene = worn(card("Divining Chain")).play("use Divining Chain")
    assert (scene.bonus(ANN), scene.hand_sizes[ANN], scene.ways("use")) == (1, 1, set())


def test_ase():
    for earlier, bonus in ((0, 2), (1, 3), (2, 3)):
        scene = after_bobs_spell(3, card("Àṣẹ"), *[PEBBLE] * 3).play(*["cast Pebble"] * earlier, "cast Àṣẹ")
        assert scene.play("cast Pebble").bonus(ANN) == bonus


def test_oriki():
    scene = battle([3, card("Oríkì")], [3]).play("cast Oríkì")
    assert (scene.bonus(ANN), scene.hand_sizes[ANN]) == (1, 1)


def test_ifa_divination():
    scene = table([3, card("Ifá Divination")], [4], [5], first=BOB)
    scene.play("place Plain 4", "end", "place Plain 5", "end", "place Plain 3", "cast Ifá Divination")
    assert [scene.sees(ANN, seat)["face_down"] for seat in (BOB, CAT)] == ["Plain 4", "Plain 5"]
    assert scene.hand_sizes == [3, 1, 1]


def test_thunderstone():
    for earlier, change in ((0, -2), (1, -3)):
        scene = after_bobs_spell(3, card("Thunderstone"), PEBBLE).play(*["cast Pebble"] * earlier)
        assert scene.play("cast Thunderstone on Bob").bonus(BOB) == change


def test_crossroads():
    scene = battle([3, card("Crossroads"), RING, SWORD, HEX], [9], [5])
    scene.play("cast Crossroads on Bob", "discard Ring", "discard Hex")
    assert (scene.faiths, scene.hand(ANN)) == ([9, 3, 5], ["Sword"])


def test_whirlwind():
    scene = battle([3, card("Whirlwind")], [3, SWORD], first=BOB).play("equip Sword on Bob", "end")
    scene.play("cast Whirlwind on Bob's Sword")
    assert (scene.faiths, scene.hand(BOB)) == ([5, 3, 0], ["Sword"])


def test_egungun_masquerade():
    scene = battle([1, card("Egúngún Masquerade"), 5], [3]).play("cast Egúngún Masquerade", "place Plain 5")
    assert scene.faiths[ANN] == 7


def test_ebo():
    for rival, converted, bonus in ((2, 1, 0), (3, 0, 0), (4, 0, 3)):
        scene = battle([3, card("Ẹbọ")], [rival], island=2).play("cast Ẹbọ")
        assert (scene.reserves[ANN], scene.bonus(ANN)) == (converted, bonus)
