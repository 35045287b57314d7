"""The network's features for a player's ship, equipment and companions."""

from typing import Final

from mythtable.delphi.rules import components as box
from mythtable.delphi.rules.components import count_of
from mythtable.delphi.rules.player import Player

_LASTING: Final = box.HYMN  # the equipment before this one
_MOST_KEPT: Final = 4096
_KEPT: Final[dict[int, bytes]] = {}


def lasting_features(player: Player, future: int) -> bytes:
    """Each thing once as it is, and once times the `future` in which it will serve."""
    companion_counts = (count_of(player.heroes) << 3 | count_of(player.demigods)) << 3 | count_of(player.creatures)
    key = (((player.equipment & (1 << _LASTING) - 1) << 4 | player.ship) << 9 | companion_counts) << 5 | future
    found = _KEPT.get(key)
    if found is None:
        if len(_KEPT) > _MOST_KEPT:
            _KEPT.clear()
        held = [player.equipment >> card & 1 for card in range(_LASTING)]
        held += [int(player.ship == ship) for ship in range(len(box.SHIPS))]
        for companions in (player.heroes, player.demigods, player.creatures):
            held += [int(count_of(companions) > 0), int(count_of(companions) > 1)]
        amulets, laurels = count_of(player.equipment >> 5 & 7), count_of(player.equipment >> 8 & 7)
        demigod, creature = int(player.demigods > 0), int(player.creatures > 0)
        held += [amulets, laurels, amulets * demigod, creature * demigod, creature * int(player.ship == box.SWIFT)]
        held.append(demigod * int(player.ship in (box.THRIFTY, box.ROOMY)))
        held.append((amulets + laurels) * int(player.ship == box.FAVORED))
        found = _KEPT[key] = bytes(held + [has * future for has in held])
    return found
