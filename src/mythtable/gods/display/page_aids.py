"""What a page needs beyond the view, since it knows no rule. All of it follows from one seat's own knowledge."""

from collections.abc import Sequence
from typing import Final

from mythtable.core.io.json_fields import Data
from mythtable.core.move import Move
from mythtable.gods.cards.terms import ENTITY
from mythtable.gods.display import standing
from mythtable.gods.rules import faith, flow
from mythtable.gods.rules.events import allowances
from mythtable.gods.rules.moves import END, NOTHING, GodsMove
from mythtable.gods.rules.piece import HIDDEN, IN_PLAY, PASSING
from mythtable.gods.rules.queries import is_live
from mythtable.gods.rules.state import BATTLE, GodsState, Happening, Numbers
from mythtable.gods.text import asking, explanations, questions, refusals, tokens

_LONGEST_QUOTE: Final = 160  # of a card's text in a prompt; the card itself is lit on the table


def aids(s: GodsState, seat: int | None) -> Data:
    places = {id(piece): place for place, piece in enumerate(s.table)}
    parts = [(whose, places[id(piece)], amount) for whose, piece, amount in faith.parts(s)] if s.phase >= BATTLE else []
    return {
        "players": _players(s, parts),
        "idle": [place for place, piece in enumerate(s.table) if not is_live(s, piece) and piece.status == IN_PLAY],
        "silent": [place for place, piece in enumerate(s.table) if piece.role != ENTITY and faith.is_silent(s, piece)],
        "tokens": [token._asdict() for token in tokens.shown(s)],
        "decision": decision(s, seat),
    }


def decision(s: GodsState, seat: int | None) -> Data | None:
    """The only one of the aids that differs from a spectator's."""
    return _decision(s) if seat is not None and seat == s.to_move else None


def snapshots(before: GodsState, moves: Sequence[Move]) -> list[GodsState]:
    """A copy of the state at each note of these moves. The rules make each note after the change that it tells of."""
    taken = []

    def take(s: GodsState, kind: Happening, _seat: int, _facts: Numbers) -> None:
        if kind not in ("turn-start", "turn-end"):
            taken.append(s.copy())
            taken[-1].listener = None  # or only the garbage collector could free them

    state = before.copy()
    state.listener = take
    for move in moves:
        state.apply(move)
    return taken


def _players(s: GodsState, parts: list[tuple[int, int, int]]) -> list[Data]:
    players = []
    for seat, marks in enumerate(standing.marks(s)):
        shown = standing.has_faith(s, seat)
        margin = faith.margin(s, seat) if shown and s.battling.bit_count() > 1 else None
        own = [[place, amount] for whose, place, amount in parts if whose == seat and shown]
        needs = explanations.shortfall(s, seat) if margin and margin < 0 else 0
        limit = faith.hand_limit(s, seat)
        players.append({"marks": marks, "parts": own, "margin": margin, "needs": needs, "hand_limit": limit})
    return players


def _decision(s: GodsState) -> Data:
    moves = flow.legal_moves(s)
    step = s.queue[-1][0] if s.queue else "turn"
    asked, display = asking.asking(s), asking.on_display(s)
    quoting = asked is None or len(s.setup.cards[asked.piece.card].text) <= _LONGEST_QUOTE
    return {
        "step": step,
        "source": asked and _place_of(s, asked),
        "asker": asked and {"card": s.setup.cards[asked.piece.card].name, "deck": s.setup.owners[asked.piece.card]},
        "question": questions.question(s, quoting),
        "bargain": questions.is_a_bargain(s),
        "offer": display and _offer(s, display, moves),
        "ending": explanations.ending(s) if END in moves else None,
        "hand": _hand(s, step, [] if display else moves),
        "actives": _actives(s, moves),
        "targets": _targets(s, moves),
    }


def _place_of(s: GodsState, asked: asking.Asking) -> int:
    """An ability that runs from a passing token shows on the card that it came from, if that is on the table."""
    token = asked.piece.token
    return token.origin if token and asked.piece.status == PASSING and token.origin >= 0 else asked.run.place


def _offer(s: GodsState, display: asking.Display, moves: list[GodsMove]) -> Data:
    names, pickable = [s.setup.cards[card].name for card in display.cards], {move.card_name for move in moves}
    unfit = {name: refusals.UNFIT for name in names if name not in pickable and s.queue[-1][0] == "pick"}
    return {"title": display.title, "deck": display.seat, "cards": names, "refusals": unfit}


def _hand(s: GodsState, step: str, moves: list[GodsMove]) -> dict[str, str]:
    """Why each card in the hand that has no move has none."""
    if step == "mulligan":
        return {}
    usable = {move.card for move in moves if move.kind != "use"}
    idle = (card for card in dict.fromkeys(s.hands[s.to_move].cards) if card not in usable)
    return {s.setup.cards[card].name: refusals.of_card(s, card) for card in idle}


def _actives(s: GodsState, moves: list[GodsMove]) -> list[Data]:
    """Each Active ability that is open to the player, with its uses left and why it has no move, if it has none."""
    usable = {(move.source, move.ability) for move in moves}
    found = []
    for place, piece in enumerate(s.table):
        if piece.card == HIDDEN or not is_live(s, piece):
            continue
        for ability in (one for one in piece.face.actives if refusals.is_open_to(s, place, one, s.to_move)):
            left = allowances.left(s, place, ability)
            refusal = "" if (place, ability) in usable else refusals.of_active(s, place, ability)
            found.append({"place": place, "ability": ability, "left": left, "refusal": refusal})
    return found


def _targets(s: GodsState, moves: list[GodsMove]) -> dict[str, dict[str, str]]:
    """Why a card cannot point at a seat, if there is more to say than its text does. Accessories are all alike."""
    aimed: dict[str, list[GodsMove]] = {}
    for move in moves:
        if move.seat != NOTHING and move.kind != "choose":
            aimed.setdefault("equip" if move.kind == "equip" else f"{move.kind} {move.card_name}", []).append(move)
    found = {}
    for key, ways in aimed.items():
        barred = (seat for seat in range(s.setup.players) if all(way.seat != seat for way in ways))
        reasons = {seat: refusals.of_seat(s, ways[0], seat) for seat in barred}
        found[key] = {str(seat): reason for seat, reason in reasons.items() if reason}
    return found
