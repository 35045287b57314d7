"""Favor, shield, god steps, Oracle cards and injuries: each is gained or lost in one place, here."""

from typing import Final

from mythtable.core import piles
from mythtable.delphi.rules.components import DEVOUT, FAVORED, TOP_ROW, TOP_SHIELD
from mythtable.delphi.rules.moves import DelphiMove, by_item
from mythtable.delphi.rules.player import Player
from mythtable.delphi.rules.state import DelphiState

STEPS: Final = by_item("step")


def favor_gained(player: Player, amount: int) -> int:
    return amount + 1 if player.ship == FAVORED else amount


def gain_favor(s: DelphiState, seat: int, amount: int) -> None:
    player = s.players[seat]
    amount = favor_gained(player, amount)
    player.favor += amount
    s.note("favor", seat, amount)


def gain_shield(s: DelphiState, seat: int, amount: int) -> None:
    player = s.players[seat]
    if player.shield < TOP_SHIELD:
        player.shield = min(TOP_SHIELD, player.shield + amount)
        s.note("shield", seat, player.shield)


def next_row(s: DelphiState, row: int) -> int:
    """Where one step takes a god."""
    return row + 1 if row else s.setup.first_row


def step_god(s: DelphiState, seat: int, god: int) -> None:
    gods = s.players[seat].gods
    if gods[god] < TOP_ROW:
        gods[god] = next_row(s, gods[god])
        s.note("step", seat, god, gods[god])


def return_god(s: DelphiState, seat: int, god: int) -> None:
    player = s.players[seat]
    player.gods[god] = s.setup.first_row if player.ship == DEVOUT else 0


def step_options(s: DelphiState, seat: int, _: int) -> list[DelphiMove]:
    gods = s.players[seat].gods
    return [STEPS[god] for god in range(6) if gods[god] < TOP_ROW]


def take_step(s: DelphiState, seat: int, _: int, move: DelphiMove) -> None:
    """Resolve any prompt that offers a god step, or passing it up."""
    if move.kind == "step":
        step_god(s, seat, move.item)


def can_draw(s: DelphiState) -> bool:
    return len(s.oracle_deck) > 0 or len(s.oracle_discards) > 0


def oracle_cards(s: DelphiState, _seat: int, _: int) -> list[int]:
    return s.oracle_deck or sorted(s.oracle_discards)


def injury_cards(s: DelphiState, _seat: int, _: int) -> list[int]:
    return s.injury_deck or sorted(s.injury_discards)


def _take_card(deck: list[int], discards: list[int], colour: int) -> None:
    if not deck:
        deck += sorted(discards)
        discards.clear()
    piles.take(deck, colour)


def draw_oracle_card(s: DelphiState, seat: int, _: int, card: DelphiMove) -> None:
    _take_card(s.oracle_deck, s.oracle_discards, card.item)
    piles.put(s.players[seat].cards, card.item)
    s.note("oracle", seat, card.item)


def discard_oracle_card(s: DelphiState, _seat: int, colour: int) -> None:
    s.oracle_discards.append(colour)


def draw_injury(s: DelphiState, seat: int, _: int, card: DelphiMove) -> None:
    player, colour = s.players[seat], card.item
    _take_card(s.injury_deck, s.injury_discards, colour)
    if player.heroes >> colour & 1:
        s.injury_discards.append(colour)
        s.note("ward", seat, colour)
    else:
        piles.put(player.injuries, colour)
        s.note("injury", seat, colour)


def discard_injuries(s: DelphiState, seat: int, colour: int, most: int = 7) -> None:
    injuries, count = s.players[seat].injuries, 0
    for place in range(len(injuries) - 1, -1, -1):
        if injuries[place] == colour and count < most:
            s.injury_discards.append(injuries.pop(place))
            count += 1
    if count:
        s.note("heal", seat, colour, count)
