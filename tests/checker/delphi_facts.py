"""What the checker knows of Delphi. It reads positions only, and takes its numbers from the rules, not the code."""

from collections import Counter
from itertools import permutations

COLOURS = ("red", "black", "pink", "blue", "yellow", "green")
ISLANDS = {
    "red": ("phi", "psi", "omega"),
    "yellow": ("sigma", "psi", "omega"),
    "green": ("sigma", "phi", "psi"),
    "blue": ("sigma", "phi", "omega"),
}
TILES = [f"{owner} {letter}" for owner, letters in ISLANDS.items() for letter in letters]
# After one of these an observer rightly knows more, and undo must stop.
DISCLOSURES = REVEALS = {"see", "explore"}
NAMING = set()


def held(state, *names):
    return Counter(thing for player in state["players"] for name in names for thing in player[name])


def on_islands(state, name):
    return Counter(colour for colours in state[name].values() for colour in colours)


def check_pieces(position, _log):
    state, options = position["state"], position["setup"]["options"]
    in_use = Counter(step["of"] for step in state["queue"] if step["step"] == "discard")
    cards = Counter(state["oracle_deck"]) + Counter(state["oracle_discards"]) + held(state, "cards") + in_use
    injuries = Counter(state["injury_deck"]) + Counter(state["injury_discards"]) + held(state, "injuries")
    offerings = on_islands(state, "offerings") + held(state, "offerings_aboard", "offerings_made")
    for what, found, printed in (
        ("Oracle cards", cards, 5),
        ("injuries", injuries, 7),
        ("offerings", offerings, options["players"]),
        ("monsters", on_islands(state, "monsters") + held(state, "monsters_slain"), options["players"]),
        ("statues", Counter(state["statues"]) + held(state, "statues_aboard", "statues_raised"), 3),
        ("sites", on_islands(state, "free_sites") + held(state, "statues_raised"), 3),
    ):
        assert found == dict.fromkeys(COLOURS, printed), f"{what} are not conserved"
    equipment = Counter(state["display"] + state["equipment_deck"]) + held(state, "equipment")
    assert list(equipment.values()) == [1] * 22, "equipment is not conserved"
    assert set(held(state, "companions").values()) <= {1}, "a companion is held twice"
    tiles = [island["tile"] for island in state["islands"].values() if island["tile"]]
    assert len(set(tiles)) == len(tiles), "an island tile lies twice"
    if not any(step["step"] == "first-round" for step in state["queue"]):
        for seat, player in enumerate(state["players"]):
            _check_tasks(state, seat, options["tasks"] - (player["ship"] == "pardoned"))
            _check_way_to_finish(state, seat)


def _shrines(state, seat):
    built = [island["tile"] for island in state["islands"].values() if island["shrine"]]
    return [tile for tile in built if tile.startswith(list(ISLANDS)[seat])]


def _open_tasks(player):
    return player["shrine_tiles"] + player["statue_tiles"] + len(player["offering_tiles"] + player["monster_tiles"])


def _check_tasks(state, seat, tasks):
    player = state["players"][seat]
    done = len(_shrines(state, seat) + player["statues_raised"] + player["offerings_made"] + player["monsters_slain"])
    assert done + _open_tasks(player) == tasks, "Zeus tiles are not conserved"
    assert seat not in state["winners"] or not _open_tasks(player), "a winner has tasks left"
    hold = (4 if player["ship"] == "roomy" else 2) + ("bronze-hull" in player["equipment"])
    assert len(player["statues_aboard"] + player["offerings_aboard"]) <= hold, "a hold is too full"
    assert player["favor"] >= 0, "favor is owed"


def _check_way_to_finish(state, seat):
    player = state["players"][seat]
    cities = {colour for colour, left in state["statues"].items() if left}
    statues = cities.union(player["statues_aboard"]).intersection(on_islands(state, "free_sites"))
    offerings = {*on_islands(state, "offerings"), *player["offerings_aboard"]}
    for what, tiles, within_reach, done, aboard in (
        ("statues", ["white"] * player["statue_tiles"], statues, "statues_raised", player["statues_aboard"]),
        ("offerings", player["offering_tiles"], offerings, "offerings_made", player["offerings_aboard"]),
        ("monsters", player["monster_tiles"], set(on_islands(state, "monsters")), "monsters_slain", []),
    ):
        # Each open tile needs a colour of its own, and all cargo must be among them, since none is ever discarded.
        assert any(
            set(aboard) <= set(plan)
            and all(tile in ("white", colour) for tile, colour in zip(tiles, plan, strict=True))
            for plan in permutations(within_reach - set(player[done]), len(tiles))
        ), f"seat {seat} is locked out of {what}"
    unbuilt = set(player["shrine_islands"]) - set(_shrines(state, seat))
    assert len(unbuilt) >= player["shrine_tiles"], f"seat {seat} is locked out of shrines"


def check_setup(setup):
    """Nobody is locked out by the map: a ship can sail from Zeus to every sea hex, and each island has a shore."""
    board = setup["board"]

    def beside(label):
        row, column = ord(label[0]), int(label[1:])
        shift = (row - ord("A")) % 2
        slant = [(row + down, column + shift + right) for down in (-1, 1) for right in (-1, 0)]
        return {f"{chr(r)}{c}" for r, c in [(row, column - 1), (row, column + 1), *slant]}

    sea = {label for label, face in board.items() if face.startswith("sea")}
    reached, frontier = set(), beside(next(label for label, face in board.items() if face == "zeus")) & sea
    while frontier:
        reached |= frontier
        frontier = set().union(*map(beside, frontier)) & sea - reached
    assert len(reached) == 72, "some sea is out of reach"
    assert all(beside(label) & sea for label, face in board.items() if face != "shallow"), "an island has no shore"


def check_knowledge(view, state, history):
    """A view names exactly the island tiles that its history showed, and names them truly."""
    shown = {dict(event.facts)["hex"] for event in history if event.kind in DISCLOSURES}
    for label, island in view["islands"].items():
        assert island["tile"] == (state["islands"][label]["tile"] if label in shown else None), "a view knows wrongly"


def change_secrets(state, _setup, observer, rng):
    """Deal anew every island tile that the observer has not seen."""
    looked = [] if observer is None else state["players"][observer]["looked"]
    seen = {island["tile"] for at, island in state["islands"].items() if island["face_up"] or at in looked}
    spare = [tile for tile in TILES if tile not in seen]
    rng.shuffle(spare)
    for island in state["islands"].values():
        if island["tile"] and island["tile"] not in seen:
            island["tile"] = spare.pop()


def lookalike(move, moves):
    """The move among these that others cannot tell from this one."""
    assert move in moves, "the move list depends on a secret"
    return move
