"""What `adept` does with cards that it has never seen."""

import contextlib
import random
from functools import partial

import pytest

import mythtable
from mythtable.gods.cards.language import examples
from tests.gods.scene import (
    ANN,
    BLESS,
    BOLT,
    HEX,
    HUSH,
    PEBBLE,
    SWORD,
    Seat,
    accessory,
    battle,
    entity,
    new_game_with,
    spell,
    table,
)


def turn(scene, level="adept"):
    """Ann's moves until somebody else decides, or the round ends."""
    game, bot, played = scene.live(), mythtable.new_bot(level, seed=1), []
    while game.to_move == ANN and game.round == 1:
        played.append(str(move := bot.choose(game.view(ANN))))
        game.play(move)
        assert len(played) < 40
    return played


def test_it_gives_up_a_dispute_that_it_cannot_reach():
    assert turn(battle([1, SWORD, BLESS], [9], island=3)) == ["end"]


def test_it_spends_no_more_than_it_needs_against_an_empty_hand():
    assert turn(battle([3, SWORD, SWORD, SWORD], [4], island=3)) == ["equip Sword on Ann", "end"]


def test_it_spends_nothing_on_a_dispute_already_won():
    assert turn(battle([3, SWORD, BLESS, HEX], island=3)) == ["end"]


def test_it_weighs_the_prize_against_the_cards():
    hand = [1, BLESS, BLESS, SWORD, SWORD]
    assert turn(battle(hand, [8], island=0)) == ["end"]
    assert len(turn(battle(hand, [8], island=4))) == 5


def test_it_aims_harm_at_the_rival_who_matters():
    assert turn(battle([4, BOLT], [1], [6], island=3)) == ["cast Bolt on Cat", "end"]
    assert turn(battle([4, HEX], [5], island=3)) == ["equip Hex on Bob", "end"]


def test_it_takes_a_win_that_is_there():
    sermon = spell("Sermon", "Convert 1 Follower.")
    assert turn(battle(Seat([1, sermon], reserve=9), [9], island=1)) == ["cast Sermon"]


def test_it_prays_with_a_poor_hand_and_battles_for_a_free_prize():
    strong = [5, 5, *[SWORD] * 6]
    assert turn(table(Seat([1], deck=[SWORD] * 10), strong, strong, island=1))[0] == "pray"
    assert turn(table([1], [], [], island=3, first=1).play("pray", "pray"))[0] == "place Plain 1"


def test_it_discards_its_worst_cards():
    scene = table([*[SWORD] * 5, 5, 4], [], []).play("pray")
    assert turn(scene) == [f"discard {PEBBLE['name']}"] * 2


@pytest.mark.parametrize("level", ["novice", "adept"])
def test_a_free_action_is_not_repeated_for_ever(level):
    fidget = entity("Fidget", 3, "Active (99 times a round): look at each rival's hand.")
    yoyo = spell("Yoyo", "+0 Faith. Return this card to your hand.")
    assert len(turn(battle([fidget, yoyo], [3], island=2), level)) <= 2


def test_its_work_is_bounded_however_many_choices_a_card_has(monkeypatch):
    tries = []
    monkeypatch.setattr("mythtable.gods.bots.lookahead.pause", lambda: tries.append(1))
    fussy = [spell(f"Fussy {n}", f"A chosen battler gets +{n} Faith. " * 12) for n in range(8)]
    game = battle([3, *fussy], [3], [3], [3], [3], island=3).live()
    assert mythtable.new_bot("adept", seed=1).choose(game.view(ANN)) in game.moves()
    assert 100 < len(tries) < 1000


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.slow
def test_bots_play_decks_made_of_the_manuals_sentences(seed):
    sentences, rng = list(examples.texts()), random.Random(seed)

    def valid_row(name):
        while True:
            row = rng.choice([partial(entity, faith=3), accessory, spell])(
                name, text=" ".join(rng.sample(sentences, 2))
            )
            with contextlib.suppress(mythtable.BadDeck):
                new_game_with(row)
                return row

    decks = [
        {"name": name, "cards": [entity("Champion", 4), *(valid_row(f"C{n}") for n in range(15))]} for name in "ABC"
    ]
    game = mythtable.new_game("gods", decks=decks, seed=seed, max_rounds=8)
    bots = [mythtable.new_bot(level, seed=seed) for level in ("adept", "novice", "adept")]
    while not game.over:
        game.play(bots[game.to_move].choose(game.view(game.to_move)))
    assert any(event.kind in ("cast", "equip") and event.seat == 0 for event in game.view(None).history)


ACTIVES = [
    ("Active: +3 Faith.", 5),
    ("Active (3 times a round): +1 Faith.", 5),
    ("Active (12 times a round): +1 Faith.", 14),
    ("Active (spend this card): destroy a chosen rival.", 9),
    ("Active: convert 1 Follower.", 20),
    ("+1 Faith. Active: steal 2 Followers from a chosen opponent.", 20),
]


@pytest.mark.parametrize(("text", "rival"), ACTIVES)
@pytest.mark.parametrize("make", [accessory, spell, lambda name, text: entity(name, 1, f"As an Accessory: {text}")])
def test_it_plays_a_card_for_its_active_ability(make, text, rival):
    played = turn(battle([3, make("Test", text), 4], Seat([rival], reserve=3), island=3))
    assert any(move.startswith("use Test") for move in played)


@pytest.mark.parametrize("make", [accessory, spell])
def test_it_shields_itself_from_a_deck_of_curses_and_from_no_other(make):
    ward = make("Ward", "Shield your Entity.")
    assert len(turn(battle([5, ward], Seat([4, *[HEX] * 3], deck=[HEX] * 9, pebbles=0), island=3))) == 2
    assert turn(battle([5, ward], Seat([4, *[SWORD] * 3], deck=[SWORD] * 9, pebbles=0), island=3)) == ["end"]


@pytest.mark.parametrize(
    ("text", "first"),
    [("Active: +4 Faith.", "cast Hush"), ("Defeat: convert 2 Followers.", "cast Hush"), ("", "end")],
)
def test_it_silences_an_ability_that_is_still_to_come(text, first):
    assert turn(battle([5, HUSH], [entity("Foe", 4, text)], island=3))[0].startswith(first)


def test_it_spoils_a_prize_that_it_cannot_win():
    spite = spell("Spite", "Defeat: kill 2 Followers on the Island.")
    assert turn(battle([1, spite], Seat([9], reserve=3), island=2)) == ["cast Spite", "end"]


@pytest.mark.parametrize(
    "text", ["+99 Faith.", "Convert 99 Followers.", "Draw 99 cards.", "Each opponent discards 99 cards."]
)
def test_it_does_not_keep_a_mighty_card_for_ever(text):
    rivals = [[4, *[SWORD] * 6]] * 2
    assert "cast Test" in turn(battle(Seat([3, spell("Test", text)], deck=[SWORD] * 20), *rivals, island=3))


def test_it_places_a_mighty_entity():
    assert turn(table([99, 2], [5, SWORD], [5, SWORD], island=3))[0] == "place Plain 99"
