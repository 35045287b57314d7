"""Options, opening hands, the mulligan and the First Player."""

import pytest

import mythtable
from tests.gods.scene import ANN, BOB, CAT, DECKS, Scene, entity, table


def new(**options):
    return mythtable.new_game("gods", **{"seed": 1, **options})


def odds(state):
    return {str(outcome): chance for outcome, chance in state.chance_outcomes()}


def after_keeping(game):
    """The state at the first chance step after everybody has kept their hand."""
    state = game.state.copy()
    for _ in range(game.players):
        state.apply(next(move for move in state.moves() if str(move) == "keep"))
    return state


@pytest.mark.parametrize("players", [3, 4, 5])
def test_each_player_starts_with_five_cards_and_no_followers(players):
    scene = Scene(new(players=players))
    assert scene.hand_sizes == [5] * players
    assert [len(scene.deck(seat)) for seat in range(players)] == [25] * players
    assert (scene.reserves, scene.island, scene.graveyard, scene.round) == ([0] * players, 0, 0, 1)


@pytest.mark.parametrize(("players", "goal"), [(3, 10), (4, 8), (5, 7)])
def test_the_goal_follows_the_number_of_players(players, goal):
    assert new(players=players).options["goal"] == goal


def test_the_default_die_and_round_limit():
    options = new().options
    assert (options["die"], options["max_rounds"]) == ([1, 1, 2, 2, 3, 3], 100)


def test_chance_deals_a_different_deck_to_each_seat():
    deals = {tuple(new(players=5, seed=seed).options["decks"]) for seed in range(6)}
    assert all(sorted(deal) == sorted(DECKS) for deal in deals)
    assert len(deals) > 1


def test_named_decks_go_to_their_seats():
    game = new(decks=["yoruba", "greek", "norse", "christian"])
    assert (game.players, game.options["decks"]) == (4, ["yoruba", "greek", "norse", "christian"])


def test_a_random_deck_avoids_the_named_ones():
    assert new(decks=["yoruba", "greek", "random", "norse", "christian"]).options["decks"][2] == "egyptian"


def test_a_deck_can_be_a_file(tmp_path):
    path = tmp_path / "celtic.csv"
    path.write_text("name,type,faith,copies,tags,text\nLugh,Entity,5,10,God,\n", encoding="utf-8")
    assert Scene(new(decks=[str(path), "greek", "norse"])).hand(ANN) == ["Lugh"] * 5


def test_seats_with_the_same_deck_are_told_apart():
    players = new(decks=["greek", "greek", "norse"]).view(None).to_dict()["players"]
    assert len({player["name"] for player in players}) == 3


@pytest.mark.parametrize(
    "options",
    [
        {"players": 2},
        {"players": 6},
        {"decks": ["greek", "norse"]},
        {"decks": ["greek", "norse", "roman"]},
        {"players": 4, "decks": ["greek", "norse", "yoruba"]},
        {"players": 3, "first": 3},
        {"goal": 0},
        {"die": []},
        {"die": [1, -1]},
        {"max_rounds": 0},
        {"rules": "rulebook"},
    ],
    ids=str,
)
def test_options_outside_the_rules_are_refused(options):
    with pytest.raises(mythtable.BadOption):
        new(**options)


def test_each_player_is_offered_one_mulligan_in_seat_order():
    scene = Scene(new(first=CAT))
    for seat in (ANN, BOB, CAT):
        assert (scene.to_move, scene.moves) == (seat, ["keep", "mulligan"])
        scene.play("mulligan")
    assert "mulligan" not in scene.moves
    assert scene.hand_sizes == [5, 5, 5]


def test_keeping_leaves_the_hand_as_it_is():
    scene = Scene(new())
    hand = scene.hand(ANN)
    assert scene.play("keep").hand(ANN) == hand


def test_a_mulligan_shuffles_the_whole_hand_back_before_drawing():
    deck = {"name": "Ann", "cards": [entity(f"Card {letter}", 1) for letter in "ABCDEFGHIJ"]}
    scene = Scene(new(decks=[deck, "greek", "norse"]))
    old, rest = scene.hand(ANN), scene.deck(ANN)
    assert scene.odds_after("mulligan") == {f"draw {name}": 0.1 for name in old + rest}
    wanted = [old[0], *rest[:4]]
    scene.play("mulligan", *(f"draw {name}" for name in wanted))
    assert (scene.hand(ANN), scene.discards(ANN)) == (sorted(wanted), [])


def test_chance_names_the_first_player_evenly():
    assert list(odds(after_keeping(new(players=4))).values()) == [0.25] * 4


@pytest.mark.parametrize("first", [0, 1, 2])
def test_a_named_first_player_chooses_first(first):
    game = new(first=first)
    for _ in range(3):
        game.play("keep")
    assert game.to_move == first


def test_the_die_shows_1_2_and_3_equally_often():
    state = after_keeping(new(first=0))
    while not all(text.startswith("roll") for text in odds(state)):
        state.apply(state.chance_outcomes()[0][0])
    assert odds(state) == pytest.approx({"roll 1": 1 / 3, "roll 2": 1 / 3, "roll 3": 1 / 3})


def test_the_roll_puts_followers_on_the_island_before_anybody_chooses():
    game = new(die=[4])
    for _ in range(3):
        game.play("keep")
    assert game.state.island == 4


def test_a_draw_is_as_likely_as_the_card_has_copies():
    assert table([], [], []).odds_after("pray") == {"draw Pebble": 15 / 16, "draw Statue": 1 / 16}
