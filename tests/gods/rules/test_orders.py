"""Standing orders and answers ahead of time, and that neither tells of a hand."""

import random

import pytest

import mythtable
from tests.gods.scene import ANN, BLESS, BOB, CAT, SWORD, Seat, battle, entity, spell, table


def ordered(game, order):
    view = game.view(game.to_move)
    move = view._knowledge.by_order(order, view.moves)
    return move and move.text


def answer(scene, seat, answers=(), **choices):
    """With these answers added, each to the question whose key begins with that word."""
    answers = dict(answers)
    for topic, chosen in choices.items():
        questions = scene.game.view(seat)._knowledge.coming_questions(answers)
        (question,) = (one for one in questions if one.key.split()[0] == topic)
        answers[question.key] = [chosen] if isinstance(chosen, str) else chosen
        assert set(answers[question.key]) <= set(question.choices)
    return answers


def follow(scene, answers):
    """Play by the answers while their seat decides, and return the moves."""
    seat, made = scene.to_move, []
    while scene.to_move == seat:
        game = scene.live()
        view = game.view(seat)
        answered = view._knowledge.by_answer(answers, view.moves)
        if not answered or not answered.move:
            break
        made.append(answered.move.text)
        answers = answered.left
        scene.play(made[-1])
    return made


@pytest.mark.parametrize(
    ("hands", "orders"),
    [
        (([3], [4]), {"forced", "won", "lead"}),
        (([3, 2], [4]), set()),  # she has no play, but only she knows it
        (([4, BLESS], [4]), set()),
        (([5, BLESS], [4]), {"lead"}),
        (([5, BLESS], []), {"won", "lead"}),
    ],
)
def test_which_orders_end_a_turn(hands, orders):
    game = battle(*hands).live()
    assert {order for order in (None, *game._rules.orders) if ordered(game, order) == "end"} == orders


def test_no_order_cuts_short_a_turn_that_its_player_has_begun():
    assert ordered(battle([3, BLESS, SWORD], [4]).play("cast Bless").live(), "lead") is None


def test_a_player_with_no_entity_or_no_spell_is_still_asked():
    assert ordered(table([BLESS]).live(), "lead") is None
    assert ordered(table([3, SWORD]).play("place Plain 3").live(), "lead") is None
    assert ordered(table([]).live(), "forced") == "pray"


def test_an_entity_is_placed_in_its_own_round_only():
    scene = table([BLESS], [3, 4, BLESS])
    answers = answer(scene, BOB, enter="place Plain 4")
    assert follow(scene.play("pray"), answers) == ["place Plain 4", "end"]
    scene.play("pray").finish()
    assert (scene.round, scene.to_move, follow(scene, answers)) == (2, BOB, [])


def test_an_answer_lapses_when_its_player_draws():
    scene = battle([entity("Seer", 3), spell("Gift", "Each opponent draws 1 card.")], [2, 5])
    answers = answer(scene, BOB, behind="1")
    assert follow(scene.play("cast Gift", "end"), answers) == []


@pytest.mark.parametrize(("gap", "made"), [("1", ["end"]), ("3", ["end"]), ("5", [])])
def test_giving_up_goes_by_the_gap(gap, made):
    scene = battle([5], [2, BLESS, SWORD])
    answers = answer(scene, BOB, behind=gap)
    assert follow(scene.play("end"), answers) == made


@pytest.mark.parametrize(("when", "made"), [("level", ["end"]), ("lead", []), ("won", []), ("ask", [])])
def test_a_tie_is_accepted_only_by_the_answer_that_says_so(when, made):
    scene = battle([4], [4, BLESS], [4])
    answers = answer(scene, BOB, standing=when, behind="1")
    assert follow(scene.play("end"), answers) == made


def test_a_discard_does_not_go_on_to_a_copy_that_was_drawn_since():
    scene = table([], Seat([3, 4, 5, 6, BLESS, SWORD, spell("Pebble", "+0 Faith.")]))
    answers = answer(scene, BOB, enter="pray", discard=["discard Pebble"])
    assert follow(scene.play("pray"), answers) == ["pray", "discard Pebble"]
    assert (scene.to_move, "discard Pebble" in scene.moves) == (BOB, True)


def test_each_copy_in_the_hand_can_be_listed_for_discarding():
    scene = table([], [3, 4, 5, 6, SWORD, BLESS, BLESS, BLESS])
    answers = answer(scene, BOB, enter="pray", discard=["discard Bless #3", "discard Bless"])
    assert follow(scene.play("pray"), answers) == ["pray", "discard Bless", "discard Bless"]
    assert (scene.to_move, "Bless" in scene.hand(BOB)) == (BOB, True)


def test_an_offer_is_declined():
    scene = table([], [entity("Giver", 3, "On Play: you may draw 1 card.")], [2])
    answers = answer(scene, BOB, enter="place Giver", may="decline")
    follow(scene.play("pray"), answers)
    assert follow(scene.play("place Plain 2", "end"), answers) == ["decline"]
    assert not any(one.key.startswith("may") for one in scene.game.view(CAT)._knowledge.coming_questions({}))
    assert scene.hand_sizes[ANN] == 5


def test_an_offer_that_it_costs_to_refuse_is_not_declined():
    giver = entity("Giver", 3, "Victory: you may draw 1 card.")
    scene = battle([3, spell("Toll", "Each rival gets -3 Faith unless they discard 1 card.")], [giver, BLESS])
    answers = answer(scene, BOB, may="decline")
    assert follow(scene.play("cast Toll"), answers) == []
    assert scene.moves == ["accept", "decline"]


@pytest.mark.parametrize("top", ["Pebble", "Sword"])
def test_an_order_does_not_tell_that_the_top_cards_are_alike(top):
    scry = spell("Scry", "Look at the top 2 cards of your deck. Put 1 of them into your hand.")
    scene = battle(Seat([3, scry], deck=[SWORD]), [4]).play("cast Scry", f"draw {top}")
    assert ordered(scene.live(), "forced") is None


@pytest.mark.parametrize("players", [3, 5])
def test_whether_a_seat_is_asked_does_not_depend_on_its_cards(players):
    """The answers that name no card are open to every hand, so each must do the same with every hand."""
    rng, outcomes = random.Random(players), set()
    for seed in range(3):
        game = mythtable.new_game("gods", players, seed, max_rounds=8)
        while (seat := game.to_move) is not None:
            state = game._state
            choices = {"enter": ["pray"], "behind": "135", "standing": ["level", "lead", "won"], "may": ["decline"]}
            now = f"{state.round} {len(state.hands[seat].deck)}"
            answers = {f"{topic} {now}": [rng.choice(among)] for topic, among in choices.items()}

            def done(one, seat=seat, answers=answers):
                view = one.view(seat)
                answered = view._knowledge.by_answer(answers, view.moves)
                return *(ordered(one, order) for order in one._rules.orders), answered and str(answered.move)

            for twin in range(3):
                assert done(game.view(None).sample(twin)) == done(game)
            outcomes.update(done(game))
            game.play(rng.choice(game.moves()))
    assert {None, "end", "pray"} <= outcomes
