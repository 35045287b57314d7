"""Why typed text, a card or a target gives no legal move. The move list decides legality; this only finds the words."""

import re
from typing import Final

from mythtable.core.messages import alternatives, joined, tr
from mythtable.core.move import as_typed
from mythtable.core.words import nearest, quote
from mythtable.gods.cards.own_words import name_of
from mythtable.gods.cards.statements import Effect
from mythtable.gods.cards.terms import ACCESSORY, ENTITY, SPELL
from mythtable.gods.rules import faith, flow, piles, plays
from mythtable.gods.rules.abilities import costs, restrictions
from mythtable.gods.rules.events import allowances, tokens
from mythtable.gods.rules.moves import PRAY, GodsMove
from mythtable.gods.rules.piece import HIDDEN, Piece
from mythtable.gods.rules.queries import SEATS, is_live, seats_of
from mythtable.gods.rules.state import INITIAL, GodsState
from mythtable.gods.text import asking, questions

_CARD_VERBS: Final = ("place", "cast", "equip", "use")
_VERB_OF: Final = {ENTITY: "place", SPELL: "cast", ACCESSORY: "equip"}
UNFIT: Final = tr("This card cannot be picked here.")
_NEEDED: Final = tr("You could then not pay the rest of the cost.")
_UNANSWERED: Final = tr("First answer the question.")


def why_not(s: GodsState, text: str) -> str:
    verb, _, rest = text.partition(" ")
    seat = s.to_move
    if s.queue:
        if any(as_typed(move.text) == text for move in _spared(s)):
            return _NEEDED
        if verb == "discard" == s.queue[-1][0]:
            return tr("You hold no {card}.", card=quote(rest))
        return joined([tr("That does not answer the question."), questions.question(s)])
    if verb not in (*_CARD_VERBS, "pray", "end"):
        verbs = dict.fromkeys(move.kind for move in flow.legal_moves(s))
        return tr("No move starts with {word} now, only with {words}.", word=quote(verb), words=alternatives(verbs))
    if reason := _of_timing(s, verb):
        return reason
    if verb == "pray" and not rest and (stopper := restrictions.forbidder(s, seat, PRAY)):
        return _forbidden_by(s, stopper)
    if verb == "use" and (reason := _of_anothers_active(s, rest)):
        return reason
    if verb not in _CARD_VERBS:
        return tr("'{verb}' stands alone.", verb=verb)
    names = {as_typed(s.setup.cards[card].name): card for card in s.setup.full_decks[seat]}
    name = max((name for name in names if f"{rest} ".startswith(f"{name} ")), key=len, default=None)
    if name is None:
        words = set(rest.partition(" on ")[0].split())
        fitting = [card for name, card in names.items() if words & set(name.split()) - {"of", "the"}]
        near = [s.setup.cards[card].name for card in fitting if card in s.hands[seat].cards]
        if near:
            return tr("Write {card} in full, and then any target as 'on' and a player's name.", card=alternatives(near))
        if near := nearest(rest.partition(" on ")[0], [s.setup.cards[card].name for card in names.values()], 1):
            return tr("Your deck has no such card (it has {card}).", card=near[0])
        return tr("Your deck has no such card.")
    card = names[name]
    which, _, target = rest[len(name) :].partition(" on ")
    reason = _of_typed_active(s, card, which) if verb == "use" else _of_hand(s, verb, card)
    return reason or _of_target(s, verb, card, target)


def _spared(s: GodsState) -> list[GodsMove]:
    """The answers that are not open only because a price is being paid."""
    kind, seat, numbers = s.queue[-1]
    legal = flow.legal_moves(s)
    return [move for move in flow.CHOICES[kind][0](s, seat, numbers) if move not in legal] if legal else []


def of_card(s: GodsState, card: int) -> str:
    """Why a card in the hand has no move."""
    printed = s.setup.cards[card]
    if s.queue and not asking.on_display(s) and any(move.card == card for move in _spared(s)):
        return _NEEDED
    if s.queue and s.queue[-1][0] == "replace":
        if printed.type != ENTITY:
            return tr("Only an Entity can take its place.")
        playable = card in piles.playable(s, s.to_move)
        return _of_restrictions(s, "place", card) if playable else tr("It has been played this round.")
    if s.queue and s.queue[-1][0] == "pick" and not asking.on_display(s):
        return UNFIT
    if s.queue:
        return _UNANSWERED
    entering = printed.type == ENTITY and s.phase == INITIAL and not s.battling >> s.to_move & 1
    verb = "equip" if printed.worn and not entering else _VERB_OF[printed.type]
    return _of_timing(s, verb) or _of_hand(s, verb, card) or tr("{card} has no legal target.", card=name_of(printed))


def of_active(s: GodsState, place: int, ability: int) -> str:
    """Why an Active ability of a card in play has no move."""
    if s.queue:
        return _UNANSWERED
    return _of_timing(s, "use") or _of_abilities(s, [(place, ability)]) or tr("It has no legal target.")


def of_seat(s: GodsState, way: GodsMove, seat: int) -> str:
    """Why a legal move could not point at this seat instead, or "" if the card's own text has to tell."""
    name = s.setup.seat_names[seat]
    first = None if way.kind == "equip" else _first_choice(s, way)
    if (first is None or first.who.group in ("rival", "battler")) and not s.battling >> seat & 1:
        undecided = s.phase == INITIAL and not s.praying >> seat & 1
        if undecided:
            return tr("{player} has not placed an Entity yet.", player=name)
        return tr("{player} is not in this battle.", player=name)
    is_stopped = first is None or (first.at_entity and not first.who.past_shields)
    if is_stopped and seat != s.to_move and faith.shielded(s) >> seat & 1:
        return tr("{who}'s Entity is shielded.", who=name)
    return ""


def _of_timing(s: GodsState, verb: str) -> str:
    choosing = s.phase == INITIAL and not s.battling >> s.to_move & 1
    if choosing and verb not in ("place", "pray"):
        return tr("First place an Entity, or pray.")
    if not choosing and verb in ("place", "pray"):
        return tr("You have already entered this battle with an Entity.")
    if s.phase == INITIAL and verb in ("equip", "use"):
        return tr("Accessories and Active abilities wait until the Entities are revealed.")
    return ""


def _of_hand(s: GodsState, verb: str, card: int) -> str:
    seat, printed = s.to_move, s.setup.cards[card]
    if card not in s.hands[seat].cards:
        return tr("{card} is not in your hand.", card=name_of(printed))
    if verb != _VERB_OF[printed.type] and not (verb == "equip" and printed.worn):
        return tr("{card} is played with '{word}'.", card=name_of(printed), word=_VERB_OF[printed.type])
    if card not in piles.playable(s, seat):
        return tr("{card} has already been played this round.", card=name_of(printed))
    if verb == "cast" and faith.forbidden_spells(s) >> seat & 1:
        return tr("You are forbidden to cast Spells.")
    if verb == "equip" and faith.forbidden_accessories(s) >> seat & 1:
        return tr("You are forbidden to play Accessories.")
    if verb == "cast" and s.phase == INITIAL and not printed.blind:
        return tr("{card} needs face-up Entities, so it waits for the Battle Phase.", card=name_of(printed))
    return _of_restrictions(s, verb, card) if s.setup.eventful else ""


def _of_restrictions(s: GodsState, verb: str, card: int) -> str:
    seat, notation = s.to_move, s.setup.notation
    ways = [notation.place[card] if verb == "place" else notation.cast[card]]
    if verb == "equip":
        ways = [notation.equip[wearer][card] for wearer in SEATS[0][s.battling]]
    stoppers = {way: restrictions.forbidder(s, seat, way) for way in ways}
    ways = [way for way in ways if stoppers[way] is None]
    if not ways:
        return next((_forbidden_by(s, stopper) for stopper in stoppers.values() if stopper), "")
    return "" if any(restrictions.can_afford(s, seat, way) for way in ways) else tr("You cannot pay its whole cost.")


def _forbidden_by(s: GodsState, piece: Piece) -> str:
    return tr("The text of {card} does not allow it now.", card=asking.card_named(s, piece))


def is_open_to(s: GodsState, place: int, ability: int, seat: int) -> bool:
    """Whether this is a player who may use that Active ability."""
    piece = s.table[place]
    who = piece.face.abilities[ability].who
    return seat == piece.owner if who is None else seats_of(s, who, piece, piece.memory) >> seat & 1 == 1


def _of_anothers_active(s: GodsState, typed: str) -> str:
    """Of a copy, or of a card that is named with its player."""
    notation = s.setup.notation
    for place, piece in enumerate(s.table):
        if piece.card == HIDDEN or not is_live(s, piece) or (piece.owner == s.to_move and piece.token is None):
            continue
        label = notation.label(piece) if piece.owner == s.to_move else notation.full_label(piece)
        if f"{typed} ".startswith(f"{as_typed(label)} "):
            if not piece.face.actives:
                return tr("{card} has no Active ability.", card=label)
            reason = _of_abilities(s, [(place, index) for index in piece.face.actives])
            return reason or _of_target(s, "use", piece.card, typed.partition(" on ")[2])
    return ""


def _of_typed_active(s: GodsState, card: int, which: str) -> str:
    """`which` may pick a copy and one of its abilities, as in " #2 (1)"."""
    name = name_of(s.setup.cards[card])
    copy, nth = re.search(r"#(\d{1,3})", which), re.search(r"\((\d{1,3})\)", which)
    wanted = (card, int(copy[1]) if copy else 1)
    places = [place for place, p in enumerate(s.table) if (p.card, p.copy) == wanted and is_live(s, p)]
    if not places:
        return tr("{card} is not in play.", card=name)
    actives = [(place, index) for place in places for index in s.table[place].face.actives]
    actives = actives[int(nth[1]) - 1 : int(nth[1])] if nth else actives
    if not actives:
        if nth:
            return tr("{card} has no such Active ability.", card=name)
        return tr("{card} has no Active ability.", card=name)
    return _of_abilities(s, actives)


def _of_abilities(s: GodsState, actives: list[tuple[int, int]]) -> str:
    """What stops all of these Active abilities of one card, each a place on the table and an index."""
    name = name_of(s.setup.cards[s.table[actives[0][0]].card])
    if all(faith.is_silent(s, s.table[place]) for place, _ in actives):
        return tr("{card} is silenced.", card=name)
    actives = [active for active in actives if is_open_to(s, *active, s.to_move)]
    if not actives:
        return tr("{card} is not for you to use.", card=name)
    unspent = [active for active in actives if allowances.left(s, *active) > 0]
    if not unspent and any(s.table[place].face.abilities[index].cost.period != "round" for place, index in actives):
        return tr("{card} has been used as often as its text allows.", card=name)
    if not unspent:
        return tr("{card} has been used as often as it can be this round.", card=name)
    uses = [GodsMove("use", card=s.table[place].card, source=place, ability=index) for place, index in unspent]
    reasons = [_of_a_use(s, use) for use in uses]
    return reasons[0] if all(reasons) else ""


def _of_a_use(s: GodsState, use: GodsMove) -> str:
    trial = costs.on_trial(s)
    place = tokens.borrowed(trial, use.source, s.to_move)
    if not plays.is_ready(trial, place, use.ability):
        return _forbidden_by(s, s.table[use.source])
    if stopper := restrictions.forbidder(s, s.to_move, use):
        return _forbidden_by(s, stopper)
    paid = plays.can_pay(trial, place, use.ability) and restrictions.can_afford(s, s.to_move, use)
    return "" if paid else tr("You cannot pay its whole cost.")


def _of_target(s: GodsState, verb: str, card: int, target: str) -> str:
    name = name_of(s.setup.cards[card])
    ways = [move for move in flow.legal_moves(s) if move.kind == verb and move.card == card]
    if not ways:
        return tr("{card} has no legal target.", card=name)
    if all(way.seat < 0 and way.target < 0 for way in ways):
        if target:
            return tr("{card} takes no target here.", card=name)
        return tr("{card} is used with the number of one ability.", card=name)
    for seat, seat_name in enumerate(s.setup.seat_names):
        if target == as_typed(seat_name) and (reason := of_seat(s, ways[0], seat)):
            return reason
    return tr("{card} needs one of its legal targets after 'on'.", card=name)


def _first_choice(s: GodsState, move: GodsMove) -> Effect:
    if move.kind == "use":
        return s.table[move.source].face.abilities[move.ability].program[0]
    face = s.setup.cards[move.card].face
    return face.abilities[face.on_play[0]].program[0]
