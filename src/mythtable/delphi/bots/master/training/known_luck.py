"""How lucky a roll was, as the network sees it. On average that is nothing, so it can be taken out of a result."""

from itertools import combinations_with_replacement

import numpy as np

from mythtable.core.learning.network import Network, as_rows
from mythtable.delphi.bots.master import turn_states
from mythtable.delphi.bots.master.features import features
from mythtable.delphi.bots.master.route_position import RoutePosition
from mythtable.delphi.bots.master.training.alternatives import suffer
from mythtable.delphi.bots.master.training.examples import Worth
from mythtable.delphi.rules.components import TRIPLES
from mythtable.delphi.rules.state import DelphiState

_ROLL_ODDS = np.array([(1, 3, 6)[len(set(dice)) - 1] / 216 for dice in TRIPLES])
_INJURIES = [colours for count in range(3) for colours in combinations_with_replacement(range(6), count)]


def of_dice(s: DelphiState, position: RoutePosition, network: Network) -> Worth:
    """At the start of a turn."""
    s = s.copy()
    player, rows = s.players[s.turn], []
    rolled = TRIPLES.index(tuple(player.dice))
    for dice in TRIPLES:
        player.dice = list(dice)
        rows.append(features(s, position, False))
    worths = network(as_rows(rows, network.inputs))
    return complex(*(worths[rolled] - _ROLL_ODDS @ worths))


def of_titan(s: DelphiState, position: RoutePosition, network: Network, deck: list[int], drawn: list[int]) -> Worth:
    """`s` is the end of the player's turn, but with its new dice, and `deck` has the injuries before any was drawn."""
    s = s.copy()
    player, rows, odds = s.players[s.turn], [], []
    before, shares = player.injuries, [deck.count(colour) / len(deck) for colour in range(6)]
    for colours in _INJURIES:
        player.injuries = before
        suffer(s, list(colours))
        rows.append(features(turn_states.begun(s, s.turn), position, False))
        chance = (player.shield, 5 - player.shield, 1)[len(colours)] / 6 * max(1, len(set(colours)))
        for colour in colours:
            chance *= shares[colour]
        odds.append(chance)
    worths = network(as_rows(rows, network.inputs))
    return complex(*(worths[_INJURIES.index(tuple(sorted(drawn)))] - np.array(odds) @ worths))
