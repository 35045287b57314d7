"""Effects that outlast their card, and copies."""

from tests.gods.rules.abilities.scenes import battle, cast, hero, table, trick
from tests.gods.scene import ANN, BLESS, BOB, BOLT, HUSH, RING, Seat, entity, spell


def test_an_effect_for_the_turn_lasts_through_its_faith_check():
    scene = cast("+4 Faith until the end of the turn.", cat=())
    assert (scene.faiths[ANN], scene.play("end").faiths[ANN], scene.battlers) == (7, 3, [ANN, BOB])


def test_an_effect_until_your_next_turn_ends_as_it_begins():
    scene = cast("+4 Faith until your next turn.", bob=[7], cat=()).play("end")
    assert (scene.faiths[ANN], scene.play("end").faiths[ANN]) == (7, 3)


def test_a_lasting_effects_number_is_fixed_when_it_begins():
    scene = cast(
        "+1 Faith for each card in your hand until the end of the turn.", hand=[RING, spell("More", "Draw 3 cards.")]
    )
    assert scene.play("cast More").bonus(ANN) == 2


def test_an_effect_for_the_next_round_is_open_to_all_and_ends_with_that_round():
    scene = cast("Your Entity gets +3 Faith next round.", hand=[1, 1], bob=[4, 4, 4], cat=[1, 1, 1])
    assert (scene.bonus(ANN), scene.game.view(None).to_dict()["table"][-1]["status"]) == (0, "next round")
    assert (scene.next_battle("Plain 4", "Plain 1", "Plain 1").bonus(ANN), scene.discards(ANN)) == (
        3,
        ["Plain 3", "Trick"],
    )
    assert scene.next_battle("Plain 1", "Plain 1", "Plain 4").bonus(ANN) == 0


def test_a_lasting_effect_remembers_the_chosen_player_and_outlives_its_own():
    scene = battle([3, trick("A chosen opponent cannot cast Spells next round.")], [4, 4, BLESS], [4, 4, BLESS])
    scene.play("cast Trick on Bob").finish()
    assert scene.play("place Plain 4").ways("cast") == set()
    assert scene.play("end", "place Plain 4").ways("cast") == {"cast Bless"}


def test_an_effect_can_wait_for_the_start_or_the_end_of_a_round_without_a_battle():
    assert cast("At the start of the next round, draw 2 cards.").finish().hand_sizes[ANN] == 2
    scene = cast("Next round, at the end of the round, summon 2 Followers.").finish()
    assert (scene.island, scene.play("pray", "pray", "pray").island) == (0, 2)


def test_an_effect_that_begins_in_the_final_phase_still_acts_at_its_end():
    scene = battle([hero("Defeat: at the end of the round, convert 1 Follower.", 1)], [4], island=3)
    assert scene.finish().reserves == [1, 2, 0]


def test_a_token_is_no_card():
    text = "+1 Faith until the end of the turn. Summon 1 Follower for each Spell cast this round."
    scene = cast(text)
    assert (scene.island, len(scene.game.view(BOB).sample(seed=1).state.hands[ANN].deck)) == (1, 15)


def test_a_copy_has_new_choices_and_is_not_cast():
    ann = [hero("Active: copy the last Spell cast. Whenever you cast a Spell, summon 1 Follower."), BOLT]
    scene = battle(ann, [9], [9]).play("cast Bolt on Bob", "use Hero", "choose Cat")
    assert (scene.faiths, scene.island) == ([5, 6, 6], 1)


def test_a_copy_of_a_rivals_spell_is_yours():
    scene = battle([5, trick("Copy the last Spell cast.")], [4, BLESS], first=BOB).play(
        "cast Bless", "end", "cast Trick"
    )
    assert (scene.faiths, scene.log[-2]) == ([7, 6, 0], "Ann copies Bless.")


def test_a_copy_copies_nothing():
    echo = trick("+1 Faith. Copy the last Spell cast.")
    assert battle([3, BLESS, echo, echo], [4]).play("cast Bless", "cast Trick", "cast Trick").bonus(ANN) == 7


def test_the_next_spell_can_be_copied_once():
    scene = cast(
        "When you next cast a Spell this round, copy that Spell.", "cast Bless", "cast Bless", hand=[BLESS] * 2
    )
    assert scene.bonus(ANN) == 6


def test_in_a_copied_ability_this_card_is_the_one_that_copies():
    bob = [entity("Ox", 4, "On Play: put a +1 Faith counter on this card.")]
    scene = battle([hero("Active: copy the On Play ability of a chosen rival.")], bob).play("use Hero on Bob")
    assert scene.faiths == [6, 5, 0]


def test_gained_abilities_are_the_entitys_own():
    bob = [entity("Ox", 4, "+2 Faith. Active: summon 1 Follower."), HUSH]
    scene = battle([hero("On Play: this Entity gains the abilities of a chosen rival.")], bob)
    assert (scene.play("use Ox (copy)").island, scene.faiths) == (1, [7, 6, 0])
    assert scene.play("end", "cast Hush on Ann").faiths == [5, 6, 0]


def test_a_next_round_effect_tells_nothing_of_a_face_down_entity():
    def placed(name):
        scene = table(Seat([3, trick("Next round, each God gets +2 Faith.")]), [4, entity("Zeus", 4, tags="God"), 5])
        scene.play("place Plain 3", "end", "place Plain 4", "end", "pray", "cast Trick").finish()
        return scene.play(f"place {name}", "end").game.view(ANN).to_dict()

    assert placed("Zeus") == placed("Plain 5")
