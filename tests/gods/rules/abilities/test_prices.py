"""Costs and restrictions on playing a card or using an ability."""

from tests.gods.rules.abilities.scenes import battle, hero, table, trick
from tests.gods.scene import ANN, BLESS, BOB, RING, SWORD, Seat, accessory, entity, spell


def test_a_card_is_played_only_for_its_whole_price_which_it_cannot_pay_itself():
    costly = trick("To cast this, discard 2 cards. +5 Faith.")
    short = battle([3, costly, RING], [4])
    assert (short.ways("cast"), short.refusal("cast Trick").count("cannot pay its whole cost")) == (set(), 1)
    scene = battle([3, costly, RING, SWORD, BLESS], [4]).play("cast Trick", "discard Ring")
    assert (scene.bonus(ANN), scene.play("discard Sword").bonus(ANN), scene.hand(ANN)) == (0, 5, ["Bless"])


def test_a_price_is_paid_before_an_accessorys_on_play():
    idol = accessory(
        "Idol", "To play this, sacrifice 2 Followers. On Play: +1 Faith for each Follower in the Graveyard."
    )
    assert battle(Seat([3, idol], reserve=2), [4]).play("equip Idol on Ann").bonus(ANN) == 2


def test_an_ability_can_refer_to_what_paid_for_it():
    text = "As an additional cost to cast this Spell, discard an Entity. Gain Faith equal to its Faith."
    assert battle([3, trick(text), 7, RING], [4]).play("cast Trick", "pick Plain 7").bonus(ANN) == 7
    scene = battle([hero("Active (discard 1 card): if it is a Spell, +3 Faith."), BLESS, RING], [4])
    assert scene.play("use Hero", "discard Bless").bonus(ANN) == 3


def test_an_active_can_cost_a_kind_of_card_or_counters():
    assert battle([hero("Discard a Spell: +3 Faith."), RING], [4]).ways("use") == set()
    text = "On Play: put 3 counters on this card. Active (remove 2 counters, twice a round): +1 Faith."
    scene = battle([hero(text)], [4]).play("use Hero")
    assert (scene.bonus(ANN), scene.moves) == (1, ["end"])


def test_a_restriction_is_judged_as_the_table_stands():
    late = trick("Cast this Spell only if you trail. +5 Faith.")
    assert (battle([3, late], [4]).ways("cast"), battle([4, late], [4]).ways("cast")) == ({"cast Trick"}, set())
    curse = accessory("Curse", "Play this card only on a rival. -3 Faith.")
    assert battle([3, curse], [4]).ways("equip") == {"equip Curse on Bob"}
    assert battle([hero("Active: +3 Faith. Use this only if you trail.")], [4]).ways("use") == set()


def test_an_entitys_restriction_is_judged_on_placing():
    humble = hero("Play this card only if you have at most 1 Follower.")
    assert table(Seat([humble], reserve=1)).moves == ["place Hero", "pray"]
    assert table(Seat([humble], reserve=2)).moves == ["pray"]


def test_an_entitys_price_tells_nothing_until_it_is_paid_at_the_reveal():
    def placed(name):
        return table(Seat([hero("To play this, sacrifice 1 Follower."), 5], reserve=1), [4]).play(
            f"place {name}", "end"
        )

    scene = placed("Hero")
    assert scene.game.view(BOB).to_dict() == placed("Plain 5").game.view(BOB).to_dict()
    assert (scene.play("place Plain 4", "end", "pray").reserves[ANN], scene.faiths[ANN]) == (0, 5)


def test_an_entity_whose_price_can_no_longer_be_paid_is_spent():
    ann = Seat([hero("To play this, sacrifice 2 Followers. On Play: summon 1 Follower.")], reserve=2)
    scene = table(ann, [4, trick("Steal 1 Follower from each opponent.")])
    scene.play("place Hero", "end", "place Plain 4", "cast Trick", "end", "pray")
    assert (scene.battlers, scene.reserves, scene.island) == ([BOB], [1, 1, 0], 0)


def test_another_cards_price_is_paid_by_the_player_on_top_of_the_cards_own():
    toll = entity("Toll", 4, "Rivals must discard 1 card to cast a Spell.")
    costly = spell("Costly", "To cast this, discard 1 card. +1 Faith.")
    scene = battle([3, costly, BLESS], [toll, RING])
    assert scene.ways("cast") == {"cast Bless"}
    assert (scene.play("cast Bless").hand_sizes[:2], scene.bonus(ANN)) == ([0, 1], 2)


def test_once_a_turn_comes_back_each_turn_but_not_for_ever():
    scene = battle([hero("Active (once a turn): summon 1 Follower.")], [5])
    while scene.round == 1:
        scene.play(*scene.ways("use"), "end")
    assert scene.island == 10


def test_once_a_game_is_shared_by_a_cards_copies():
    once = hero("Active (once a game): summon 1 Follower.")
    scene = battle([once, once], [4, 4]).play("use Hero").next_battle("Plain 4", None, "Hero")
    assert (scene.play("end").to_move, scene.ways("use")) == (ANN, set())
