"""The bots with each kind of card text: one position in which it pays, and one in which it would be wasted."""

import pytest

import mythtable
from tests.gods.bots.test_adept import turn
from tests.gods.cards import invention
from tests.gods.scene import ANN, BLESS, BOB, BOLT, HEX, PEBBLE, SWORD, Seat, accessory, battle, entity, spell, table

BOTH = pytest.mark.parametrize("level", ["adept", "master"])
GEM = spell("Gem", "+6 Faith.")
FIGHTER = Seat([4, *[SWORD] * 6], deck=[SWORD] * 9, pebbles=0)


def card(text):
    return spell("Test", text)


def answer(scene, level="adept"):
    game = scene.live()
    return str(mythtable.new_bot(level, seed=1).choose(game.view(game.to_move)))


def played(*seats, level="adept", island=3, **arrangement):
    return turn(battle(*seats, island=island, **arrangement), level)


@BOTH
def test_a_trigger_is_played_before_what_fires_it(level):
    drum = accessory("Drum", "Whenever you cast a Spell, the wearer gets +3 Faith.")
    assert played([1, BLESS, BLESS, drum], [10], level=level)[:3] == ["equip Drum on Ann", "cast Bless", "cast Bless"]


def test_a_trigger_for_rivals_is_played_only_while_they_can_fire_it():
    toll = accessory("Toll", "Whenever a rival plays an Accessory, draw 2 cards.")
    assert played([5, toll], FIGHTER) == ["equip Toll on Ann", "end"]
    assert played([5, toll], [4]) == ["end"]


@BOTH
def test_it_counts_on_a_trigger_at_the_end_of_its_turn(level):
    frost = entity("Frost", 3, "At the end of your turn, each rival gets -3 Faith.")
    assert played([frost, SWORD, SWORD], [7], level=level) == ["equip Sword on Ann", "end"]


@pytest.mark.parametrize("text", ["The wearer's Faith can't be reduced.", "Spells cannot choose the wearer."])
def test_prevention_is_played_against_a_deck_that_it_stops(text):
    paint = accessory("Paint", text)
    assert len(played([5, paint], Seat([4, *[BOLT] * 3], deck=[BOLT] * 9, pebbles=0))) == 2
    assert played([5, paint], FIGHTER) == ["end"]


@BOTH
def test_it_does_not_cast_what_would_be_prevented_or_replaced(level):
    for text in ("This Entity cannot be destroyed.", "If this Entity would be destroyed, it gets +1 Faith instead."):
        assert played([1, card("Destroy a chosen rival's Entity.")], [entity("Rock", 9, text)], level=level) == ["end"]


@BOTH
def test_a_replacement_is_played_before_what_it_improves(level):
    lens = accessory("Lens", "If the wearer would gain Faith, it gains twice that much instead.")
    assert played([1, GEM, lens], [12], level=level) == ["equip Lens on Ann", "cast Gem", "end"]


@BOTH
def test_a_price_is_paid_only_for_a_greater_prize(level):
    hand = Seat([1, card("To cast this, sacrifice 2 Followers. +9 Faith.")], reserve=4)
    assert played(hand, [6], island=5, level=level) == ["cast Test", "end"]
    assert played(hand, [6], island=1, level=level) == ["end"]


@BOTH
def test_it_takes_the_mode_that_the_table_calls_for(level):
    cards = [3, card("Choose one: draw 3 cards; or +3 Faith.")]
    assert answer(battle(Seat(cards, pebbles=9), [5], island=3).play("cast Test"), level) == "option 2"
    hand = Seat(cards, deck=[SWORD] * 9, pebbles=0)
    assert answer(battle(hand, [20], island=3).play("cast Test"), level) == "option 1"


@BOTH
def test_it_pays_to_escape_only_what_matters(level):
    threat = card("A chosen rival gets -4 Faith unless that player discards 2 cards.")
    for faith, reply in ((6, "accept"), (30, "decline")):
        scene = battle([4, threat], [faith, 1, 1, 1], island=4).play("cast Test on Bob")
        assert (scene.to_move, answer(scene, level)) == (BOB, reply)


def test_it_expects_a_rival_to_take_the_way_out_that_suits_them():
    threat = card("A chosen rival gets -4 Faith unless that player sacrifices 1 Follower.")
    assert played([4, threat], Seat([30], reserve=5)) == ["end"]


@BOTH
def test_it_discards_just_as_many_cards_as_it_needs(level):
    offering = card("Discard up to 4 cards. +2 Faith for each card discarded this way.")
    moves = turn(battle([1, offering, 2, 2, 2, 2], [4], island=4).play("cast Test"), level)
    assert moves == ["pick Plain 2", "pick Plain 2", "pass", "end"]


@BOTH
def test_it_names_the_number_that_it_needs(level):
    rite = card("Sacrifice up to 3 Followers. +3 Faith for each Follower sacrificed this way.")
    assert answer(battle(Seat([1, rite], reserve=4), [6], island=5).play("cast Test"), level) == "number 2"


@BOTH
def test_it_takes_the_better_odds_whichever_face_is_in_the_middle(level):
    long_shot = spell("Long", "Roll a six-sided die. If the result is 4, +5 Faith.")
    safe = spell("Safe", "Roll a six-sided die. If the result is 4, draw 1 card. Otherwise, +5 Faith.")
    assert answer(battle([1, long_shot, safe], [5], island=4), level) == "cast Safe"


@BOTH
def test_it_does_not_stake_more_on_a_coin_than_it_can_win(level):
    wager = card("Flip a coin. If heads, convert 1 Follower. If tails, sacrifice 4 Followers.")
    assert played(Seat([1, wager], reserve=5), [9], level=level) == ["end"]


def test_it_tries_a_long_shot_for_a_great_prize():
    assert played([1, card("Roll a six-sided die. If the result is 6, +9 Faith.")], [5], island=8)[0] == "cast Test"


@BOTH
def test_it_raises_an_amount_before_it_doubles_it(level):
    assert played([2, card("Double your Entity's Faith."), SWORD], [7], level=level)[:2] == [
        "equip Sword on Ann",
        "cast Test",
    ]


@BOTH
def test_it_gathers_counters_and_spends_them(level):
    text = "Whenever you cast a Spell, put a counter on this card. Remove 2 counters from this card: +7 Faith."
    moves = played([1, PEBBLE, PEBBLE, accessory("Urn", text)], [7], island=4, level=level)
    assert moves == ["equip Urn on Ann", "cast Pebble", "cast Pebble", "use Urn", "end"]


@BOTH
def test_it_prepares_the_next_round_in_a_lost_one(level):
    assert played([1, card("Next round, your Entity gets +4 Faith."), 4], [9], level=level) == ["cast Test", "end"]


def test_it_counts_what_the_next_round_will_cost():
    debt = card("+2 Faith. At the start of the next round, sacrifice 3 Followers.")
    assert played(Seat([3, debt], reserve=4), [4], island=1) == ["end"]
    assert played(Seat([3, debt], reserve=4), [4], island=5) == ["cast Test", "end"]


def test_it_enters_the_battle_that_it_has_prepared():
    def choice(text):
        strong = Seat([4, 5, SWORD, SWORD], deck=[SWORD] * 9, pebbles=0)
        scene = battle(Seat([1, card(text), 1], deck=[SWORD] * 9, pebbles=0), strong, island=0)
        scene.play("cast Test").finish()
        scene.state.island = 3
        return answer(scene.play("place Plain 5", "end", "pray"))

    assert choice("Next round, your Entity gets +9 Faith.") == "place Plain 1"
    assert choice("Next round, your Entity gets +0 Faith.") == "pray"


@BOTH
def test_it_copies_its_best_spell(level):
    echo = card("When you next cast a Spell this round, copy that Spell.")
    assert played([1, echo, BLESS, GEM], [12], level=level) == ["cast Test", "cast Gem", "end"]


@BOTH
def test_it_takes_the_best_card_that_it_sees_and_denies_a_rival_theirs(level):
    search = card("Look at the top 3 cards of your deck. Put one of them into your hand and discard the rest.")
    hand = Seat([1, search], deck=[GEM, HEX], discards=[PEBBLE] * 9, pebbles=1)
    assert answer(battle(hand, [6], island=3).play("cast Test"), level) == "pick Gem"
    spy = card("Look at a chosen rival's hand. Choose a card from it. That player discards that card.")
    assert answer(battle([5, spy], [4, BLESS, GEM, PEBBLE], island=3).play("cast Test on Bob"), level) == "pick Gem"


def test_it_leaves_good_cards_on_top_of_its_deck_and_buries_poor_ones():
    hand = Seat([1, card("Scry 2.")], deck=[GEM], discards=[BLESS] * 9, pebbles=1)
    scene = battle(hand, [9], island=3).play("cast Test")
    assert turn(scene)[:2] == ["pick Pebble", "pass"]


def test_it_discards_the_card_that_wants_to_be_discarded():
    wisp = entity("Wisp", 6, "When this is discarded, convert 1 Follower.")
    assert answer(battle([1, card("Discard 1 card."), wisp, PEBBLE], [9], island=3).play("cast Test")) == "discard Wisp"


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        ("Whenever you cast a Spell, +2 Faith.", "Whenever a rival casts a Spell, this Entity gets -2 Faith."),
        ("On Play: roll a six-sided die. Gain that much Faith.", "On Play: +2 Faith."),
        ("On Play: +2 Faith.", "On Play: flip a coin. If heads, +3 Faith."),
        ("On Play: choose one: +3 Faith; or +1 Faith.", "On Play: +2 Faith."),
        ("On Play: +4 Faith.", "On Play: choose one: +3 Faith; or +2 Faith."),
        ("", "To play this, sacrifice 1 Follower."),
        ("", "On Play: destroy this Entity unless you discard 2 cards."),
        ("Victory: next round, your Entity gets +3 Faith.", ""),
        ("This Entity's Faith can't be reduced.", ""),
    ],
)
def test_it_places_the_better_entity(better, worse):
    for first, second in (("Better", "Worse"), ("Worse", "Better")):
        texts = {"Better": better, "Worse": worse}
        hand = Seat([entity(first, 4, texts[first]), entity(second, 4, texts[second]), BLESS, BLESS], reserve=2)
        scene = table(hand, [4, SWORD], [], island=5, first=BOB).play("place Plain 4", "end", "pray")
        assert answer(scene) == "place Better"


@pytest.mark.parametrize("level", ["novice", "adept", "master", "level1"])
def test_it_enters_the_battle_when_it_may_not_pray(level):
    scene = battle([1, card("Next round, you cannot pray."), 2, 3], [9]).play("cast Test").finish()
    scene.play("pray", "pray")
    assert (scene.to_move, "pray" in scene.moves) == (ANN, False)
    assert answer(scene, level).startswith("place")


@pytest.mark.parametrize("seed", [1, 4])
def test_master_finishes_a_game_with_invented_decks(seed):
    game = mythtable.new_game("gods", decks=invention.table(seed), seed=seed, max_rounds=2)
    bots = [mythtable.new_bot(level, seed) for level in ("master@0.1", "adept", "master@0.1", "novice", "novice")]
    for _ in range(2000):
        if not game.over:
            game.play(bots[game.to_move].choose(game.view(game.to_move)))
    assert game.winners
