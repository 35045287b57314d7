"""Cards coming to the table and leaving it, and players leaving the battle."""

from typing import Literal

from mythtable.gods.cards.card import BLANK
from mythtable.gods.cards.statements import Pile
from mythtable.gods.cards.terms import ACCESSORY, ENTITY, CardType
from mythtable.gods.rules import piles
from mythtable.gods.rules.events import triggers
from mythtable.gods.rules.moves import NOTHING
from mythtable.gods.rules.piece import GONE, IN_PLAY, RETURNED, Piece
from mythtable.gods.rules.reading import occasions
from mythtable.gods.rules.state import GodsState


def piece_of(s: GodsState, card: int, role: CardType, host: int) -> Piece:
    """The card as it would lie on the table if it were played now."""
    printed = s.setup.cards[card]
    face = (printed.worn or BLANK) if role == ACCESSORY else printed.face
    copy = 1
    for piece in s.table:
        if piece.card == card and piece.token is None:
            copy += 1
    return Piece(card, s.setup.owners[card], role, host, face, copy)


def put_down(s: GodsState, card: int, role: CardType, host: int) -> int:
    """Play a card face up from its owner's hand. Returns its place."""
    piles.take_from_hand(s, s.setup.owners[card], card)
    s.acted = True
    return s.lay(piece_of(s, card, role, host))


def trigger_on_play(s: GodsState, place: int, start: int = 0) -> None:
    piece = s.table[place]
    on_play = piece.face.on_play
    if len(on_play) > start:
        for ability in reversed(on_play[start:]):
            s.queue.append(("trigger", piece.owner, (place, ability)))


def defeat(s: GodsState, seat: int) -> None:
    if s.setup.eventful:
        triggers.hear(s, occasions.of_defeat(s, seat))
    _leave_battle(s, seat)


def _leave_battle(s: GodsState, seat: int) -> None:
    if s.battling >> seat & 1:
        s.battling &= ~(1 << seat)
        s.acted = True
        if seat != s.victor:  # that win is already theirs
            s.defeated |= 1 << seat
            s.note("defeated", seat)


def remove(s: GodsState, place: int, how: Literal["destroy", "spend", "return"], destination: Pile = "") -> None:
    """Take a card out of play. A player who loses their Entity is out. It can return to a `destination` in a deck."""
    piece = s.table[place]
    if piece.status != IN_PLAY:
        return
    if s.setup.eventful:  # first, since a card hears its own leaving
        fall = occasions.of_defeat(s, piece.owner) if piece.role == ENTITY else []
        triggers.hear(s, occasions.of_leaving(s, how, place) + fall)
    if how == "return":
        recover(s, place, destination)
    else:
        s.table[place] = piece.with_status(GONE)
        s.note(how, piece.owner, piece.card)
    if piece.role == ENTITY:
        s.entities[piece.owner] = NOTHING
        _leave_battle(s, piece.owner)


def recover(s: GodsState, place: int, destination: Pile) -> None:
    """A card on the table goes back to its owner's hand or deck, even if it was destroyed or spent."""
    piece = s.table[place]
    s.table[place] = piece.with_status(RETURNED)
    if destination in piles.INTO_THE_DECK:
        s.strayed += (piece.card,)
        piles.put_in_deck(s, piece.owner, piece.card, "play", destination)
        return
    piles.add_to_hand(s, piece.owner, piece.card)
    s.returned += (piece.card,)
    s.note("return", piece.owner, piece.card)


def placeable(s: GodsState, seat: int) -> list[int]:
    """The Entities that the player could place now."""
    cards = s.setup.cards
    if s.returned or s.strayed:
        return [card for card in piles.playable(s, seat) if cards[card].type == ENTITY]
    found: list[int] = []
    for card in s.hands[seat].cards:
        if cards[card].type == ENTITY and card not in found:
            found.append(card)
    return found


def replace_entity(s: GodsState, seat: int, card: int) -> int:
    """Returns the new Entity's place."""
    place = s.entities[seat]
    old = s.table[place]
    if s.setup.eventful:
        triggers.hear(s, occasions.of_replacing(s, seat))
    s.table[place] = old.with_status(GONE)
    s.silenced &= ~(1 << seat)
    s.shielded &= ~(1 << seat)
    s.entities[seat] = put_down(s, card, ENTITY, seat)
    s.note("replace", seat, old.card, card)
    return s.entities[seat]


def lacks_a_successor(s: GodsState, seat: int) -> None:
    s.note("no-successor", seat)
    if not s.setup.eventful:  # or else the hand may hold Entities that cannot be played
        cards, owners = s.setup.cards, s.setup.owners
        played_entities = sum(owners[c] == seat and cards[c].type == ENTITY for c in s.returned + s.strayed)
        s.non_entities[seat] = max(s.non_entities[seat], len(s.hands[seat].cards) - played_entities)
