"""Faith = printed + Accessories + modifiers + Constants, added up whenever read, then floored at 0."""

from tests.gods.scene import ANN, BLESS, BOB, BOLT, HEX, SWORD, accessory, battle, casting, entity, spell

LEVEL = spell("Level", "Set your Faith to 4.")
RUST = spell("Rust", "Destroy a chosen Accessory.")
SWAP = spell("Swap", "Swap Faith with a chosen rival.")


def test_the_four_parts_add_up():
    scene = battle([entity("Giant", 3, "Constant: +10 Faith."), SWORD, spell("Hymn", "+20 Faith.")], [1])
    assert scene.play("equip Sword on Ann", "cast Hymn").faiths[ANN] == 35


def test_an_accessorys_printed_faith_goes_to_its_wearer():
    axe, chain = accessory("Axe", "+1 Faith.", faith=3), accessory("Chain", "", faith=-2)
    assert battle([3, axe, chain], [5]).play("equip Axe on Ann", "equip Chain on Bob").faiths == [7, 3, 0]


def test_faith_is_floored_at_0():
    assert battle([3, BOLT], [1]).play("cast Bolt on Bob").faiths == [3, 0, 0]


def test_the_floor_comes_after_the_sum():
    scene = battle([3, BOLT, BOLT], [1, BLESS, BLESS, BLESS]).play("cast Bolt on Bob", "cast Bolt on Bob", "end")
    assert [scene.play("cast Bless").faiths[BOB] for _ in range(3)] == [0, 0, 1]


def test_sums_below_0_are_level_with_each_other():
    scene = casting("Each battler gets -9 Faith.").play("cast Test", "end")
    assert len(scene.battlers) == 3


def test_a_constant_follows_what_it_counts():
    crowd = entity("Crowd", 1, "Constant: +1 Faith for each Follower on the Island.")
    scene = battle([crowd, spell("Call", "Summon 3 Followers."), spell("Win", "Convert 4 Followers.")], [1], island=2)
    assert scene.faiths[ANN] == 3
    assert scene.play("cast Call").faiths[ANN] == 6
    assert scene.play("cast Win").faiths[ANN] == 2


def test_a_constant_follows_its_condition():
    hermit = entity("Hermit", 1, "Constant: if you have no cards in your hand, +5 Faith.")
    scene = battle([hermit, SWORD], [1])
    assert scene.faiths[ANN] == 1
    assert scene.play("equip Sword on Bob").faiths[ANN] == 6


def test_a_constant_ends_with_its_card_but_a_change_it_made_does_not():
    drum = accessory("Drum", "+1 Faith. On Play: +2 Faith.")
    scene = battle([3, drum, RUST], [1]).play("equip Drum on Ann")
    assert scene.faiths[ANN] == 6
    assert scene.play("cast Rust on Ann's Drum").faiths[ANN] == 5


def test_later_changes_count_on_top_of_a_set():
    scene = battle([9, LEVEL, BLESS], [1]).play("cast Level")
    assert scene.faiths[ANN] == 4
    assert scene.play("cast Bless").faiths[ANN] == 6


def test_a_set_stores_the_difference():
    scene = battle([9, SWORD, LEVEL, RUST], [1]).play("equip Sword on Ann", "cast Level")
    assert scene.faiths[ANN] == 4
    assert scene.play("cast Rust on Ann's Sword").faiths[ANN] == 2


def test_a_set_reaches_its_number_from_below_the_floor():
    assert battle([0, HEX, LEVEL], [1]).play("equip Hex on Ann", "cast Level").faiths[ANN] == 4


def test_a_swap_stores_the_differences():
    scene = battle([1, SWORD, SWAP, RUST], [8]).play("equip Sword on Ann", "cast Swap on Bob")
    assert scene.faiths == [8, 3, 0]
    assert scene.play("cast Rust on Ann's Sword").faiths == [6, 3, 0]


def test_a_swap_gives_away_the_floored_faith():
    scene = battle([0, HEX, SWAP], [8, BLESS]).play("equip Hex on Ann", "cast Swap on Bob", "end")
    assert scene.play("cast Bless").faiths == [8, 2, 0]


def test_views_show_the_faith_of_battlers_only():
    scene = battle([3, SWORD], [4]).play("equip Sword on Ann")
    assert [player["faith"] for player in scene.game.view(None).to_dict()["players"]] == [5, 4, None]
