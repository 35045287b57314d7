"""What the checker knows of examples/bluff.py. It reads positions and events only."""

REVEALS = DISCLOSURES = {"call"}
NAMING = set()


def check_setup(setup):
    assert setup["options"]["players"] in (2, 3, 4), "the table has another size"


def check_pieces(position, log):
    state = position["state"]
    assert len(state["dice"]) == position["setup"]["options"]["players"], "a seat has no die"
    assert state["bids"] == sorted(set(state["bids"])), "a bid is no higher than the last"
    assert state["bids"] == [event["facts"]["number"] for event in log if event["kind"] == "bid"], "a bid was not told"


def check_knowledge(view, state, history):
    seen = [die if seat == view["seat"] or state["called"] else None for seat, die in enumerate(state["dice"])]
    assert view["dice"] == seen, "a view knows wrongly"
    assert [event.seat for event in history if event.kind == "roll"] in ([], [view["seat"]]), "a rival's roll was told"


def change_secrets(state, setup, observer, rng):
    """Turn every die that the observer has not seen."""
    for seat, die in enumerate(state["dice"]):
        if seat != observer and not state["called"]:
            state["dice"][seat] = rng.choice([face for face in range(1, 7) if face != die])


def lookalike(move, moves):
    assert move in moves, "the move list depends on a secret"
    return move
