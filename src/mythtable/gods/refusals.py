"""Why typed text is no legal move. The move list decides legality; this only finds the words."""

from typing import Final

from mythtable.core.move import as_typed
from mythtable.core.words import nearest, quote, series
from mythtable.gods import explanations, faith, flow, piles, plays
from mythtable.gods.cards import ACCESSORY, ENTITY, SPELL
from mythtable.gods.state import GodsState
from mythtable.gods.table import INITIAL, SEATS, is_live

_CARD_VERBS: Final = ("place", "cast", "equip", "use")
_VERB_OF: Final = {ENTITY: "place", SPELL: "cast", ACCESSORY: "equip"}


def why_not(s: GodsState, text: str) -> str:
    verb, _, rest = text.partition(" ")
    seat = s.to_move
    if s.queue:
        if verb == "discard" == s.queue[-1][0]:
            return f"you hold no {quote(rest)}"
        return f'that does not answer the question "{explanations.question(s)}"'
    choosing = s.phase == INITIAL and not s.battling >> seat & 1
    if verb not in (*_CARD_VERBS, "pray", "end"):
        verbs = dict.fromkeys(move.kind for move in flow.legal_moves(s))
        return f"no move starts with {quote(verb)} now, only with {series(verbs, 'or')}"
    if choosing and verb not in ("place", "pray"):
        return "first place an Entity, or pray"
    if not choosing and verb in ("place", "pray"):
        return "you have already entered this battle with an Entity"
    if verb not in _CARD_VERBS:
        return f"'{verb}' stands alone"
    if s.phase == INITIAL and verb in ("equip", "use"):
        return "Accessories and Active abilities wait until the Entities are revealed"
    names = {as_typed(s.setup.cards[card].name): card for card in s.setup.full_decks[seat]}
    name = max((name for name in names if f"{rest} ".startswith(f"{name} ")), key=len, default=None)
    if name is None:
        near = nearest(rest.partition(" on ")[0], [s.setup.cards[card].name for card in names.values()], 1)
        return f"your deck has no such card{f' (it has {near[0]})' if near else ''}"
    card = names[name]
    reason = _of_active(s, card) if verb == "use" else _of_hand(s, verb, card)
    return reason or _of_target(s, verb, card, rest[len(name) :])


def _of_hand(s: GodsState, verb: str, card: int) -> str:
    seat, printed = s.to_move, s.setup.cards[card]
    if card not in s.hands[seat].cards:
        return f"{printed.name} is not in your hand"
    if verb != _VERB_OF[printed.type] and not (verb == "equip" and printed.worn):
        return f"{printed.name} is played with '{_VERB_OF[printed.type]}', as any {printed.type} is"
    if card not in piles.playable(s, seat):
        return f"{printed.name} has already been played this round"
    if verb == "cast" and faith.forbidden_spells(s) >> seat & 1:
        return "you are forbidden to cast Spells"
    if verb == "equip" and faith.forbidden_accessories(s) >> seat & 1:
        return "you are forbidden to play Accessories"
    if verb == "cast" and s.phase == INITIAL and not printed.blind:
        return f"{printed.name} needs face-up Entities, so it waits for the Battle Phase"
    return ""


def _of_active(s: GodsState, card: int) -> str:
    name = s.setup.cards[card].name
    places = [place for place, piece in enumerate(s.table) if piece.card == card and is_live(s, piece)]
    if not places:
        return f"{name} is not in play"
    actives = [(place, index) for place in places for index in s.table[place].face.actives]
    if not actives:
        return f"{name} has no Active ability"
    if all(faith.is_silent(s, s.table[place]) for place, _ in actives):
        return f"{name} is silenced"
    abilities = [(s.table[place].face.abilities[index], s.used.count((place, index))) for place, index in actives]
    unspent = [ability for ability, uses in abilities if uses < ability.cost.uses]
    if not unspent:
        return f"{name} has been used as often as it can be this round"
    return "" if any(plays.can_pay(s, s.to_move, ability) for ability in unspent) else "you cannot pay its whole cost"


def _of_target(s: GodsState, verb: str, card: int, rest: str) -> str:
    name = s.setup.cards[card].name
    ways = [move for move in flow.legal_moves(s) if move.kind == verb and move.card == card]
    if not ways:
        return f"{name} has no legal target"
    if len(ways) == 1 and ways[0].seat < 0 and ways[0].target < 0:
        return f"{name} takes no target here"
    for seat, seat_name in enumerate(s.setup.seat_names):
        if rest == f" on {as_typed(seat_name)}":
            if seat not in SEATS[0][s.battling]:
                return f"{seat_name} is not in this battle"
            if seat != s.to_move and faith.shielded(s) >> seat & 1:
                return f"{seat_name}'s Entity is shielded"
    return f"{name} needs one of its legal targets after 'on'"
