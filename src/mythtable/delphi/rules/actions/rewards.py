"""Companions and equipment: taking one, and what it does at once."""

from typing import assert_never

from mythtable.delphi.rules import components as box
from mythtable.delphi.rules.actions.islands import start_chart
from mythtable.delphi.rules.actions.tasks import load, loadable
from mythtable.delphi.rules.board import CITY, OFFERING
from mythtable.delphi.rules.components import MEMBERS, TOP_ROW
from mythtable.delphi.rules.gains import discard_injuries, gain_favor, gain_shield
from mythtable.delphi.rules.moves import PASS, DelphiMove, choice
from mythtable.delphi.rules.state import DelphiState


def companions_left(s: DelphiState) -> list[int]:
    taken = [companion for player in s.players for companion in player.companions()]
    return [companion for companion in range(18) if companion not in taken]


def companion_options(s: DelphiState, _seat: int, colour: int) -> list[DelphiMove]:
    return [choice("recruit", companion) for companion in companions_left(s) if companion // 3 == colour]


def recruit(s: DelphiState, seat: int, colour: int, move: DelphiMove) -> None:
    player, kind = s.players[seat], box.COMPANION_KINDS[move.item % 3]
    s.note("recruit", seat, move.item)
    if kind == "hero":
        player.heroes |= 1 << colour
        gain_shield(s, seat, 2)
        discard_injuries(s, seat, colour)
    elif kind == "demigod":
        player.demigods |= 1 << colour
        s.push("oracle", seat)
    elif kind == "creature":
        player.creatures |= 1 << colour
    else:
        assert_never(kind)


def equipment_cards(s: DelphiState, _seat: int, _: int) -> list[int]:
    return s.equipment_deck


def put_on_display(s: DelphiState, _seat: int, _: int, card: DelphiMove) -> None:
    s.equipment_deck.remove(card.item)
    s.display.append(card.item)
    s.note("display", -1, card.item)


def equip_options(s: DelphiState, _seat: int, _: int) -> list[DelphiMove]:
    return [choice("take", card) for card in s.display]


def equip(s: DelphiState, seat: int, _: int, move: DelphiMove) -> None:
    card = move.item
    s.display.remove(card)
    s.players[seat].equipment |= 1 << card
    s.note("equip", seat, card)
    if card == box.BRONZE_HULL:
        gain_shield(s, seat, 1)
    elif card == box.HYMN:
        s.push("exalt", seat)
    elif card == box.SEA_CHART:
        start_chart(s, seat)
    elif card in box.MARBLES or card in box.AMPHORAE:
        s.push("stow", seat, card)
    elif card == box.CORNUCOPIA:
        gain_favor(s, seat, 3)
        s.schedule([("oracle", seat, 0), ("step", seat, 0), ("step", seat, 0)])
    s.push("display", seat)


def exalt_options(s: DelphiState, seat: int, _: int) -> list[DelphiMove]:
    return [choice("exalt", god) for god in box.HYMN_GODS if s.players[seat].gods[god] < TOP_ROW]


def exalt(s: DelphiState, seat: int, _: int, move: DelphiMove) -> None:
    s.players[seat].gods[move.item] = TOP_ROW
    s.note("step", seat, move.item, TOP_ROW)


def stow_options(s: DelphiState, seat: int, card: int) -> list[DelphiMove]:
    kind, colours = (CITY, box.MARBLES[card]) if card in box.MARBLES else (OFFERING, box.AMPHORAE.get(card, 0))
    loads = [
        choice("stow", colour, island.at)
        for island in s.setup.board.of_kind[kind]
        for colour in MEMBERS[loadable(s, seat, island) & colours]
    ]
    return [*loads, PASS]


def stow(s: DelphiState, seat: int, _: int, move: DelphiMove) -> None:
    if move.kind == "stow":
        load(s, seat, s.setup.board.island_at[move.at], move.item)
