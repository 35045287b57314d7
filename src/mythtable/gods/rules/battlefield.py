"""Cards coming to the table and leaving it, and players leaving the battle."""

from typing import Literal

from mythtable.gods.cards.card import ACCESSORY, BLANK, ENTITY, CardType
from mythtable.gods.rules import piles
from mythtable.gods.rules.moves import NOTHING, PASS, GodsMove
from mythtable.gods.rules.piece import GONE, IN_PLAY, RETURNED, Piece
from mythtable.gods.rules.state import GodsState


def piece_of(s: GodsState, card: int, role: CardType, host: int) -> Piece:
    """The card as it would lie on the table if it were played now."""
    printed = s.setup.cards[card]
    face = (printed.worn or BLANK) if role == ACCESSORY else printed.face
    copy = 1
    for piece in s.table:
        if piece.card == card:
            copy += 1
    return Piece(card, s.setup.owners[card], role, host, face, copy)


def put_down(s: GodsState, card: int, role: CardType, host: int) -> int:
    """Play a card face up from its owner's hand. Returns its place."""
    piles.take_from_hand(s, s.setup.owners[card], card)
    s.table.append(piece_of(s, card, role, host))
    s.acted = True
    return len(s.table) - 1


def trigger_on_play(s: GodsState, place: int, start: int = 0) -> None:
    piece = s.table[place]
    for ability in reversed(piece.face.on_play[start:]):
        s.push("trigger", piece.owner, place, ability)


def defeat(s: GodsState, seat: int) -> None:
    if s.battling >> seat & 1:
        s.battling &= ~(1 << seat)
        s.acted = True
        if seat != s.victor:  # that win is already theirs
            s.defeated |= 1 << seat
            s.note("defeated", seat)


def remove(s: GodsState, place: int, how: Literal["destroy", "spend", "return"]) -> None:
    """Take a card out of play. A player who loses their Entity is out."""
    piece = s.table[place]
    if piece.status != IN_PLAY:
        return
    s.table[place] = piece.with_status(RETURNED if how == "return" else GONE)
    if how == "return":
        piles.add_to_hand(s, piece.owner, piece.card)
        s.returned += (piece.card,)
    s.note(how, piece.owner, piece.card)
    if piece.role == ENTITY:
        s.entities[piece.owner] = NOTHING
        defeat(s, piece.owner)


def placeable(s: GodsState, seat: int) -> list[int]:
    """The Entities that the player could place now."""
    cards = s.setup.cards
    return [card for card in piles.playable(s, seat) if cards[card].type == ENTITY]


def replace_options(s: GodsState, seat: int, _: tuple[int, ...]) -> list[GodsMove]:
    return [s.setup.notation.place[card] for card in placeable(s, seat)] or [PASS]


def replace_entity(s: GodsState, seat: int, _: tuple[int, ...], move: GodsMove) -> None:
    if move.kind == "pass":
        s.note("no-successor", seat)
        played_entities = sum(
            s.setup.owners[c] == seat and s.setup.cards[c].type == ENTITY for c in s.returned + s.strayed
        )
        s.non_entities[seat] = max(s.non_entities[seat], len(s.hands[seat].cards) - played_entities)
        return
    old = s.table[s.entities[seat]]
    s.table[s.entities[seat]] = old.with_status(GONE)
    s.silenced &= ~(1 << seat)
    s.shielded &= ~(1 << seat)
    s.entities[seat] = put_down(s, move.card, ENTITY, seat)
    s.note("replace", seat, old.card, move.card)
    trigger_on_play(s, s.entities[seat])
