"""Bluff: a whole game for Mythtable, with chance and a secret. docs/adding-a-game.md explains it.

mythtable --with examples/bluff.py play bluff
mythtable --with examples/bluff.py arena bluff --bots adept,random
"""

from collections.abc import Sequence
from typing import Any

from mythtable import Event, Field, GameType, Knowledge, Luck, Move, Setup, State, register_game

FACES = range(1, 7)


class BluffState(State):
    """The dice rolled so far, one a seat, and the bids. All else follows from those."""

    def __init__(self, setup: Setup, dice: Sequence[int] = (), bids: Sequence[int] = (), called: bool = False) -> None:
        super().__init__()
        self.setup, self.players = setup, len(setup.seat_names)
        self.dice, self.bids, self.called = list(dice), list(bids), called
        self.settle()

    def settle(self) -> None:
        seat = len(self.bids) % self.players
        self.to_move = State.CHANCE if len(self.dice) < self.players else State.OVER if self.called else seat
        if self.over:
            self.winners = ((seat - 1) % self.players if sum(self.dice) >= self.bids[-1] else seat,)

    def moves(self) -> list[Move]:
        if self.over or self.is_chance:
            return []
        totals = range(max(self.bids, default=self.players) + 1, self.players * FACES[-1] + 1)
        return [Move("call", "call")] * bool(self.bids) + [Move("bid", f"bid {total}") for total in totals]

    def urn(self) -> Sequence[int]:
        return FACES

    def outcome(self, lot: int) -> Move:
        return Move("roll", f"roll {lot}")

    def apply(self, move: object) -> None:
        kind, _, number = str(move).partition(" ")
        if kind == "roll":
            self.note(kind, len(self.dice), int(number))
            self.dice.append(int(number))
        elif kind == "bid":
            self.note(kind, self.to_move, int(number))
            self.bids.append(int(number))
        else:
            self.note(kind, self.to_move, sum(self.dice))
            self.called = True
        self.settle()

    def copy(self) -> "BluffState":
        return BluffState(self.setup, self.dice, self.bids, self.called)


class BluffKnowledge(Knowledge):
    def __init__(self, state: BluffState, seat: int | None) -> None:
        self.setup, self.bids, self.called = state.setup, tuple(state.bids), state.called
        self.dice = [die if owner == seat or state.called else None for owner, die in enumerate(state.dice)]

    def to_dict(self) -> dict[str, Any]:
        return {"dice": list(self.dice), "bids": list(self.bids)}

    def imagine(self, luck: Luck) -> BluffState:
        return BluffState(self.setup, [die or luck.pick(FACES) for die in self.dice], self.bids, self.called)

    def picture(self, size: tuple[int, int], brief: bool, marked: Move | None = None) -> str:
        return f"Dice: {' '.join(str(die or '?') for die in self.dice)}   Bid: {max(self.bids, default='none')}"


def adept(known: BluffKnowledge, moves: Sequence[Move], luck: Luck) -> Move:
    """Bid the total that it expects, and call once the bids have reached it."""
    expected = Move("bid", f"bid {int(sum(die or 3.5 for die in known.dice))}")
    return expected if expected in moves else moves[0]


@register_game
class Bluff(GameType[BluffState]):
    name = "bluff"
    title = "Bluff"
    guide = (
        "Everybody rolls one die in secret. In turn, bid a higher total for all the dice, or call the last bid. "
        "On a call the bidder wins if the dice reach the bid, and otherwise the caller wins."
    )
    player_counts = range(2, 5)
    strategies = {"adept": adept}  # noqa: RUF012
    reveals = frozenset({"call"})

    def deal(self, options: dict[str, Any], luck: Luck) -> BluffState:
        return BluffState(Setup(options))

    def knowledge(self, state: BluffState, seat: int | None) -> BluffKnowledge:
        return BluffKnowledge(state, seat)

    def write_state(self, state: BluffState) -> dict[str, Any]:
        return {"dice": list(state.dice), "bids": list(state.bids), "called": state.called}

    def read_state(self, setup: Setup, field: Field) -> BluffState:
        players, called = len(setup.seat_names), field["called"].flag()
        dice = [die.number(FACES[0], FACES[-1]) for die in field["dice"].items(0, players)]
        most = players * FACES[-1]
        bids = [bid.number(players + 1, most) for bid in field["bids"].items(int(called), most)]
        return BluffState(setup, dice, bids, called)

    def narrate(self, setup: Setup, note: tuple[str, int, tuple[int, ...]]) -> Event:
        kind, seat, (number,) = note
        deed = {"roll": "rolls", "bid": "bids", "call": "calls, and the dice add up to"}[kind]
        audience = (seat,) if kind == "roll" else None
        return Event(kind, seat, f"{setup.seat_names[seat]} {deed} {number}.", (("number", number),), audience)
