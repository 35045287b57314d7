"""The lasting effects and copies on the table, in words."""

from typing import Final, NamedTuple

from mythtable.core.messages import joined, tr
from mythtable.gods.cards.language.mentions import terms
from mythtable.gods.cards.statements import ON_PLAY
from mythtable.gods.cards.terms import ENTITY, THAT
from mythtable.gods.rules.events import allowances
from mythtable.gods.rules.piece import COPY, LASTING, NEXT_ROUND, Piece
from mythtable.gods.rules.queries import is_live
from mythtable.gods.rules.state import GodsState
from mythtable.gods.text.card_text import one_line, sentence

_ONCE: Final = ("round-start", "battle-start", "tie", "victor")  # in a round


class Shown(NamedTuple):
    place: int
    term: str  # of the legend
    text: str  # the card's own words
    note: str  # how long it lasts, and whom it is about


def shown(s: GodsState) -> list[Shown]:
    """Those that can still do something. The tokens of one sentence are shown as one."""
    found: list[Shown] = []
    for place, piece in enumerate(s.table):
        if piece.status == COPY and is_live(s, piece) and any(one.when != ON_PLAY for one in piece.face.abilities):
            gained = tr("The Entity has these abilities too.")
            note = gained if piece.role == ENTITY else tr("It is a copy, and lasts for this round.")
            found.append(Shown(place, "copy", one_line(s.setup.cards[piece.card]), note))
        elif piece.status in (LASTING, NEXT_ROUND) and not _is_used_up(s, place):
            term = "lasting" if piece.status == LASTING else "next-round"
            one = Shown(place, term, _sentence(s, piece), joined([_until(s, piece), _about(s, piece)]))
            before = s.table[place - 1]
            twin = (before.card, before.owner) == (piece.card, piece.owner) and before.face.path < piece.face.path
            if not (twin and found and found[-1][1:] == one[1:]):
                found.append(one)
    return found


def _is_used_up(s: GodsState, place: int) -> bool:
    piece = s.table[place]
    assert piece.token is not None
    ability, until = piece.face.abilities[0], piece.token.until
    if (
        until == "round"
        and (place, 0) in s.used
        and ability.events
        and all(one.kind in _ONCE for one in ability.events)
    ):
        return True
    ends_first = (
        ability.cost.period == "game" or until in ("turn", "until-it-acts") or (ability.cost.period == until == "round")
    )
    return piece.status == LASTING and ends_first and allowances.left(s, place, 0) <= 0


def _sentence(s: GodsState, piece: Piece) -> str:
    """The one that began it."""
    card, (*path, ability, slot) = s.setup.cards[piece.card], piece.face.path
    face = card.face_at(tuple(path))
    assert face is not None
    last = next(step for step in face.abilities[ability].program if step.verb == "last" and step.slot == slot)
    return sentence(card, last.sentence) if last.sentence else one_line(card)


def _until(s: GodsState, piece: Piece) -> str:
    assert piece.token is not None
    whose = piece.memory.that if piece.token.until == "through-their-turn" else piece.owner
    through = tr("It lasts until {who}'s next turn ends.", who=s.setup.seat_names[whose])
    return {
        "turn": tr("It lasts until this turn ends."),
        "your-next-turn": tr("It lasts until {who}'s next turn.", who=s.setup.seat_names[piece.owner]),
        "through-your-turn": through,
        "through-their-turn": through,
        "round": tr("It holds in this round."),
        "next-round": tr("It waits for the next round."),
        "until-it-acts": tr("It waits, from round to round, until it has acted once."),
        "both-rounds": tr("It lasts until the next round ends."),
    }[piece.token.until]


def _about(s: GodsState, piece: Piece) -> str:
    ability, that = piece.face.abilities[0], piece.memory.that
    # In a trigger's own effects, "that player" is the one whom its event is about.
    if that >= 0 and THAT in terms(ability.events or ability.program):
        return tr("It is about {player}.", player=s.setup.seat_names[that])
    return ""
