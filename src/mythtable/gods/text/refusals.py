"""Why typed text, a card or a target gives no legal move. The move list decides legality; this only finds the words."""

import re
from typing import Final

from mythtable.core.move import as_typed
from mythtable.core.words import nearest, quote, series
from mythtable.gods.cards.card import ACCESSORY, ENTITY, SPELL, Effect
from mythtable.gods.rules import faith, flow, piles, plays
from mythtable.gods.rules.moves import GodsMove
from mythtable.gods.rules.queries import is_live
from mythtable.gods.rules.state import INITIAL, GodsState
from mythtable.gods.text import explanations

_CARD_VERBS: Final = ("place", "cast", "equip", "use")
_VERB_OF: Final = {ENTITY: "place", SPELL: "cast", ACCESSORY: "equip"}
_UNANSWERED: Final = "first answer the question"


def why_not(s: GodsState, text: str) -> str:
    verb, _, rest = text.partition(" ")
    seat = s.to_move
    if s.queue:
        if verb == "discard" == s.queue[-1][0]:
            return f"you hold no {quote(rest)}"
        return f"that does not answer the question ({explanations.question(s).rstrip('.')})"
    if verb not in (*_CARD_VERBS, "pray", "end"):
        verbs = dict.fromkeys(move.kind for move in flow.legal_moves(s))
        return f"no move starts with {quote(verb)} now, only with {series(verbs, 'or')}"
    if reason := _of_timing(s, verb):
        return reason
    if verb not in _CARD_VERBS:
        return f"'{verb}' stands alone"
    names = {as_typed(s.setup.cards[card].name): card for card in s.setup.full_decks[seat]}
    name = max((name for name in names if f"{rest} ".startswith(f"{name} ")), key=len, default=None)
    if name is None:
        words = set(rest.partition(" on ")[0].split())
        fitting = [card for name, card in names.items() if words & set(name.split()) - {"of", "the"}]
        near = [s.setup.cards[card].name for card in fitting if card in s.hands[seat].cards]
        if near:
            return f"write {series(near, 'or')} in full, and then any target as 'on' and a player's name"
        near = nearest(rest.partition(" on ")[0], [s.setup.cards[card].name for card in names.values()], 1)
        return f"your deck has no such card{f' (it has {near[0]})' if near else ''}"
    card = names[name]
    which, _, target = rest[len(name) :].partition(" on ")
    reason = _of_typed_active(s, card, which) if verb == "use" else _of_hand(s, verb, card)
    return reason or _of_target(s, verb, card, target)


def of_card(s: GodsState, card: int) -> str:
    """Why a card in the hand has no move."""
    printed = s.setup.cards[card]
    if s.queue and s.queue[-1][0] == "replace":
        return "it has been played this round" if printed.type == ENTITY else "only an Entity can take its place"
    if s.queue:
        return _UNANSWERED
    verb = "equip" if printed.worn else _VERB_OF[printed.type]
    return _of_timing(s, verb) or _of_hand(s, verb, card) or f"{printed.name} has no legal target"


def of_active(s: GodsState, place: int, ability: int) -> str:
    """Why an Active ability of a card in play has no move."""
    if s.queue:
        return _UNANSWERED
    return _of_timing(s, "use") or _of_abilities(s, [(place, ability)]) or "it has no legal target"


def of_seat(s: GodsState, way: GodsMove, seat: int) -> str:
    """Why a legal move could not point at this seat instead, or "" if the card's own text has to tell."""
    name = s.setup.seat_names[seat]
    first = None if way.kind == "equip" else _first_choice(s, way)
    if (first is None or first.who.group in ("rival", "battler")) and not s.battling >> seat & 1:
        undecided = s.phase == INITIAL and not s.praying >> seat & 1
        return f"{name} has not placed an Entity yet" if undecided else f"{name} is not in this battle"
    if (first is None or first.at_entity) and seat != s.to_move and faith.shielded(s) >> seat & 1:
        return f"{name}'s Entity is shielded"
    return ""


def _of_timing(s: GodsState, verb: str) -> str:
    choosing = s.phase == INITIAL and not s.battling >> s.to_move & 1
    if choosing and verb not in ("place", "pray"):
        return "first place an Entity, or pray"
    if not choosing and verb in ("place", "pray"):
        return "you have already entered this battle with an Entity"
    if s.phase == INITIAL and verb in ("equip", "use"):
        return "Accessories and Active abilities wait until the Entities are revealed"
    return ""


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


def _of_typed_active(s: GodsState, card: int, which: str) -> str:
    """`which` may pick a copy and one of its abilities, as in " #2 (1)"."""
    name = s.setup.cards[card].name
    copy, nth = re.search(r"#(\d{1,3})", which), re.search(r"\((\d{1,3})\)", which)
    wanted = (card, int(copy[1]) if copy else 1)
    places = [place for place, p in enumerate(s.table) if (p.card, p.copy) == wanted and is_live(s, p)]
    if not places:
        return f"{name} is not in play"
    actives = [(place, index) for place in places for index in s.table[place].face.actives]
    actives = actives[int(nth[1]) - 1 : int(nth[1])] if nth else actives
    if not actives:
        return f"{name} has no {'such ' * bool(nth)}Active ability"
    return _of_abilities(s, actives)


def _of_abilities(s: GodsState, actives: list[tuple[int, int]]) -> str:
    """What stops all of these Active abilities of one card, each a place on the table and an index."""
    name = s.setup.cards[s.table[actives[0][0]].card].name
    if all(faith.is_silent(s, s.table[place]) for place, _ in actives):
        return f"{name} is silenced"
    unspent = [
        (p, index) for p, index in actives if s.used.count((p, index)) < s.table[p].face.abilities[index].cost.uses
    ]
    if not unspent:
        return f"{name} has been used as often as it can be this round"
    return "" if any(plays.can_pay(s, *active) for active in unspent) else "you cannot pay its whole cost"


def _of_target(s: GodsState, verb: str, card: int, target: str) -> str:
    name = s.setup.cards[card].name
    ways = [move for move in flow.legal_moves(s) if move.kind == verb and move.card == card]
    if not ways:
        return f"{name} has no legal target"
    if all(way.seat < 0 and way.target < 0 for way in ways):
        return f"{name} takes no target here" if target else f"{name} is used with the number of one ability"
    for seat, seat_name in enumerate(s.setup.seat_names):
        if target == as_typed(seat_name) and (reason := of_seat(s, ways[0], seat)):
            return reason
    return f"{name} needs one of its legal targets after 'on'"


def _first_choice(s: GodsState, move: GodsMove) -> Effect:
    if move.kind == "use":
        return s.table[move.source].face.abilities[move.ability].program[0]
    face = s.setup.cards[move.card].face
    return face.abilities[face.on_play[0]].program[0]
