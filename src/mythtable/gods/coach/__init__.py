"""What a move is good for, in a player's words. It reads one seat's knowledge, so it can tell no secret."""

from collections.abc import Callable, Sequence

from mythtable.core.messages import joined, tr
from mythtable.core.move import Move, Reason
from mythtable.gods.cards.own_words import name_of
from mythtable.gods.coach import choices
from mythtable.gods.coach.outcome import Imagine
from mythtable.gods.rules.moves import NOTHING, GodsMove, MoveKind
from mythtable.gods.rules.state import GodsState
from mythtable.gods.text import nouns

_PLAIN: dict[MoveKind, str] = {
    "keep": tr("Keep this hand"),
    "mulligan": tr("Draw a new hand"),
    "pray": tr("Pray"),
    "end": tr("End the turn"),
    "accept": tr("Accept"),
    "decline": tr("Decline"),
    "pass": tr("Pass"),
}

_WITH_A_CARD: dict[MoveKind, Callable[[str], str]] = {
    "place": lambda card: tr("Place {card}", card=card),
    "cast": lambda card: tr("Cast {card}", card=card),
    "use": lambda card: tr("Use {card}", card=card),
    "discard": lambda card: tr("Discard {card}", card=card),
    "pick": lambda card: tr("Pick {card}", card=card),
    "fetch": lambda card: tr("Fetch {card}", card=card),
}
_AIMED: dict[MoveKind, Callable[..., str]] = {
    "equip": lambda **names: tr("Put {card} on {target}", **names),
    "cast": lambda **names: tr("Cast {card} on {target}", **names),
    "use": lambda **names: tr("Use {card} on {target}", **names),
    "choose": lambda **names: tr("Choose {target}", **names),
}


def reason(s: GodsState, imagine: Imagine, move: GodsMove, line: Sequence[Move]) -> Reason:
    later = [then for then in line if isinstance(then, GodsMove)]
    why = choices.why(s, move, later, imagine)
    return Reason(_deed(s, move), "", why, tuple((then, _deed(s, then)) for then in later))


def _labelled(s: GodsState, seat: int, label: str) -> str:
    """A card's label in a move, with its name for people."""
    fitting = [card for card in s.setup.decks[seat].cards if label.startswith(card.name)]
    card = max(fitting, key=lambda card: len(card.name))
    return joined([name_of(card), label.removeprefix(card.name)], "")


def _deed(s: GodsState, move: GodsMove) -> str:
    """A later move can name cards that are not yet on the table, so their labels come from its text."""
    if move.kind in _PLAIN:
        return _PLAIN[move.kind]
    if move.kind == "option":
        return tr("Take option {number}", number=move.number)
    if move.kind == "number":
        return tr("Name {number}", number=move.number)
    seats, card, rest = s.setup.seat_names, move.card_name, move.text.removeprefix(f"{move.kind} ")
    lenders = [name for name in seats if move.kind == "use" and rest.startswith(f"{name}'s {card}")]
    rest = rest.removeprefix(f"{lenders[0]}'s {card}" if lenders else card)
    card = card and name_of(s.setup.cards[move.card])
    card = nouns.owned(lenders[0], card) if lenders else card
    which, _, target = ("", "", rest) if move.kind == "choose" else rest.partition(" on ")
    if move.target != NOTHING:
        owner = max((name for name in seats if target.startswith(f"{name}'s ")), key=len)
        target = nouns.owned(owner, _labelled(s, seats.index(owner), target.removeprefix(f"{owner}'s ")))
    elif move.seat == NOTHING:
        return _WITH_A_CARD[move.kind](joined([card, which], ""))
    elif move.seat == s.to_move:
        target = tr("your Entity") if move.kind == "equip" else tr("yourself")
    else:
        target = seats[move.seat]
    return _AIMED[move.kind](card=joined([card, which], ""), target=target)
