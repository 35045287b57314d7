"""Every ability of every Christian card. A rival of Faith 0 loses to any of them, and one of 20 wins."""

from tests.gods.scene import ANN, BLESS, BOB, BOLT, CAT, RING, SWORD, Seat, battle, card, entity, worn


def test_saint_stephen():
    stephen = card("Saint Stephen")
    assert battle([stephen], [20], island=3).finish().reserves == [1, 2, 0]
    assert battle([stephen], [stephen["faith"]], island=3).finish().reserves == [0, 0, 0]


def test_saint_paul():
    assert battle(Seat([card("Saint Paul")], prayed=True), [20], island=3).reserves[ANN] == 1
    assert battle([card("Saint Paul")], [20], island=3).reserves[ANN] == 0


def test_saint_peter():
    peter = card("Saint Peter")
    assert battle([peter], [0], [0]).bonus(ANN) == 0
    assert battle([peter], [0], []).bonus(ANN) == 1
    assert battle([peter], [0], [], [], []).bonus(ANN) == 2
    assert battle([peter], [0]).finish().hand_sizes[ANN] == 1
    assert battle([peter], [20]).finish().hand_sizes[ANN] == 0


def test_saint_francis():
    scene = battle([card("Saint Francis")], [entity("Wolf", 20, tags="Beast")], [20])
    assert scene.faiths[1:] == [18, 20]
    assert scene.finish().hand_sizes[ANN] == 2


def test_lazarus():
    scene = battle([card("Lazarus")], [20]).finish()
    assert (scene.hand(ANN), scene.discards(ANN)) == (["Lazarus"], [])
    assert battle([card("Lazarus")], [0]).finish().discards(ANN) == ["Lazarus"]


def test_desert_hermit():
    assert battle(Seat([card("Desert Hermit")], prayed=True), [20]).bonus(ANN) == 3
    assert battle([card("Desert Hermit")], [20]).bonus(ANN) == 0


def test_archangel_michael():
    dragon = entity("Dragon", 9, tags="Monster")
    scene = battle([card("Archangel Michael")], [dragon], [9], [dragon])
    assert scene.moves == ["choose Bob", "choose Dan"]
    assert scene.play("choose Dan").faiths[1:] == [9, 9, 6]
    assert battle([card("Archangel Michael")], [9]).faiths[BOB] == 9


def test_archangel_gabriel():
    scene = battle([card("Archangel Gabriel")], [20])
    assert (scene.island, scene.hand_sizes[ANN]) == (1, 1)


def test_guardian_angel():
    angel = card("Guardian Angel")
    assert battle([angel], [0, BOLT]).play("end").moves == ["end"]
    scene = battle([3, angel], [3, BOLT]).play("equip Guardian Angel on Ann", "end")
    assert (scene.bonus(ANN), scene.moves) == (2, ["end"])


def test_shield_of_faith():
    for reserve, bonus in ((0, 0), (2, 2), (4, 3)):
        scene = battle(Seat([3, card("Shield of Faith")], reserve=reserve), [3])
        assert scene.play("equip Shield of Faith on Ann").bonus(ANN) == bonus


def test_shepherds_crook():
    scene = worn(card("Shepherd's Crook"), ann=1)
    assert scene.bonus(ANN) == 1
    assert scene.finish().hand_sizes[ANN] == 1
    assert worn(card("Shepherd's Crook")).finish().hand_sizes[ANN] == 0


def test_rosary():
    assert worn(card("Rosary")).bonus(ANN) == 1
    assert battle(Seat([3, card("Rosary")], prayed=True), [3]).play("equip Rosary on Ann").bonus(ANN) == 3


def test_sermon_on_the_mount():
    scene = battle([3, card("Sermon on the Mount")], [3], island=3).play("cast Sermon on the Mount")
    assert (scene.reserves[ANN], scene.island) == (1, 2)


def test_loaves_and_fishes():
    assert battle([3, card("Loaves and Fishes")], [3]).play("cast Loaves and Fishes").hand_sizes == [2, 1, 6]


def test_pentecost():
    for others, converted in (([[3], [3]], 0), ([[3], []], 1), ([[], [], []], 2)):
        assert battle([3, card("Pentecost")], *others, island=5).play("cast Pentecost").reserves[ANN] == converted


def test_turn_the_other_cheek():
    cheek = card("Turn the Other Cheek")
    scene = battle([3, cheek], [4], island=2).play("cast Turn the Other Cheek")
    assert scene.hand_sizes[ANN] == 1
    assert scene.finish().reserves == [1, 2, 0]
    scene = battle([3, cheek], [3], island=2).play("cast Turn the Other Cheek").finish()
    assert (scene.hand_sizes[ANN], scene.reserves[ANN], scene.island) == (0, 0, 2)


def test_road_to_damascus():
    for own, reserves in ((4, [5, 2, 2]), (5, [5, 2, 3])):
        scene = battle(Seat([3, card("Road to Damascus")], reserve=own), Seat([3], reserve=2), Seat([], reserve=3))
        assert scene.play("cast Road to Damascus").reserves == reserves


def test_calming_the_storm():
    scene = battle([3, card("Calming the Storm"), BLESS], [3, BLESS]).play("cast Calming the Storm")
    assert (scene.bonus(ANN), scene.ways("cast")) == (1, {"cast Bless"})
    assert scene.play("end").moves == ["end"]


def test_mustard_seed():
    for reserve, bonus in ((3, 3), (4, 2)):
        assert battle(Seat([3, card("Mustard Seed")], reserve=reserve)).play("cast Mustard Seed").bonus(ANN) == bonus


def test_ploughshares():
    scene = battle([3, SWORD, SWORD, RING, card("Ploughshares")], [3], [3])
    scene.play("equip Sword on Ann", "equip Sword on Bob", "equip Ring on Cat", "cast Ploughshares")
    assert ([scene.bonus(seat) for seat in (ANN, BOB, CAT)], scene.hand_sizes[ANN]) == ([0, 0, 1], 1)
