"""Actions are one-to-one with moves, and an observation is the view and nothing more."""

import pickle
import random
import re
from collections import Counter
from itertools import islice
from pathlib import Path

import numpy as np
import pytest

import mythtable
from mythtable.core.build import COMPILED
from mythtable.delphi.encoding.labels import PROMPTS
from mythtable.delphi.rules import flow
from mythtable.gods.encoding import effects
from mythtable.lab.encoder import Encoder, payoffs
from tests.checker.decks import DECKS, SEERS, deck
from tests.gods.cards.invention import SCALE, table
from tests.lab.games import CASES, moments, twins


def encoder_for(case):
    name, options = CASES[case]
    return Encoder(name, **options)


def named(encoder, axis, values):
    return Counter({label: int(value) for label, value in zip(encoder.labels[axis], values, strict=True) if value})


def check_delphi_action(name, move, view):
    parts, board = move.to_dict(), view["board"]
    labels = re.findall(r"[^\[\],]+", name.replace(", ", ","))
    assert move.kind in labels[0].split("_")
    if "die" in parts or "card" in parts or "extra" in parts:
        assert labels[1] == move.text.split()[1].split(">")[0]
    for part in ("god", "equipment", "companion", "ship", "tile", "colour"):
        assert part not in parts or move.kind in ("sail", "explore", "build") or labels[-1] == parts[part]
    if move.kind in ("sail", "poseidon", "look", "explore", "build"):
        assert set(board[parts["hex"]].split()) <= set(labels[-1].split())


def check_gods_action(name, move, view):
    parts, players = move.to_dict(), len(view["players"])
    assert name.partition("[")[0] == move.kind
    assert parts.get("card", "") in name
    if "seat" in parts:
        assert name.endswith(f"+{(parts['seat'] - view['seat']) % players}]")
    if "target" in parts:
        assert name.endswith(move.text.rpartition("'s ")[2] + "]")


def check_delphi_observation(encoder, parts, view):
    seat, players = view["seat"], view["players"]
    for row, player in enumerate(players[seat:] + players[:seat]):
        assert (parts["favor"][row], parts["shield"][row]) == (min(99, player["favor"]), player["shield"])
        assert named(encoder, "gods", parts["gods"][row]) == +Counter(player["gods"])
        for part in ("dice", "cards", "injuries", "statues_aboard", "offerings_made", "monsters_slain"):
            assert named(encoder, "colours", parts[part][row]) == Counter(player[part])
        for part in ("equipment", "companions"):
            assert named(encoder, part, parts[part][row]) == Counter(player[part])
        x, y = parts["landing_xy"][parts["at"][row].argmax()]
        assert f"{chr(ord('A') + int(y))}{int(x) + 1}" == player["hex"]
    for cloud, (x, y) in enumerate(parts["island_xy"][:12]):
        island = view["islands"][f"{chr(ord('A') + int(y))}{int(x) + 1}"]
        assert list(named(encoder, "letters", parts["tile_letter"][cloud])) == (island["tile"] or "").split()[1:]
        assert parts["face_up"][cloud] == island["face_up"]
    assert parts["landing_distance"][parts["at"][0].argmax()] == 0


def check_gods_observation(encoder, parts, view):
    def cards(part):
        return Counter(label.partition(": ")[2] for label in named(encoder, "cards", parts[part]).elements())

    seat, players = view["seat"], view["players"]
    assert cards("hand") == Counter(players[seat]["hand"])
    assert cards("known") == Counter(card for player in players for card in player["known_cards"])
    assert cards("discards") == Counter(card for player in players for card in player["discards"])
    assert cards("face_down") == Counter(player["face_down"] for player in players if player["face_down"])
    assert cards("in_play") == Counter(p["card"] for p in view["table"] if p["card"] and p["status"] == "in play")
    if "top" in parts:
        for end in ("top", "bottom"):
            assert set(cards(end)) == {card for player in players for card in player[end] if card}
            assert parts[f"{end}_size"].tolist() == [len(player[end]) for player in players[seat:] + players[:seat]]
        assert cards("marked") <= cards("hand") + cards("known")
        assert not players[seat]["on_offer"] or cards("on_offer") >= Counter(players[seat]["on_offer"])
        assert parts["lasting"].sum() == sum(p["status"] == "lasting" for p in view["table"])
        counted = [sum(p.get("counters", {}).values()) for p in view["table"] if p["status"] == "in play"]
        assert parts["counters"].sum() == sum(counted)
    for row, player in enumerate(players[seat:] + players[:seat]):
        assert (parts["reserve"][row], parts["faith"][row]) == (player["reserve"], player["faith"] or 0)
        worn = [p for p in view["table"] if (p["role"], p["status"]) == ("Accessory", "in play")]
        assert parts["worn"][row].sum() == sum(p["host"] == (seat + row) % len(players) for p in worn)


CHECKS = {
    "delphi": (check_delphi_action, check_delphi_observation),
    "gods": (check_gods_action, check_gods_observation),
}


@pytest.mark.parametrize("case", CASES)
def test_the_arrays_say_what_the_view_says(case):
    encoder, checked = encoder_for(case), set()
    check_action, check_observation = CHECKS[CASES[case][0]]
    for step, game in enumerate(moments(case, 1)):
        view = game.view(game.to_move or 0)
        moves, data = encoder.moves(view), view.to_dict()
        assert list(moves.values()) == game.moves()
        assert np.flatnonzero(encoder.mask(view)).tolist() == sorted(moves)
        for action in moves.keys() - checked:
            check_action(encoder.action_name(action), moves[action], data)
        checked |= moves.keys()
        if step % 5 == 0 or game.over:
            check_observation(encoder, encoder.parts(encoder.observation(view)), data)
            assert not encoder.mask(game.view(None)).any()
    assert len(checked) > 30


@pytest.mark.parametrize("case", CASES)
def test_an_observation_shows_no_secret(case):
    encoder = encoder_for(case)
    for view, twin in twins(case, stride=40):
        assert np.array_equal(encoder.observation(view), encoder.observation(twin))
        assert encoder.moves(view) == encoder.moves(twin)


def check_the_true_state_gives_no_more(encoder, games):
    """The environments hand one `Observer` the true state, step after step. Returns the parts and kinds that it met."""
    observers, met, values = {}, set(), np.empty_like(encoder.low)
    for step, game in enumerate(games):
        for seat in {game.to_move, [*range(game.players), None][step % (game.players + 1)]}:
            if seat not in observers:
                observers[seat] = encoder._encoding.observer(game._state, seat)
            observers[seat].write(game._state, values.data)
            known = encoder._observe(game._rules.knowledge(game._state, seat).table, seat)
            assert [encoder._encoding.observation.name(at) for at in np.flatnonzero(values != known)] == []
            assert (encoder.low <= values).all()
            assert (values <= encoder.high).all()
        met |= {part for part, where in encoder.slices.items() if part not in met and values[where].any()}
        met |= {encoder.action_name(action) for action in encoder._numbered(game._state, game.moves())}
    return met


@pytest.mark.parametrize("case", ["delphi-4", "gods-own"])
def test_an_observer_reads_no_secret_from_the_true_state(case):
    assert check_the_true_state_gives_no_more(encoder_for(case), islice(moments(case, 3), 250)) & {"looked", "known"}


def test_eventful_decks_show_their_state_and_number_their_moves():
    encoder = encoder_for("gods-eventful")
    met = set().union(
        *(check_the_true_state_gives_no_more(encoder, islice(moments("gods-eventful", n, 1), 200)) for n in range(3))
    )
    assert {"top", "bottom", "counters", "lasting", "next_round", "copied", "token_cards", "on_offer"} <= met
    if not COMPILED:  # compiled modules have no docstrings
        assert [
            part for part in encoder.slices.keys() - Encoder("gods").slices if f"`{part}`" not in effects.__doc__
        ] == []
    for name in (r"option\[2", r"number\[3", r"pick\[Schemers 2", r"use\[token 0 \(2\) on", r"use\[Schemers 2: Well"):
        assert any(re.match(name, one) for one in met), name


@pytest.mark.parametrize("seed", range(3 * SCALE))
def test_decks_drawn_from_the_grammar_are_encoded(seed):
    def games():
        game, rng = mythtable.new_game("gods", seed=seed, decks=table(seed), max_rounds=6), random.Random(seed)
        while not game.over:
            yield game
            game.play(rng.choice(game.moves()))

    assert "hand" in check_the_true_state_gives_no_more(Encoder("gods", decks=table(seed), max_rounds=6), games())


@pytest.mark.parametrize("case", CASES)
def test_every_action_has_a_name_of_its_own(case):
    encoder = encoder_for(case)
    assert len({encoder.action_name(action) for action in range(encoder.action_count)}) == encoder.action_count


def test_every_question_of_delphi_has_a_place():
    assert set(PROMPTS) == {"act", *flow.CHOICES}


def test_the_numbers_do_not_depend_on_who_sits_where():
    one, other = Encoder("gods", decks=DECKS), Encoder("gods", decks=DECKS[::-1])
    assert one.labels == other.labels
    assert Encoder("gods", decks=["norse", "random", "random"]).labels == Encoder("gods").labels


def test_a_count_beyond_its_bound_is_cut_off():
    position = mythtable.new_game("delphi", seed=1).position()
    position["state"]["players"][0]["favor"] = 5000
    encoder = Encoder("delphi")
    assert encoder.parts(encoder.observation(mythtable.from_position(position).view(0)))["favor"][0] == 99


def test_parts_take_a_batch_and_share_its_memory():
    encoder = Encoder("delphi", players=3)
    batch = np.zeros((7, encoder.low.size), np.float32)
    encoder.parts(batch)["dice"][6, 2, 5] = 1
    assert batch[6, encoder.slices["dice"].stop - 1] == 1


def test_decks_that_need_too_many_actions_are_refused():
    rows = [(f"Hook {n}", "Accessory", 1, 99, "", "Active: destroy a chosen Accessory.") for n in range(5)]
    hooks = deck("hooks", ("Imp", "Entity", 1, 1, "", ""), *rows)
    with pytest.raises(mythtable.BadDeck, match="more than 200,000 actions"):
        Encoder("gods", decks=[hooks, "greek", "norse"])


@pytest.mark.parametrize(
    ("other", "complaint"),
    [
        (lambda: mythtable.new_game("delphi", players=3).view(0), "the view is of delphi"),
        (lambda: mythtable.new_game("gods", players=4).view(0), "game has 4"),
        (lambda: mythtable.new_game("gods", decks=[SEERS, "greek", "norse"]).view(0), "Seers of this game is not"),
        (lambda: mythtable.new_game("gods"), "Give a view"),
    ],
)
def test_a_view_of_another_game_is_refused(other, complaint):
    with pytest.raises(mythtable.Error, match=complaint):
        Encoder("gods").observation(other())


def test_an_encoder_pickles():
    encoder = encoder_for("gods-own")
    assert pickle.loads(pickle.dumps(encoder)).labels == encoder.labels


def test_payoffs_sum_to_nothing():
    assert payoffs((1,), 3) == [-0.5, 1, -0.5]
    assert payoffs((0, 2), 3) == [0.25, -0.5, 0.25]
    assert payoffs((), 2) == payoffs((0, 1), 2) == [0, 0]


@pytest.mark.parametrize(("name", "counts"), [("delphi", (2, 3, 4)), ("gods", (3, 4, 5))])
def test_the_manual_names_every_part_and_the_sizes(name, counts):
    page = (Path(__file__).parents[2] / "docs/encodings-reference.md").read_text(encoding="utf-8")
    encoders = [Encoder(name, players) for players in counts]
    assert [part for part in [*encoders[0].slices, *encoders[0].action_slices] if f"`{part}`" not in page] == []
    columns = counts, dict.fromkeys(one.action_count for one in encoders), [one.low.size for one in encoders]
    assert " | ".join(", ".join(f"{size:,}" for size in column) for column in columns) + " |\n" in page
