"""Around the action phase: the injury check, the Oracle, the Titan and the end of the game."""

from itertools import product
from typing import Final

from mythtable.core.state import OVER
from mythtable.delphi.rules.components import LAURELS, MEMBERS, SALVE, TOP_ROW, TRIPLES
from mythtable.delphi.rules.gains import STEPS, discard_injuries, gain_favor, step_options, take_step
from mythtable.delphi.rules.moves import PASS, DelphiMove, choice
from mythtable.delphi.rules.player import Player
from mythtable.delphi.rules.state import DelphiState

_TRIPLE_NUMBERS: Final[dict[tuple[int, ...], int]] = {triple: n for n, triple in enumerate(TRIPLES)}
_THROWS: Final = [_TRIPLE_NUMBERS[tuple(sorted(dice))] for dice in product(range(6), repeat=3)]
_ROLLS: Final = tuple(sorted(_THROWS))
_RECOVERIES: Final = tuple(choice("recover", triple) for triple in _THROWS)  # by three colours, as digits in base 6
_RISING_ROWS: Final = (1 << TOP_ROW) - 2  # all but the bottom and the top
_OMEN_OPTIONS: Final = tuple([*(STEPS[god] for god in MEMBERS[gods]), PASS] for gods in range(64))
_TITAN_DIE: Final[tuple[int, ...]] = (1, 2, 3, 4, 5, 6)
_LAUREL_CARDS: Final = sum(1 << card for card in LAURELS)
TAKE_FAVOR: Final = choice("favor")


def injury_limits(s: DelphiState, player: Player) -> tuple[int, int]:
    """How many injuries of one colour, and how many in all, force a recovery."""
    if player.has(SALVE):
        return 4, 8
    return 3 if s.setup.rulebook else 4, 6


def must_recover(s: DelphiState, player: Player) -> bool:
    alike, in_all = injury_limits(s, player)
    return len(player.injuries) >= in_all or player.most_alike() >= alike


def begin_turn(s: DelphiState, seat: int) -> None:
    s.turn = seat
    s.note("turn", seat)
    player = s.players[seat]
    if must_recover(s, player):
        s.push("end-turn", seat)
        s.push("recover", seat)
    elif not player.injuries:
        s.push("uninjured", seat)


def recover_options(s: DelphiState, seat: int, _: int) -> list[DelphiMove]:
    """Each different three of the injuries."""
    held, options = s.players[seat].injuries, []
    for a in range(len(held) - 2):
        if a == 0 or held[a] != held[a - 1]:
            for b in range(a + 1, len(held) - 1):
                if b == a + 1 or held[b] != held[b - 1]:
                    first_two = 36 * held[a] + 6 * held[b]
                    for c in range(b + 1, len(held)):
                        if c == b + 1 or held[c] != held[c - 1]:
                            options.append(_RECOVERIES[first_two + held[c]])
    return options


def recover(s: DelphiState, seat: int, _: int, move: DelphiMove) -> None:
    s.note("recover", seat)
    a, b, c = TRIPLES[move.item]
    for colour in MEMBERS[1 << a | 1 << b | 1 << c]:
        discard_injuries(s, seat, colour, int(colour == a) + int(colour == b) + int(colour == c))


def uninjured_favor(s: DelphiState) -> int:
    return 2 if s.setup.rulebook else 1


def uninjured_options(s: DelphiState, seat: int, _: int) -> list[DelphiMove]:
    return [TAKE_FAVOR, *step_options(s, seat, 0)]


def reward_uninjured(s: DelphiState, seat: int, _: int, move: DelphiMove) -> None:
    s.note("uninjured", seat)
    if move.kind == "favor":
        gain_favor(s, seat, uninjured_favor(s))
    else:
        take_step(s, seat, 0, move)


def oracle_dice(_s: DelphiState, _seat: int, _: int) -> tuple[int, ...]:
    return _ROLLS


def roll_dice(s: DelphiState, seat: int, _: int, roll: DelphiMove) -> None:
    a, b, c = TRIPLES[roll.item]
    s.players[seat].dice = [a, b, c]
    s.note("roll", seat, roll.item)


def consult(s: DelphiState, seat: int, _: int, roll: DelphiMove) -> None:
    roll_dice(s, seat, 0, roll)
    player, count = s.players[seat], len(s.players)
    if player.equipment & _LAUREL_CARDS:
        for card, colour in LAURELS.items():
            if player.has(card) and colour in player.dice:
                s.note("laurel", seat, card)
                gain_favor(s, seat, 2)
    for later in range(count - 1, 0, -1):
        s.push("omen", (seat + later) % count)


def omens(s: DelphiState, seat: int) -> int:
    """The gods that may take the free step on another player's roll."""
    gods, found = s.players[seat].gods, 0
    for god in s.players[s.turn].dice:
        found |= (_RISING_ROWS >> gods[god] & 1) << god
    return found


def omen_options(s: DelphiState, seat: int, _: int) -> list[DelphiMove]:
    return _OMEN_OPTIONS[omens(s, seat)].copy()


def end_turn(s: DelphiState, seat: int, _: int) -> None:
    s.card_played = s.extra_used = s.apollo = False
    if seat + 1 < len(s.players):
        begin_turn(s, seat + 1)
        return
    home = [other for other in range(len(s.players)) if s.is_home(other)]
    if home or 0 < s.setup.max_rounds <= s.round:
        _finish(s, home)
    else:
        s.push("next-round", 0)
        s.push("titan", seat)


def titan_die(_s: DelphiState, _seat: int, _: int) -> tuple[int, ...]:
    return _TITAN_DIE


def titan_attacks(s: DelphiState, _seat: int, _: int, roll: DelphiMove) -> None:
    s.note("titan", -1, roll.item)
    for seat in range(len(s.players) - 1, -1, -1):
        if roll.item == 6:
            s.push("injury", seat)
        if s.players[seat].shield < roll.item:
            s.push("injury", seat)


def next_round(s: DelphiState, _seat: int, _: int) -> None:
    s.round += 1
    begin_round(s, 0, 0)


def begin_round(s: DelphiState, _seat: int, _: int) -> None:
    s.note("round", -1, s.round)
    begin_turn(s, 0)


def tie_break(player: Player) -> tuple[int, int]:
    return len(player.cards), player.favor


def is_last_round(s: DelphiState) -> bool:
    return any(s.is_home(seat) for seat in range(len(s.players))) or 0 < s.setup.max_rounds <= s.round


def _finish(s: DelphiState, home: list[int]) -> None:
    best = max((tie_break(s.players[seat]) for seat in home), default=None)
    s.winners = tuple(seat for seat in home if tie_break(s.players[seat]) == best)
    s.to_move = OVER
    s.queue.clear()
    s.note("end", -1, *s.winners)
