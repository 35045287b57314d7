"""Every way that a round can stand when an ability acts, in outline, and what its instructions could do there.

It follows rules/abilities, but knows only who is still in the battle: hands, piles and Accessories may be
anything. So what does nothing in any of these situations does nothing in any game.
"""

from collections.abc import Iterator
from functools import cache
from itertools import combinations_with_replacement, product
from typing import Final, NamedTuple, assert_never

from mythtable.gods.cards import card
from mythtable.gods.cards.card import ACCESSORY, ENTITY, SPELL, CardType, Condition, Count, Effect, Timing, Who
from mythtable.gods.cards.verbs import VERBS

_NOBODY: Final = -1
_OWN: Final = 1  # the card's player has seat 0
_ALL: Final = 0b11111
_SEATS: Final = [[seat for seat in range(5) if mask >> seat & 1] for mask in range(_ALL + 1)]
_FEWEST: Final = {"player": 3, "opponent": 2}
_MANY: Final = 1000


class Situation(NamedTuple):
    """Sets of seats are bit masks. Whoever neither battles nor prays is defeated, or has yet to choose if `blind`."""

    role: CardType
    when: Timing
    battling: int
    praying: int  # or empty, at a table of fewer than five
    host: int = 0
    victor: int = _NOBODY
    blind: bool = False
    in_play: bool = True  # the card itself
    that: int = _NOBODY
    it: int = _NOBODY  # the wearer of the chosen Accessory


@cache
def at_the_start(role: CardType, when: Timing, blind: bool) -> frozenset[Situation]:
    """The situations in which such an ability can begin. `blind`: on a Spell that can be cast before the reveal."""
    found = set()
    for own, others in product("bd", combinations_with_replacement("bdp", 4)):
        battling, praying = (sum(1 << n for n, does in enumerate((own, *others)) if does == part) for part in "bp")
        table = Situation(role, when, battling, praying)
        for host in _unlike(table, _ALL & ~praying if role == ACCESSORY else _OWN):
            for victor in (_NOBODY, *_unlike(table._replace(host=host), _ALL & ~praying)):
                at = table._replace(host=host, victor=victor)
                if (victor == _NOBODY or not battling & ~(1 << victor)) and _can_begin(at):
                    found.add(at)
                    if blind and when in (card.ON_PLAY, card.CONSTANT) and victor == _NOBODY:
                        found.add(at._replace(blind=True))
    return frozenset(found)


def _unlike(at: Situation, seats: int) -> list[int]:
    """One of these seats for each part that a seat can have."""
    named = (0, at.host, at.victor, at.that, at.it)
    parts = {(n in named and n + 1, at.battling >> n & 1, at.praying >> n & 1): n for n in _SEATS[seats]}
    return list(parts.values())


def _can_begin(at: Situation) -> bool:
    match at.when:
        case "On Play":
            return bool(at.battling & _OWN and at.battling >> at.host & 1)
        case "Constant":
            return _is_live(at)
        case "Active":
            return bool(at.battling & _OWN)
        case "Victory":
            return at.host == at.victor
        case "Defeat":
            return at.host != at.victor and not at.battling >> at.host & 1
        case "At the end of the round":
            return True
        case _:
            assert_never(at.when)


def _is_live(at: Situation) -> bool:
    return at.in_play and bool(at.battling & (_OWN | 1 << at.host))


def meant(at: Situation, who: Who) -> int:
    """The seats that the words could mean."""
    match who.kind:
        case "you":
            return _OWN
        case "wearer":
            return _only(at.host)
        case "winner":
            return _only(at.victor)
        case "that":
            return _only(at.that)
        case "each" | "chosen":
            return card.members(who.group, _OWN, _ALL, at.battling, at.praying) & (at.battling if who.tag else _ALL)
        case _:
            assert_never(who.kind)


def _only(seat: int) -> int:
    return 0 if seat == _NOBODY else 1 << seat


def _wearers(at: Situation, who: Who) -> int:
    """Those who could wear an Accessory that counts, or that a card can reach."""
    return meant(at, who) & ~at.praying if at.battling and not at.blind else 0


def bounds(at: Situation, count: Count) -> tuple[int, int]:
    """The least and the most that it could come to."""
    seats = meant(at, count.who)
    match count.kind:
        case "players":
            least = max((seats & ~at.praying).bit_count(), _FEWEST.get(count.who.group, 0))
            return 0 if count.who.tag else least, seats.bit_count()
        case "accessories":
            seats = _wearers(at, count.who)
            itself = at.role == ACCESSORY and _is_live(at) and bool(seats >> at.host & 1)
        case "spells":
            itself = at.role == SPELL and bool(seats & _OWN)
        case "graveyard" | "island" | "reserve" | "hand" | "discards":
            itself = False
        case _:
            assert_never(count.kind)
    return int(itself and not count.sort.tag), _MANY if seats else 0


def could_hold(at: Situation, condition: Condition) -> bool:
    seats = meant(at, condition.who)
    match condition.kind:
        case "at-least" | "at-most":
            assert condition.count
            least, most = bounds(at, condition.count)
            return most >= condition.bound if condition.kind == "at-least" else least <= condition.bound
        case "lead" | "trail":
            return bool(seats & at.battling and (condition.kind == "lead" or at.battling & ~seats))
        case "tag":
            return bool(seats & ~at.praying)
        case "first" | "prayed":
            return bool(seats)
        case _:
            assert_never(condition.kind)


def could_act(at: Situation, effect: Effect) -> bool:
    """Whether a verb could find something to act on."""
    verb, seats = effect.verb, meant(at, effect.who)
    if effect.per and not bounds(at, effect.per)[1]:
        return False
    match target := VERBS[verb].target:
        case "player":
            return bool(seats)
        case "opponent":
            return bool(seats & ~_OWN)
        case "contender":
            return at.when not in card.AFTER_THE_BATTLE and bool(seats & (~at.praying if at.blind else at.battling))
        case "entity":
            # A Constant silence stays on a defeated Entity, and stops its Defeat.
            stays = verb == "silence" and at.when == card.CONSTANT and at.role != ENTITY
            return bool(seats & (~at.praying if stays else at.battling))
        case "own-or-entity":
            own = effect.who.kind in ("you", "wearer") and seats == _OWN and (at.in_play or at.role != ENTITY)
            return own or bool(seats & at.battling)
        case "two-entities":
            return bool(at.battling & _OWN and seats & at.battling & ~_OWN)
        case "face-down":
            return at.blind and bool(seats & at.battling & ~_OWN)
        case "card":
            wearers = _reached(at, effect)
            return any(seats & at.battling & ~(1 << n) for n in _SEATS[wearers]) if verb == "move" else bool(wearers)
        case _:
            assert_never(target)


def _reached(at: Situation, effect: Effect) -> int:
    """The seats at which the cards that an effect means could lie."""
    assert effect.which
    match effect.which.kind:
        case "this":
            return 1 << at.host if at.in_play else 0
        case "it":
            return _only(at.it)
        case "each" | "chosen":
            return _wearers(at, effect.which.on)
        case _:
            assert_never(effect.which.kind)


def after(at: Situation, effect: Effect) -> Iterator[Situation]:
    """Each situation that an instruction could leave."""
    verb, seats = effect.verb, meant(at, effect.who)
    if verb == "choose":
        yield from (at._replace(that=seat) for seat in (*_unlike(at, seats), _NOBODY))
    elif verb == "choose-card":
        yield from (at._replace(it=seat) for seat in (*_unlike(at, _reached(at, effect)), _NOBODY))
    elif verb == "move" and effect.which:
        yield at._replace(it=_NOBODY)
        if at.role == ACCESSORY and _reached(at, effect) >> at.host & 1:
            yield from (at._replace(host=seat, it=_NOBODY) for seat in _SEATS[seats & at.battling])
    elif effect.which and effect.which.kind == "this":
        yield without_the_card(at)
    elif effect.which:
        yield at._replace(it=_NOBODY)
        if at.role == ACCESSORY and _reached(at, effect) >> at.host & 1:
            yield at._replace(it=_NOBODY, in_play=False)
    elif VERBS[verb].target == "own-or-entity":
        for fallen in _parts_of(seats) if effect.who.tag else (seats,):
            yield at._replace(
                battling=at.battling & ~fallen, in_play=at.in_play and not (at.role == ENTITY and fallen & _OWN)
            )
    elif verb == "replace" and at.battling & _OWN:
        # The new Entity's On Play could do anything.
        for battling, in_play in product(_parts_of(at.battling), (at.in_play, False)):
            yield at._replace(battling=battling, in_play=in_play)
    else:
        yield at  # it moves no card on the table, and nobody out of the battle


def without_the_card(at: Situation) -> Situation:
    return at._replace(in_play=False, battling=at.battling & ~(_OWN if at.role == ENTITY and at.in_play else 0))


def _parts_of(seats: int) -> list[int]:
    return [part for part in range(seats + 1) if not part & ~seats]
