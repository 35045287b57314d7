"""The names and noun phrases that the game's sentences share."""

from functools import lru_cache
from typing import Final

from mythtable.core.messages import tr, trn
from mythtable.gods.cards import card
from mythtable.gods.rules.state import GodsState

TYPES: Final = {card.ENTITY: tr("Entity"), card.ACCESSORY: tr("Accessory"), card.SPELL: tr("Spell")}
TIMINGS: Final = {
    card.ON_PLAY: tr("On Play"),
    card.CONSTANT: tr("Constant"),
    card.ACTIVE: tr("Active"),
    card.VICTORY: tr("Victory"),
    card.DEFEAT: tr("Defeat"),
    card.ROUND_END: tr("At the end of the round"),
}


@lru_cache
def followers(count: int) -> str:
    return trn("{count} Follower", "{count} Followers", count)


@lru_cache
def cards(count: int) -> str:
    return trn("{count} card", "{count} cards", count)


def entity(s: GodsState, seat: int) -> str:
    return tr("your Entity") if seat == s.to_move else tr("{player}'s Entity", player=s.setup.seat_names[seat])


def owned(player: str, name: str) -> str:
    return tr("{player}'s {card}", player=player, card=name)
