"""What one move of Delphi is said to gain over another, held against the engine."""

import random
from collections import Counter
from itertools import islice

import pytest

from mythtable.coach.analysis import judged
from mythtable.coach.hint import coach_luck
from mythtable.delphi.rules import flow, turn
from mythtable.delphi.rules.position import write_state
from tests.coach.comparing import compare_moves
from tests.coach.positions import moments
from tests.delphi.scene import Scene

LOW = 0.05
TASKS = ("fight", "build", "load", "offer", "raise")


def replayed(view, end):
    """The table before the dice are rolled again, and the figures that the moves on the way tell."""
    s, seat, tally = view._knowledge.table.copy(), view.seat, Counter()
    s.notes = []
    for _, move in end.steps:
        if s.queue and s.queue[-1][0] == "display":
            s.apply(s.chance_outcomes()[0][0])
        assert move in (dict(s.chance_outcomes()) if s.is_chance else s.moves())
        if move.kind == "end":
            tally["unused-dice"] = len(s.players[seat].dice)
            break
        favor, noted = s.players[seat].favor, len(s.notes)
        s.apply(move)
        earned = sum(facts[0] for kind, who, facts in s.notes[noted:] if (kind, who) == ("favor", seat))
        tally["favor-spent"] += favor + earned - s.players[seat].favor
        tally["sailing-dice"] += move.kind == "sail" and "die" in move.to_dict()
    done = Counter(kind for kind, who, _ in s.notes if who == seat)
    tally["tasks"] = done["shrine"] + done["offer"] + done["raise"] + done["slay"]
    tally["loads"] = done["load-statue"] + done["load-offering"]
    return s, tally


def after_the_titan(s, seat, read):
    """The engine's own odds, with the rivals' draws left out."""
    if not s.queue:
        return read(s)
    total = 0
    for outcome, odds in s.chance_outcomes():
        twin = s.copy()
        twin.apply(outcome)
        twin.queue = [step for step in twin.queue if step[1] == seat]
        total += odds * after_the_titan(twin, seat, read)
    return total


def spaces(s, seat):
    """The least distance to a hex from which the rules offer a task to a die of any colour."""
    s = s.copy()
    player, board = s.players[seat], s.setup.board
    s.queue, s.turn, s.to_move, s.apollo, player.dice = [], seat, seat, True, [0]

    def offers_a_task(at):
        player.at = at
        known = [move for move in s.moves() if move.kind == "explore" and s.tiles[board.island_at[move.at].number] >= 0]
        own = any(player.needs_shrine_on(s.tiles[board.island_at[move.at].number]) for move in known)
        return own or any(move.kind in TASKS for move in s.moves())

    start, keel = player.at, "flat-keel" in write_state(s)["players"][seat]["equipment"]
    distances = board.distances(start, keel)
    if not player.tasks_left():
        return distances[board.zeus]
    hexes = sorted((at for at in distances if at in board.sea or at == start), key=distances.get)
    return next(distances[at] for at in hexes if offers_a_task(at))


def figure(kind, view, end):
    (s, tally), seat = replayed(view, end), view.seat
    player = s.players[seat]
    if kind in ("recovery", "titan"):
        s.queue = [("titan", seat, 0)]
        flow.settle(s)
        if kind == "titan":
            return after_the_titan(s, seat, lambda then: then.players[seat].injuries != player.injuries)
        return after_the_titan(s, seat, lambda then: turn.must_recover(then, then.players[seat]))
    if kind == "spaces":
        return spaces(s, seat)
    held = {"favor": player.favor, "cards": len(player.cards), "injuries": len(player.injuries)}
    held |= {f"god-{god}": row for god, row in enumerate(player.gods)}
    held["islands"] = sum(tile >= 0 for tile in s.tiles)
    return held[kind] if kind in held else tally[kind]


def outlooks(view, *moves):
    """With each one's verdict."""
    judge = view._rules.judge()
    verdicts = [next(v for v in judge.weigh(view, coach_luck(), LOW, move) if v.move == move) for move in moves]
    return [(verdict, judge.outlook(view, verdict, coach_luck())) for verdict in verdicts]


def held_claims(view, *moves):
    pair = outlooks(view, *moves)
    claims = pair[0][1].claims(pair[1][1])
    for claim in claims:
        for said, (verdict, outlook) in zip((claim.own, claim.other), pair, strict=True):
            if claim.kind == "turns":
                assert (said, claim.sure) == (round(verdict.turns, 1), False)
                continue
            assert sum(end.odds for end in outlook.ends) == pytest.approx(1)
            assert {end.steps[0][1] for end in outlook.ends} == {verdict.move}
            found = sum(end.odds * figure(claim.kind, view, end) for end in outlook.ends)
            near = 0.0051 if claim.kind in ("recovery", "titan") else 0 if claim.sure else 0.051
            assert said == pytest.approx(found, abs=near), claim.text
        more_is_better = claim.kind in ("tasks", "loads", "favor", "cards", "islands") or claim.kind.startswith("god")
        assert claim.gain == ((claim.own > claim.other) == more_is_better)
    return claims


def test_every_claim_in_a_seeded_game_is_what_the_engine_gives():
    dice, held = random.Random(1), set()
    for game in islice(moments("delphi"), 0, None, 7):
        view = game.view(game.to_move)
        of_each_kind = list({move.kind: move for move in dice.sample(view.moves, len(view.moves))}.values())
        if len(of_each_kind) > 1:
            held |= {claim.kind.rstrip("-012345") for claim in held_claims(view, *dice.sample(of_each_kind, 2))}
    assert held >= {"turns", "tasks", "favor", "cards", "god", "injuries", "islands", "sailing-dice", "unused-dice"}


@pytest.mark.parametrize(
    ("arranged", "texts", "wanted"),
    [
        ({"artemis": 6, "face_down": {"K7": "green psi", "K4": "blue omega"}, "looked": "K7 K4"},
         ("artemis K4", "artemis K7"), "Risk of injury from the Titan: 83% instead of 100%."),
        ({"at": "K10", "dice": "red", "favor": 2}, ("advance red", "advance red>pink"), "Favor spent: 0 instead of 2."),
        ({"at": "K9", "dice": "red", "done": True}, ("sail red J8", "end"), "Spaces to Zeus: 2 instead of 3."),
        ({"at": "J8", "dice": "red"}, ("load red J9", "end"), "Statues and offerings loaded: 1 instead of 0."),
    ],
)  # fmt: skip
def test_an_arranged_difference_is_told(arranged, texts, wanted):
    view = view_of(Scene(**arranged))
    moves = {move.text: move for move in view.moves}
    assert wanted in [claim.text for claim in held_claims(view, *(moves[text] for text in texts))]


def view_of(scene):
    return scene.game.view(scene.game.to_move)


def said(scene, text, other):
    view = view_of(scene)
    moves = {move.text: move for move in view.moves}
    comparison = compare_moves(view, moves[text], moves[other], LOW)[0]["comparison"]
    return ["-+"[claim["gain"]] + claim["text"] for claim in comparison["claims"]]


def test_healing_is_told_by_the_risk_of_a_lost_turn():
    scene = Scene(dice="red", injuries="red red red")
    # Of the 39 cards left 4 are red. One is drawn, or two on a 6: 5/6 * 4/39 + 1/6 * (1 - 35/39 * 34/38).
    assert "+Risk of losing your next turn to injuries: 0% instead of 12%." in said(scene, "heal red", "favor red")
    assert "-Favor left: 0 instead of 2." in said(scene, "heal red", "favor red")


def test_a_wasted_turn_in_a_lost_game_is_graded_in_turns():
    view = view_of(Scene(dice="red blue green", favor=3, yellow={"done": True, "at": "M9"}))
    found = judged(view, view.moves[-1], LOW)
    assert (found["decided"], found["grade"], found["better"]) == (True, None, None)
    assert (found["rating"] in ("mistake", "blunder"), found["margin"]["text"][-6:]) == (True, " turns")
    better = found["margin"]["better"]
    claims = {claim["kind"]: claim for claim in better["comparison"]["claims"]}
    assert claims["turns"]["other"] - claims["turns"]["own"] == pytest.approx(found["margin"]["cost"], abs=0.11)
    assert claims["unused-dice"]["text"].endswith("0 instead of 3.")
    assert judged(view, next(m for m in view.moves if m.text == better["move"]["text"]), LOW)["rating"] == "best"


def test_no_turns_are_counted_once_a_rival_is_at_zeus():
    view = view_of(Scene(dice="red", yellow={"done": True, "at": "H9"}))
    found = judged(view, view.moves[-1], LOW)
    assert (found["rating"], found["margin"]["cost"]) == ("best", 0)
