"""What a move is good for, in a player's words. It reads one seat's knowledge, so it can tell no secret."""

from collections.abc import Callable, Sequence

from mythtable.core.messages import tr
from mythtable.core.move import Move, Reason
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


def _deed(s: GodsState, move: GodsMove) -> str:
    """A later move can name cards that are not yet on the table, so their labels come from its text."""
    if move.kind in _PLAIN:
        return _PLAIN[move.kind]
    seats, rest = s.setup.seat_names, move.text.removeprefix(f"{move.kind} {move.card_name}")
    which, _, target = ("", "", rest) if move.kind == "choose" else rest.partition(" on ")
    if move.target != NOTHING:
        owner = max((name for name in seats if target.startswith(f"{name}'s ")), key=len)
        target = nouns.owned(owner, target.removeprefix(f"{owner}'s "))
    elif move.seat == NOTHING:
        return _WITH_A_CARD[move.kind](move.card_name + which)
    elif move.seat == s.to_move:
        target = tr("your Entity") if move.kind == "equip" else tr("yourself")
    return _AIMED[move.kind](card=move.card_name + which, target=target)
