"""What the coach says of a move in Delphi comes true."""

import pytest

from mythtable.core.abilities.judge import Drawback
from mythtable.delphi.rules import turn
from mythtable.delphi.rules.components import COLOURS, FLAT_KEEL, GODS, TOP_ROW
from mythtable.delphi.rules.geography.hexes import LABELS
from tests.coach.claims import Claims, trials
from tests.delphi.scene import LETTERS, Scene, hexes, winning

CLAIMS = Claims()
HEX = r"([A-Z]\d+)"


def players(t):
    return t.before.players[t.seat], t.after.players[t.seat]


def gained(t):
    return sum(facts[0] for facts in t.noted("favor", t.seat))


def way(t, player, label):
    board = t.before.setup.board
    distances = board.distances(player.at, player.has(FLAT_KEEL))
    berths = [at for at in distances if at != board.zeus or at == player.at]
    return min(distances[at] for at in berths if label in [LABELS[i.at] for i in board.nearby(at, player.reach())])


def first_row(t, name):
    """Where the move itself took the god."""
    return next(row for god, row in t.noted("step", t.seat) if GODS[god] == name.lower())


@CLAIMS.of(r"(?:completes|wins|goes for) (?:a task \((\d+) to go\)|your last task)")
def _(t, left):
    before, after = players(t)
    sure = t.move.kind not in ("fight", "persist", "peek")
    return before.tasks_left() - 1 == (left or 0) and (not sure or after.tasks_left() < before.tasks_left())


@CLAIMS.of(r"(?:earns|gets|seen, for) (\d+) favor")
def _(t, favor):
    return gained(t) == favor


@CLAIMS.of(r"brings you to (\d+) favor")
def _(t, favor):
    before, after = players(t)
    return before.favor < after.favor == favor


@CLAIMS.of(r"earns a companion")
def _(t):
    return bool(t.noted("recruit", t.seat))


@CLAIMS.of(r"makes room in your full hold")
def _(t):
    return [player.has_room() for player in players(t)] == [False, True]


@CLAIMS.of(rf"(?:(\d+) spaces? from|already in reach of) (?:a free site|its temple) at {HEX}")
def _(t, spaces, label):
    return way(t, players(t)[0], label) == (spaces or 0)


@CLAIMS.of(rf"cuts the way to .* at {HEX} from (\d+) spaces? to (\d+)")
def _(t, label, was, now):
    return [way(t, player, label) for player in players(t)] == [was, now]


@CLAIMS.of(r"cuts the way to Zeus from (\d+) spaces? to (\d+)")
def _(t, was, now):
    board = t.before.setup.board
    return [board.distances(p.at, p.has(FLAT_KEEL))[board.zeus] for p in players(t)] == [was, now] and now < was


@CLAIMS.of(rf"puts you in reach of .* at {HEX}")
def _(t, label):
    return way(t, players(t)[1], label) == 0


@CLAIMS.of(r"(?:saves a voyage of|without sailing) (\d+)")
def _(t, spaces):
    return way(t, players(t)[0], LABELS[t.move.at]) == spaces and players(t)[0].at == players(t)[1].at


@CLAIMS.of(r"is worth the trip")
def _(t):
    return not t.noted("explore")


@CLAIMS.of(r"(?:has a|need) (\d+) (?:in|of the) (\d+)")
def _(t, mine, unseen):
    s, player = t.before, players(t)[0]
    seen = {tile for cloud, tile in enumerate(s.tiles) if (s.face_up | player.looked) >> cloud & 1}
    return (sum(player.needs_shrine_on(tile) for tile in set(range(12)) - seen), 12 - len(seen)) == (mine, unseen)


@CLAIMS.of(r"(\d+)% to win")
def _(t, percent):
    return 10 * (10 - t.noted("battle")[0][1]) == percent


@CLAIMS.of(r"takes (\w+) to the top row")
def _(t, god):
    return first_row(t, god) == TOP_ROW


@CLAIMS.of(r"(?:leaves|starts) (\w+) (?:on row .*?; )?(\d) steps? ")
def _(t, god, steps):
    return first_row(t, god) + steps == TOP_ROW


@CLAIMS.of(r"a step for (\w+) for one action")
def _(t, god):
    return first_row(t, god) > players(t)[0].gods[GODS.index(god.lower())]


@CLAIMS.of(r"discards (\d+) injur(?:y|ies)(?:(?:, leaving| and leaves you) (\d+|none))?")
def _(t, count, left):
    healed = t.noted("heal", t.seat)[: None if t.move.kind in ("aphrodite", "recover") else 1]
    rest = len(players(t)[0].injuries) - count
    return sum(facts[1] for facts in healed) == count and left in (None, rest or "none")


@CLAIMS.of(r"(\d) alike or (\d) in all")
def _(t, alike, in_all):
    return turn.injury_limits(t.before, players(t)[0]) == (alike, in_all)


@CLAIMS.of(r"later turn|a later one|before the Titan|turn with more to gain|next turn|turn begun unhurt")
def _(t):
    return not turn.is_last_round(t.before)


@CLAIMS.of(r"a card be any colour|fourth die on this turn")
def _(t):
    return any(move.text.split()[1].startswith("card:") for move in t.after.moves() if move.kind == "favor")


@CLAIMS.of(r"raises your shield to (\d)")
def _(t, shield):
    return players(t)[1].shield == shield


@CLAIMS.of(r"lets every die sail (\d)")
def _(t, spaces):
    return players(t)[1].sailing_range() == spaces


@CLAIMS.of(r"loads a (.*) (?:statue|offering) at once")
def _(t, colours):
    s = t.before.copy()
    s.apply(t.move)
    while s.is_chance:
        s.apply(s.draw_lot(t.luck))
    offered = {COLOURS[move.item] for move in s.moves() if move.kind == "stow"}
    return offered == {colour for colour in COLOURS if colour in colours}


@CLAIMS.of(r"makes this round the last")
def _(t):
    return [turn.is_last_round(s) for s in (t.before, t.after)] == [False, True]


@pytest.mark.slow
def test_every_claim_comes_true_in_seeded_games():
    tables = [{"players": 4, "ships": "draft", "tasks": 9}, {"rules": "rulebook", "map": "open"}, {"players": 3}]
    for trial in trials("delphi", tables, "adept", share=0.25):
        CLAIMS.hold(trial)
    assert not CLAIMS.untried


def why(scene, text):
    s = scene.game.state
    return scene.game.view(s.to_move)._knowledge.reason(next(move for move in s.moves() if move.text == text)).why


def at_the_display(card, **given):
    return Scene(at="K10", dice="red", display=card, **given).play("fight red K11", "battle 9")


def test_a_sea_chart_explores_without_a_trip():
    said = why(winning("sea-chart"), "peek F3")
    assert said.startswith("It lets you explore F3 at once, without sailing ")
    assert "It has a 3 in 12 chance to find your island" in said
    assert "your own island" in why(winning("sea-chart", face_down={"F3": "red phi"}, looked="F3"), "peek F3")


TILES = [f"{owner} {letter}" for owner, letters in LETTERS.items() for letter in letters.split()]


@pytest.mark.parametrize(
    ("face_up", "words"),
    [(0, "takes your shrine is 45%"), (3, "none of them can take a shrine of yours"), (11, "explores nothing")],
)
def test_a_sea_chart_is_worth_the_shrines_that_are_still_under_clouds(face_up, words):
    islands = dict(zip(sorted(hexes("cloud")), TILES[:face_up], strict=False))
    assert words in why(at_the_display("sea-chart", face_up=islands), "take sea-chart")


def test_equipment_promises_only_what_is_left_to_gain():
    assert "takes Hermes or Artemis straight" in why(at_the_display("hymn", poseidon=6, aphrodite=6), "take hymn")
    assert isinstance(why(at_the_display("gangway", offering_tiles=""), "take gangway"), Drawback)


def test_the_last_round_promises_no_later_turn():
    scene = Scene(dice="red", injuries="red", cards="blue", max_rounds=1)
    assert why(scene, "heal red") == "It discards 1 injury, which no longer matters in the last round."
    assert why(scene, "draw red").endswith("a fourth die on this turn.")


def test_a_move_with_nothing_for_it_is_marked():
    assert isinstance(why(Scene(dice="red"), "end"), Drawback)
    assert why(Scene(equipment="water-clock", favor=3), "favor extra") == "It pays 3 favor to take 2."
