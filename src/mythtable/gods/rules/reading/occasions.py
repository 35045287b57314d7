"""The events that each change is. One change can be several: to steal Followers is also to gain and to lose them."""

from typing import Final, Literal

from mythtable.gods.cards.terms import TYPES, EventKind
from mythtable.gods.rules.piece import Piece
from mythtable.gods.rules.reading import frames
from mythtable.gods.rules.running.occasion import Occasion
from mythtable.gods.rules.state import GRAVEYARD, GodsState, NoteKind

_OF_FOLLOWERS: Final[dict[NoteKind, EventKind]] = {
    "summon": "summon", "convert": "convert", "steal": "steal", "revive": "revive", "revive-to-reserve": "revive",
    "collect": "collect", "roll": "roll",
}  # fmt: skip


def occasion(
    s: GodsState, kind: EventKind, who: int, on: int = -1, amount: int = 1, place: int = -1, card: int = -1
) -> Occasion:
    """Its cause is the ability that is resolving, if one is."""
    role = -1
    if place >= 0:
        card, role = s.table[place].card, TYPES.index(s.table[place].role)
    found = Occasion(kind, who, on, amount, place, card, role, -1, -1, -1, s.battling)
    depth = frames.nearest(s)
    return found if depth < 0 else caused(s, found, s.table[s.queue[depth][2][0]])


def caused(s: GodsState, found: Occasion, cause: Piece) -> Occasion:
    role = cause.role if cause.token is None else s.setup.cards[cause.card].type
    return found._replace(by=cause.owner, by_card=cause.card, by_role=TYPES.index(role))


def of_entity(s: GodsState, kind: EventKind, seat: int, amount: int = 1) -> list[Occasion]:
    return [occasion(s, kind, seat, seat, amount, s.entities[seat])]


def of_card(s: GodsState, kind: EventKind, place: int, amount: int = 1) -> list[Occasion]:
    return [occasion(s, kind, s.table[place].owner, s.table[place].host, amount, place)]


def of_faith(s: GodsState, seat: int, change: int) -> list[Occasion]:
    return of_entity(s, "gain-faith" if change > 0 else "lose-faith", seat, abs(change)) if change else []


def of_defeat(s: GodsState, seat: int) -> list[Occasion]:
    return of_entity(s, "defeated", seat) if s.battling >> seat & 1 and seat != s.victor else []


def of_leaving(s: GodsState, how: Literal["destroy", "spend", "return"], place: int) -> list[Occasion]:
    return of_card(s, how, place) + of_card(s, "leave", place)


def of_replacing(s: GodsState, seat: int) -> list[Occasion]:
    return of_entity(s, "replace", seat) + of_leaving(s, "spend", s.entities[seat])


def of_followers(s: GodsState, why: NoteKind, seat: int, source: int, destination: int, amount: int) -> list[Occasion]:
    """All that go to the Graveyard are killed, and those that their own player sends there are sacrificed too."""
    if not amount and why != "roll":
        return []
    kinds: list[EventKind] = [_OF_FOLLOWERS[why]] if why in _OF_FOLLOWERS else []
    if destination == GRAVEYARD:
        kinds = ["kill", "sacrifice"] if source == seat else ["kill"]
    found = [occasion(s, kind, seat, max(source, -1), amount) for kind in kinds]
    if destination >= 0:
        found.append(occasion(s, "gain-followers", destination, max(source, -1), amount))
    if source >= 0:
        found.append(occasion(s, "lose-followers", source, source, amount))
    return found


def of_choice(s: GodsState, cause: Piece, seat: int, place: int, at_entity: bool) -> list[Occasion]:
    if place >= 0:
        seat = s.table[place].host
    elif at_entity:
        place = s.entities[seat]
    return [caused(s, occasion(s, "choose", seat, seat, 1, place), cause)]
