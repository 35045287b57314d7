"""The acts that an effect is made of: whom or what each falls on, whether it can happen, and how much of it."""

from typing import Final

from mythtable.gods.cards.statements import INSTEAD, WHENEVER, WHOLE_HAND, Effect
from mythtable.gods.cards.terms import ACCESSORY, SPELL, Count
from mythtable.gods.cards.verbs import OF_CARDS, OF_FOLLOWERS, VERBS, Instruction
from mythtable.gods.rules import faith
from mythtable.gods.rules.events import tokens
from mythtable.gods.rules.followers import followers_at
from mythtable.gods.rules.moves import NOTHING
from mythtable.gods.rules.piece import GONE, HIDDEN, IN_PLAY, Piece
from mythtable.gods.rules.queries import SEATS, last_entity, places_of, possible_wearers, seats_of
from mythtable.gods.rules.reading.counts import amount, has_no_card, those_cards
from mythtable.gods.rules.running.acts import COLLECT, ROLL, Act
from mythtable.gods.rules.running.references import holder_of, meant_by
from mythtable.gods.rules.running.run import Run
from mythtable.gods.rules.state import GRAVEYARD, ISLAND, SUPPLY, GodsState, NoteKind

# Why Followers move, who moves them, from where, and where to.
Route = tuple[NoteKind, int, int, int]

_GROUNDS: Final[dict[str, int]] = {"supply": SUPPLY, "island": ISLAND, "graveyard": GRAVEYARD}
_IN_THE_BATTLE: Final[set[Instruction]] = {
    "change", "set", "swap", "silence", "shield", "unsilence", "expose", "cleanse", "replace", "gain-abilities",
}  # fmt: skip
LEAVING: Final[set[Instruction]] = {"destroy", "return", "spend", "destroy-entity", "return-entity"}
_OF_SEVERAL: Final[set[Instruction]] = {*OF_CARDS, "swap", "destroy-entity", "return-entity", "copy", "gain-abilities"}


def acts_of(s: GodsState, effect: Effect, source: Piece, run: Run) -> list[Act]:
    """In the order in which they happen: your own first, then clockwise."""
    seats = SEATS[source.owner][seats_of(s, effect.who, source, run)]
    if effect.verb in _OF_SEVERAL:
        return _acts_on_cards(s, effect, source, run, seats)
    if effect.verb == "set" and effect.per is not None and _is_nobodys_faith(s, effect.per, source, run):
        return []
    if holders := [holder_of(reference) for reference in meant_by(effect, run.cards)] if run.cards else []:
        seats = tuple([seat for seat in seats if seat in holders])
    number = effect.amount if effect.per is None or effect.personal else amount(s, effect, source, run)
    found = []
    for seat in seats:
        if effect.personal:
            number = amount(s, effect, source, run.about(seat))
        if effect.verb == "change" and source.role == SPELL and s.setup.eventful:
            found.append((seat, faith.given_by(s, source, number), NOTHING))
        elif effect.to is None:
            found.append((seat, number, NOTHING))
        else:
            found += [(seat, number, other) for other in SEATS[seat][seats_of(s, effect.to, source, run.about(seat))]]
    return found


def _is_nobodys_faith(s: GodsState, count: Count, source: Piece, run: Run) -> bool:
    """To take the Faith of an Entity that is not there is to do nothing, and not to take 0."""
    if count.kind in ("faith", "printed-faith") and count.who.kind != "them":
        return seats_of(s, count.who, source, run) == 0
    if count.kind == "their-faith":
        return has_no_card(s, run)
    return any(_is_nobodys_faith(s, part, source, run) for part in count.parts)


def _acts_on_cards(s: GodsState, effect: Effect, source: Piece, run: Run, seats: tuple[int, ...]) -> list[Act]:
    verb, you = effect.verb, source.owner
    if verb == "swap":
        others = (you,) if effect.to is None else SEATS[you][seats_of(s, effect.to, source, run)]
        if not seats or not others or seats[0] == others[0] or not s.battling >> seats[0] & s.battling >> others[0] & 1:
            return []
        before = faith.faiths(s)
        return [(others[0], before[seats[0]], NOTHING), (seats[0], before[others[0]], NOTHING)]
    # An ability that answers an event, or outlasts its card, also reaches a card that has just gone.
    late = source.token is not None or source.face.abilities[run.ability].when in (WHENEVER, INSTEAD)
    if verb == "destroy-entity" or verb == "return-entity":
        # A card may reach its own player's Entity after a defeat; nothing else can.
        own = 1 << you if effect.who.kind in ("you", "wearer") else 0
        found = [
            (seat, 0, s.entities[seat]) for seat in seats if s.entities[seat] >= 0 and (s.battling | own) >> seat & 1
        ]
        fallen = [seat for seat in seats if late and s.entities[seat] < 0 and effect.who.kind not in ("each", "those")]
        return found + [(seat, 0, last_entity(s, seat)) for seat in fallen if last_entity(s, seat) >= 0]
    if verb == "copy" or verb == "gain-abilities":
        return _copies(s, effect, source, run, seats)
    which = effect.which
    assert which is not None
    if which.kind == "this" and verb in LEAVING and _is_a_copied_spell(s, source):
        return []  # the Spell means itself, and a copy is no card
    places = places_of(s, which, source, run, reach=True)
    if not late:
        places = [place for place in places if s.table[place].status == IN_PLAY]
        if which.kind != "this":
            places = [place for place in places if s.battling >> s.table[place].owner & 1]
    elif verb == "return" and which.kind in ("this", "it") and not places:
        card = source.card if which.kind == "this" else run.card
        return [(s.setup.owners[card], card, NOTHING)] if card != HIDDEN else []  # it lies in a discard pile
    if verb == "move":
        return [(seat, 0, place) for place in places for seat in seats[:1]]
    return [
        (you, amount(s, effect, source, run.about(s.table[place].host) if effect.personal else run), place)
        for place in places
    ]


def _is_a_copied_spell(s: GodsState, source: Piece) -> bool:
    return source.token is not None and source.token.copied and s.setup.cards[source.card].type == SPELL


def _copies(s: GodsState, effect: Effect, source: Piece, run: Run, seats: tuple[int, ...]) -> list[Act]:
    """Their number is the card that is copied. A copy copies nothing."""
    if source.token is not None and source.token.copied:
        return []
    if effect.which is None:
        cards = [card for card in those_cards(s, run) if card != HIDDEN and s.setup.cards[card].type == SPELL]
        return [(seat, card, NOTHING) for seat in seats for card in cards]
    places = places_of(s, effect.which, source, run, reach=True)
    return [(seat, s.table[place].card, place) for seat in seats for place in places]


def is_possible(s: GodsState, effect: Effect, you: int, seat: int, number: int, other: int) -> bool:
    verb, battling = effect.verb, s.battling >> seat & 1 == 1
    if verb in _IN_THE_BATTLE:
        return battling and (verb != "gain-abilities" or (tokens.has_room(s) and other != s.entities[seat]))
    if verb in OF_FOLLOWERS:
        return seat != (you if verb == "steal" else other) or effect.source != effect.destination
    if verb in _OF_SEVERAL and verb != "copy":
        if other == NOTHING:
            return number in s.discards[seat]
        piece = s.table[other]
        if verb == "move":
            fits = possible_wearers(s, piece) >> seat & 1 == 1
            return piece.status == IN_PLAY and piece.role == ACCESSORY and fits and seat != piece.host
        return piece.status == IN_PLAY or (piece.status == GONE and verb in ("return", "return-entity"))
    if verb == "look-at-hand":
        return seat != you
    if verb == "look-at-entity":
        return battling and seat != you and s.hands[seat].face_down != HIDDEN
    if verb == "reveal-entity":
        return s.hands[seat].face_down != HIDDEN
    if verb == "defeat":
        return battling
    return verb != "copy" or tokens.has_room(s)


def route(effect: Effect, you: int, seat: int, other: int) -> Route:
    match effect.verb:
        case "summon":
            return "summon", seat, SUPPLY, ISLAND
        case "kill-on-island":
            return "kill-on-island", seat, ISLAND, GRAVEYARD
        case "revive":
            return "revive", seat, GRAVEYARD, ISLAND
        case "convert":
            return "convert", seat, ISLAND, seat
        case "revive-to-reserve":
            return "revive-to-reserve", seat, GRAVEYARD, seat
        case "kill-in-reserve":
            return "kill-in-reserve", you, seat, GRAVEYARD
        case "steal":
            return "steal", you, seat, you
    source = _GROUNDS.get(effect.source, seat)
    destination = _GROUNDS.get(effect.destination, seat if other == NOTHING else other)
    why: NoteKind = "roll" if effect is ROLL else "collect" if effect is COLLECT else _name(source, destination)
    if why == "transfer" and source >= 0 and destination == you:
        return "steal", you, source, you
    return why, destination if source < 0 <= destination else seat, source, destination


def _name(source: int, destination: int) -> NoteKind:
    """A transfer goes by the game's own word for it, if there is one."""
    if destination == GRAVEYARD and source != SUPPLY:
        return "kill-on-island" if source == ISLAND else "sacrifice"
    if destination == ISLAND and source < 0:
        return "summon" if source == SUPPLY else "revive"
    if destination >= 0 and source in (ISLAND, GRAVEYARD):
        return "convert" if source == ISLAND else "revive-to-reserve"
    return "transfer"


def extent(s: GodsState, effect: Effect, you: int, seat: int, number: int, other: int) -> int:
    """What a possible act would come to."""
    verb = effect.verb
    if verb in OF_FOLLOWERS:
        return followers_at(s, route(effect, you, seat, other)[2], number)
    if verb == "draw":
        return min(number, len(s.hands[seat].deck) + len(s.discards[seat]))
    if verb == "discard" or verb == "discard-at-random":
        return min(number, len(s.hands[seat].cards))
    if verb == "remove-counters":
        return min(number, s.table[other].counted(effect.name))
    if verb == "set" or verb == "swap":
        return abs(number - faith.faiths(s)[seat])
    return abs(number) if VERBS[verb].counted else 1


def is_in_full(effect: Effect, number: int, done: int) -> bool:
    if not VERBS[effect.verb].counted:
        return True
    if not number and effect.verb in OF_FOLLOWERS and effect.per is not None and effect.per.kind == "that-many":
        return False  # "sacrifice it", and there is none
    return done >= (1 if effect.amount == WHOLE_HAND and effect.per is None else abs(number))
