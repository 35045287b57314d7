"""What a page needs beyond the view, since it knows no rule. All of it follows from one seat's own knowledge."""

from typing import Final

from mythtable.core.move import as_typed
from mythtable.core.reading import Data
from mythtable.gods import explanations, faith, flow, refusals
from mythtable.gods.cards import ACCESSORY, ENTITY, SPELL
from mythtable.gods.glossary import one_line
from mythtable.gods.moves import END, NOTHING, GodsMove
from mythtable.gods.piece import HIDDEN, IN_PLAY
from mythtable.gods.state import GodsState
from mythtable.gods.table import BATTLE, INITIAL, is_live

_LONGEST_QUOTE: Final = 160  # of a card's text in a prompt; the card itself is lit on the table
_CARDLESS_STEPS: Final = ("mulligan", "discard", "replace")
# What ending the turn comes to, by the first word of its explanation.
_ENDINGS: Final = {"wait": "wait", "finish": "collect", "give": "give-up", "accept": "tie", "end": "stay"}


def aids(s: GodsState, seat: int | None) -> Data:
    places = {id(piece): place for place, piece in enumerate(s.table)}
    parts = [(whose, places[id(piece)], amount) for whose, piece, amount in faith.parts(s)]
    return {
        "players": _players(s, parts),
        "idle": [place for place, piece in enumerate(s.table) if not is_live(s, piece) and piece.status == IN_PLAY],
        "decision": _decision(s) if seat is not None and seat == s.to_move else None,
    }


def _players(s: GodsState, parts: list[tuple[int, int, int]]) -> list[Data]:
    marks = {
        "silenced": faith.silenced(s),
        "shielded": faith.shielded(s),
        "no-spells": faith.forbidden_spells(s),
        "no-accessories": faith.forbidden_accessories(s),
    }
    players = []
    for seat in range(s.setup.players):
        shown = s.phase >= BATTLE and s.battling >> seat & 1
        players.append(
            {
                "marks": [mark for mark, seats in marks.items() if seats >> seat & 1],
                "parts": [[place, amount] for whose, place, amount in parts if whose == seat and shown],
                "margin": faith.margin(s, seat) if shown and s.battling.bit_count() > 1 else None,
                "needs": _needs(s, seat) if shown else 0,
            }
        )
    return players


def _needs(s: GodsState, seat: int) -> int:
    """The Faith that it takes to stay in. A sum below 0 counts as 0, but has to be made up first."""
    margin = faith.margin(s, seat)
    return -margin - min(0, faith.sums(s)[seat]) if margin < 0 else 0


def _decision(s: GodsState) -> Data:
    moves = flow.legal_moves(s)
    step = s.queue[-1][0] if s.queue else "turn"
    source = s.queue[-1][2][0] if s.queue and step not in _CARDLESS_STEPS else None
    ending = explanations.explain(s, END).meaning if END in moves else None
    return {
        "step": step,
        "source": source,
        "question": _question(s, source, moves),
        "ending": ending and _ENDINGS[ending.split()[0]],
        "hand": _hand(s, step, moves),
        "actives": _actives(s, moves),
        "targets": _targets(s, moves),
    }


def _question(s: GodsState, source: int | None, moves: list[GodsMove]) -> str:
    question = explanations.question(s)
    card = None if source is None else s.setup.cards[s.table[source].card]
    if moves[0].kind == "pass":
        return f"{card.name} finds nothing to fetch." if card else "You have no Entity to take the place of yours."
    if card and len(card.text) > _LONGEST_QUOTE:
        return question.replace(f' says: "{one_line(card)}"', ":")
    return question.replace(f"You need {-faith.margin(s, s.turn)} ", f"You need {_needs(s, s.turn)} ")


def _hand(s: GodsState, step: str, moves: list[GodsMove]) -> dict[str, str]:
    """Why each card in the hand that has no move has none."""
    if step == "mulligan":
        return {}
    usable = {move.card for move in moves if move.kind not in ("use", "fetch")}
    idle = (card for card in dict.fromkeys(s.hands[s.to_move].cards) if card not in usable)
    return {s.setup.cards[card].name: _sentence(_of_card(s, step, card)) for card in idle}


def _of_card(s: GodsState, step: str, card: int) -> str:
    printed = s.setup.cards[card]
    if step == "replace":
        return "it has been played this round" if printed.type == ENTITY else "only an Entity can take its place"
    if step != "turn":
        return "first answer the question"
    verb = "cast" if printed.type == SPELL else "equip" if printed.type == ACCESSORY or printed.worn else "place"
    return refusals.why_not(s, as_typed(f"{verb} {printed.name}"))


def _actives(s: GodsState, moves: list[GodsMove]) -> list[Data]:
    """Each of the player's Active abilities in play, with its uses left and why it has no move, if it has none."""
    usable = {(move.source, move.ability) for move in moves}
    found = []
    for place, piece in enumerate(s.table):
        if piece.owner != s.to_move or piece.card == HIDDEN or not is_live(s, piece):
            continue
        for nth, ability in enumerate(piece.face.actives, 1):
            left = piece.face.abilities[ability].cost.uses - s.used.count((place, ability))
            refusal = "" if (place, ability) in usable else _sentence(_of_active(s, place, nth))
            found.append({"place": place, "ability": ability, "left": left, "refusal": refusal})
    return found


def _of_active(s: GodsState, place: int, nth: int) -> str:
    if s.queue:
        return "first answer the question"
    reason = refusals.why_not(s, as_typed(f"use {s.setup.notation.label(s.table[place])} ({nth})"))
    # Those words guide typing, and come up when another copy or ability of the card can be used.
    return "it has no legal target" if "'on'" in reason or "number of one ability" in reason else reason


def _targets(s: GodsState, moves: list[GodsMove]) -> dict[str, dict[str, str]]:
    """Why a card cannot point at a seat, if there is more to say than its text does. Accessories are all alike."""
    aimed: dict[str, list[GodsMove]] = {}
    for move in moves:
        if move.seat != NOTHING and move.kind != "choose":
            aimed.setdefault("equip" if move.kind == "equip" else f"{move.kind} {move.card_name}", []).append(move)
    names = s.setup.seat_names
    barred = ~s.battling | faith.shielded(s) & ~(1 << s.to_move)
    found = {}
    for key, ways in aimed.items():
        start = ways[0].text.removesuffix(names[ways[0].seat])
        seats = (seat for seat in range(len(names)) if barred >> seat & 1 and all(way.seat != seat for way in ways))
        reasons = {seat: _of_target(s, start, seat) for seat in seats}
        found[key] = {str(seat): _sentence(reason) for seat, reason in reasons.items() if "'on'" not in reason}
    return found


def _of_target(s: GodsState, start: str, seat: int) -> str:
    name = s.setup.seat_names[seat]
    reason = refusals.why_not(s, as_typed(start + name))
    undecided = s.phase == INITIAL and not (s.battling | s.praying) >> seat & 1
    return f"{name} has not placed an Entity yet" if undecided and "'on'" not in reason else reason


def _sentence(reason: str) -> str:
    return f"{reason[:1].upper()}{reason[1:]}."
