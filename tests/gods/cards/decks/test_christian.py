"""Every ability of every Christian card. A rival of Faith 0 loses to any of them, and one of 20 wins."""

from tests.gods.scene import ANN, BLESS, BOB, BOLT, CAT, RING, SWORD, Seat, battle, card, entity, worn


def test_saint_stephen():
    stephen = card("Saint Stephen")
    for own, reserves in ((1, [1, 3, 0]), (2, [3, 2, 0])):
        assert battle(Seat([stephen], reserve=own), [20], island=3).finish().reserves == reserves
    assert battle(Seat([stephen], reserve=2), [stephen["faith"]], island=3).finish().reserves == [2, 0, 0]


def test_saint_paul():
    assert battle(Seat([card("Saint Paul")], prayed=True), [20]).hand_sizes[ANN] == 2
    assert battle([card("Saint Paul")], [20]).hand_sizes[ANN] == 0


def test_saint_peter():
    peter = card("Saint Peter")
    assert battle([peter], [0], [0]).bonus(ANN) == 0
    assert battle([peter], [0], []).bonus(ANN) == 1
    assert battle([peter], [0], [], [], []).bonus(ANN) == 2
    assert battle([peter], [0]).finish().hand_sizes[ANN] == 2
    assert battle([peter], [20]).finish().hand_sizes[ANN] == 0


def test_saint_francis():
    francis = card("Saint Francis")
    scene = battle([francis], [entity("Wolf", 20, tags="Beast")], [20])
    assert scene.faiths[1:] == [18, 20]
    assert scene.finish().hand_sizes[ANN] == 2
    for reserve, bonus in ((3, 2), (4, 1)):
        assert battle(Seat([3, francis], reserve=reserve), [3]).play("equip Saint Francis on Ann").bonus(ANN) == bonus


def test_lazarus():
    scene = battle([card("Lazarus")], [20], graveyard=2)
    assert (scene.island, scene.graveyard) == (1, 1)
    assert (scene.finish().hand(ANN), scene.discards(ANN)) == (["Lazarus"], [])
    assert battle([card("Lazarus")], [0]).finish().discards(ANN) == ["Lazarus"]


def test_desert_hermit():
    assert battle(Seat([card("Desert Hermit")], prayed=True), [20]).bonus(ANN) == 1
    assert battle([card("Desert Hermit")], [20]).bonus(ANN) == 0
    assert worn(card("Desert Hermit")).bonus(ANN) == 1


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
    for rivals, bonus in ((1, 1), (2, 2), (4, 2)):
        scene = battle([3, card("Shield of Faith")], *[[3]] * rivals)
        assert scene.play("equip Shield of Faith on Ann").bonus(ANN) == bonus


def test_shepherds_crook():
    for ann, drawn in ((1, 2), (20, 0)):
        scene = worn(card("Shepherd's Crook"), ann=ann)
        assert (scene.bonus(ANN), scene.finish().hand_sizes[ANN]) == (2, drawn)


def test_rosary():
    assert worn(card("Rosary")).bonus(ANN) == 1
    assert battle(Seat([3, card("Rosary")], prayed=True), [3]).play("equip Rosary on Ann").bonus(ANN) == 2


def test_sermon_on_the_mount():
    scene = battle([3, card("Sermon on the Mount")], [3], island=3).play("cast Sermon on the Mount")
    assert (scene.bonus(ANN), scene.reserves[ANN], scene.island) == (1, 1, 2)


def test_loaves_and_fishes():
    assert battle([3, card("Loaves and Fishes")], [3]).play("cast Loaves and Fishes").hand_sizes == [2, 0, 5]


def test_pentecost():
    for prayed in (False, True):
        scene = battle(Seat([3, card("Pentecost")], prayed=prayed), [3]).play("cast Pentecost")
        assert (scene.bonus(ANN), scene.hand_sizes[ANN]) == (2, prayed)


def test_turn_the_other_cheek():
    cheek = card("Turn the Other Cheek")
    for own, reserves in ((3, [3, 2, 0]), (4, [5, 2, 0])):
        scene = battle(Seat([3, cheek], reserve=own), [4], island=2).play("cast Turn the Other Cheek")
        assert (scene.hand_sizes[ANN], scene.finish().reserves) == (1, reserves)
    scene = battle(Seat([3, cheek], reserve=4), [3], island=2).play("cast Turn the Other Cheek").finish()
    assert (scene.hand_sizes[ANN], scene.reserves[ANN], scene.island) == (0, 4, 2)


def test_road_to_damascus():
    giant = entity("Giant", 5, "Constant: +4 Faith.")
    scene = battle([3, card("Road to Damascus")], [giant], [giant])
    assert scene.play("cast Road to Damascus on Bob").faiths == [3, 2, 9]


def test_calming_the_storm():
    scene = battle([3, card("Calming the Storm"), BLESS], [3, BLESS], [3, BLESS]).play("cast Calming the Storm on Bob")
    assert [scene.ways("cast"), scene.play("end").ways("cast")] == [{"cast Bless"}, set()]
    assert scene.play("end").ways("cast") == {"cast Bless"}


def test_mustard_seed():
    scene = battle([3, card("Mustard Seed")], [3]).play("cast Mustard Seed")
    assert (scene.bonus(ANN), scene.hand_sizes[ANN]) == (1, 1)


def test_ploughshares():
    scene = battle([3, SWORD, SWORD, RING, card("Ploughshares")], [3], [3])
    scene.play("equip Sword on Ann", "equip Sword on Bob", "equip Ring on Cat", "cast Ploughshares")
    assert [scene.bonus(seat) for seat in (ANN, BOB, CAT)] == [1, 0, 1]
