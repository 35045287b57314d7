"""The names and noun phrases that the game's sentences share."""

from functools import lru_cache
from typing import Final

from mythtable.core.messages import joined, tr, trn
from mythtable.gods.cards.card import Card
from mythtable.gods.cards.own_words import counter_name, name_of
from mythtable.gods.cards.statements import (
    ACTIVE,
    CONSTANT,
    DEFEAT,
    INSTEAD,
    ON_PLAY,
    ROUND_END,
    TO_PLAY,
    VICTORY,
    WHENEVER,
)
from mythtable.gods.cards.terms import ACCESSORY, ENTITY, SPELL
from mythtable.gods.rules.piece import Piece
from mythtable.gods.rules.state import GodsState

TYPES: Final = {ENTITY: tr("Entity"), ACCESSORY: tr("Accessory"), SPELL: tr("Spell")}
TIMINGS: Final = {
    ON_PLAY: tr("On Play"),
    CONSTANT: tr("Constant"),
    ACTIVE: tr("Active"),
    VICTORY: tr("Victory"),
    DEFEAT: tr("Defeat"),
    ROUND_END: tr("At the end of the round"),
    WHENEVER: tr("Whenever"),
    INSTEAD: tr("Instead"),
    TO_PLAY: tr("To play"),
}


@lru_cache
def followers(count: int) -> str:
    return trn("{count} Follower", "{count} Followers", count)


@lru_cache
def cards(count: int) -> str:
    return trn("{count} card", "{count} cards", count)


def counters(count: int, name: str) -> str:
    if name:
        return trn("{count} {name} counter", "{count} {name} counters", count, name=counter_name(name))
    return trn("{count} counter", "{count} counters", count)


def entity(s: GodsState, seat: int) -> str:
    return tr("your Entity") if seat == s.to_move else tr("{player}'s Entity", player=s.setup.seat_names[seat])


def owned(player: str, name: str) -> str:
    return tr("{player}'s {card}", player=player, card=name)


def pile(name: str, player: str) -> str:
    match name:
        case "hand":
            return tr("{player}'s hand", player=player)
        case "top":
            return tr("the top of {player}'s deck", player=player)
        case "bottom":
            return tr("the bottom of {player}'s deck", player=player)
        case "deck":
            return tr("{player}'s deck", player=player)
        case "discards":
            return tr("{player}'s discard pile", player=player)
    return tr("the table")


def own_pile(name: str) -> str:
    """The reader's."""
    ends = {"top": tr("the top of your deck"), "bottom": tr("the bottom of your deck")}
    return {"hand": tr("your hand"), "deck": tr("your deck"), "discards": tr("your discard pile"), **ends}[name]


def label(card: Card, piece: Piece) -> str:
    """A card on the table, as moves tell it from its other copies."""
    if piece.token is None:
        return joined([name_of(card), f"#{piece.copy}"]) if piece.copy > 1 else name_of(card)
    if piece.copy > 1:
        return tr("{card} (copy {number})", card=name_of(card), number=piece.copy)
    return tr("{card} (copy)", card=name_of(card))
