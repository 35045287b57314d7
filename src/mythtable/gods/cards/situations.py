"""Every way that a round can stand when an ability acts, in outline, and what its effects could do there.

It follows rules/abilities, but knows only who is still in the battle: hands, piles and Accessories may be
anything. So what does nothing in any of these situations does nothing in any game.
"""

from collections.abc import Iterator
from dataclasses import fields, is_dataclass, replace
from functools import cache
from itertools import combinations_with_replacement, product
from math import prod
from typing import Final, NamedTuple, assert_never

from mythtable.gods.cards.statements import (
    AFTER_THE_BATTLE,
    CONSTANT,
    INSTEAD,
    ON_PLAY,
    WHENEVER,
    Effect,
    If,
    May,
    Statement,
    Timing,
)
from mythtable.gods.cards.terms import (
    ACCESSORY,
    ANY_CARD,
    ENTITY,
    SPELL,
    THAT,
    YOU,
    CardType,
    Condition,
    Count,
    Event,
    Sort,
    Which,
    Who,
    members,
)
from mythtable.gods.cards.verbs import VERBS

NOBODY: Final = -1
ANYBODY: Final = -2
_OWN: Final = 1  # the card's player has seat 0
_ALL: Final = 0b11111
_SEATS: Final = [[seat for seat in range(5) if mask >> seat & 1] for mask in range(_ALL + 1)]
_FEWEST: Final = {"player": 3, "opponent": 2}
_MANY: Final = 10**9
_SINGLING_OUT: Final = ("chosen", "random", "left", "right")


class Situation(NamedTuple):
    """Sets of seats are bit masks. Whoever neither battles nor prays is defeated, or has yet to choose if `blind`."""

    role: CardType
    when: Timing
    battling: int
    praying: int  # or empty, at a table of fewer than five
    host: int = 0
    victor: int = NOBODY
    blind: bool = False
    in_play: bool = True  # the card itself
    that: int = ANYBODY
    it: int = ANYBODY  # the wearer of the chosen Accessory
    sides: int = 0  # of the die last rolled, if that is known


def parts_of(node: object) -> Iterator[object]:
    """A statement or a term and all that is in it, in the order of the text."""
    if isinstance(node, tuple):
        for part in node:
            yield from parts_of(part)
    elif is_dataclass(node):
        yield node
        yield from parts_of(tuple(getattr(node, field.name) for field in fields(node)))


@cache
def at_the_start(role: CardType, when: Timing, blind: bool) -> frozenset[Situation]:
    """The situations in which such an ability can begin. `blind`: on a Spell that can be cast before the reveal."""
    found = set()
    for own, others in product("bd", combinations_with_replacement("bdp", 4)):
        battling, praying = (sum(1 << n for n, does in enumerate((own, *others)) if does == part) for part in "bp")
        table = Situation(role, when, battling, praying)
        for host in _unlike(table, _ALL & ~praying if role == ACCESSORY else _OWN):
            for victor in (NOBODY, *_unlike(table._replace(host=host), _ALL & ~praying)):
                at = table._replace(host=host, victor=victor)
                if (victor == NOBODY or not battling & ~(1 << victor)) and _can_begin(at):
                    found.add(at)
                    if blind and when in (ON_PLAY, CONSTANT, WHENEVER, INSTEAD) and victor == NOBODY:
                        found.add(at._replace(blind=True))
    if when == WHENEVER:
        found |= {at._replace(in_play=False) for at in found}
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
        case "At the end of the round" | "Whenever" | "Instead" | "To play":
            return True
        case _:
            assert_never(at.when)


def could_follow(at: Situation, event: Event) -> bool:
    """Whether a trigger on this event could resolve here."""
    own_entity = at.role == ENTITY and event.which is not None and event.which.kind == "this"
    if (event.kind == "defeated" and event.who == YOU) or (event.kind in ("destroy", "return") and own_entity):
        return not at.battling & _OWN
    if event.kind == "defeated" and event.who.kind == "wearer" and at.role != ACCESSORY:
        return not at.battling & _OWN
    if event.kind in ("victor", "collect"):
        return at.victor == 0 if event.who == YOU else at.victor != NOBODY
    return True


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
        case "those" | "former" | "them" | "owner" | "host" | "current" | "first":
            return _ALL
        case "each" | "chosen" | "random" | "left" | "right":
            if who.chooser:  # whose rivals and opponents may be meant
                return _ALL
            return members(who.group, _OWN, _ALL, at.battling, at.praying) & (at.battling if who.tag else _ALL)
        case _:
            assert_never(who.kind)


def _surely_meant(at: Situation, who: Who) -> int:
    known = who.kind in ("you", "wearer", "winner", "each") or (who.kind == "that" and at.that != ANYBODY)
    return meant(at, who) if known and who == Who(who.kind, who.group) else 0


def _only(seat: int) -> int:
    return 0 if seat == NOBODY else _ALL if seat == ANYBODY else 1 << seat


def _wearers(at: Situation, who: Who) -> int:
    """Those who could wear an Accessory that counts, or that a card can reach."""
    return meant(at, who) & ~at.praying if at.battling and not at.blind else 0


def bounds(at: Situation, count: Count) -> tuple[int, int]:
    """The least and the most that it could come to."""
    seats, sure = meant(at, count.who), _surely_meant(at, count.who) if count.fold == "sum" else 0
    lows, highs = zip(*(bounds(at, part) for part in count.parts), strict=True) if count.parts else ((), ())
    itself = False
    match count.kind:
        case "players":
            fewest = _FEWEST.get(count.who.group, 0) if sure else 0
            return max((sure & ~at.praying).bit_count(), fewest), seats.bit_count()
        case "accessories":
            seats = _wearers(at, count.who)
            itself = at.role == ACCESSORY and _is_live(at) and bool(seats & sure & 1 << at.host)
        case "spells":
            itself = at.role == SPELL and bool(sure & _OWN)
        case "reserve" | "hand" | "deck" | "discards" | "faith" | "printed-faith":
            pass
        case "graveyard" | "island" | "round" | "goal" | "cards" | "counters" | "happened" | "those-cards" | "result":
            return 0, _MANY
        case "gift" | "that-many" | "their-faith":
            return -_MANY, _MANY
        case "roll":
            return (1, at.sides) if at.sides else (0, _MANY)
        case "number":
            return count.value, count.value
        case "sum":
            return sum(lows), sum(highs)
        case "difference":
            return max(0, lows[0] - sum(highs[1:])), max(0, highs[0] - sum(lows[1:]))
        case "product":
            return (prod(lows), prod(highs)) if min(lows) >= 0 else (-_MANY, _MANY)
        case "least":
            return min(lows), min(highs)
        case "most":
            return max(lows), max(highs)
        case "divided-down" | "divided-up":
            return min(0, lows[0]), max(0, highs[0])
        case _:
            assert_never(count.kind)
    itself = itself and count.sort in (ANY_CARD, Sort(at.role)) and not count.different
    return int(itself), _MANY if seats else 0


def could_be(at: Situation, condition: Condition, truth: bool) -> bool:
    """Whether the condition could hold, or for a `truth` of False whether it could fail."""
    truth, kind = truth != condition.negated, condition.kind
    seats, sure = meant(at, condition.who), _surely_meant(at, condition.who)
    match kind:
        case "at-least" | "at-most":
            assert condition.count
            least, most = bounds(at, condition.count)
            if kind == "at-least":
                return most >= condition.bound if truth else least < condition.bound
            return least <= condition.bound if truth else most > condition.bound
        case "more" | "equal":
            assert condition.count
            assert condition.than
            (least, most), (other_least, other_most) = bounds(at, condition.count), bounds(at, condition.than)
            return not truth or (most > other_least if kind == "more" else most >= other_least and least <= other_most)
        case "all" | "any":
            return (all if (kind == "all") == truth else any)(could_be(at, part, truth) for part in condition.parts)
        case "lead" | "trail" | "level":
            return not truth or bool(seats & at.battling and (kind != "trail" or at.battling.bit_count() > 1))
        case "battling":
            return bool(seats & at.battling) if truth else not sure & at.battling
        case "praying":
            return not truth or bool(seats & at.praying)
        case "defeated":
            return not truth or bool(seats & ~at.battling & ~at.praying)
        case "won":
            return not truth or bool(seats & _only(at.victor))
        case "tied":
            return not truth or at.victor == NOBODY
        case "before-reveal":
            return at.blind == truth
        case "tag":
            return not truth or bool(seats & ~at.praying)
        case "first" | "prayed" | "turn" | "silenced" | "shielded" | "wearing" | "won-last" | "lost-last":
            return not truth or bool(seats)
        case "tied-last" | "odd" | "did" | "heads" | "card" | "has-result":
            return True
        case _:
            assert_never(kind)


def changes_that(statement: Statement) -> bool:
    """Whether it could make another player "that player" before its own statements run."""
    if isinstance(statement, If):
        return any(isinstance(part, Who) and part.kind in _SINGLING_OUT for part in parts_of(statement.condition))
    return not (isinstance(statement, May) and statement.who == YOU)


def after_choices(now: set[Situation], effect: Effect) -> tuple[set[Situation], Effect]:
    """Each way in which the effect's choices could fall, and the effect with "that" and "it" in their place."""
    choices = [part for part in parts_of(effect) if isinstance(part, Who | Which) and part.kind in _SINGLING_OUT]
    who, which = effect.who, effect.which
    players, cards = ([one for one in choices if isinstance(one, kind)] for kind in (Who, Which))
    if players and (players != [who] or who.kind != "chosen"):
        now = {at._replace(that=ANYBODY) for at in now}
    if cards == [which] and which and which.role == ACCESSORY:
        now = {at._replace(it=seat) for at in now for seat in (*_unlike(at, _reached(at, effect)), NOBODY)}
        effect = replace(effect, which=Which("it"))
    if players == [who] and who.kind == "chosen":
        if THAT in parts_of(effect):
            return {at._replace(that=ANYBODY) for at in now}, effect
        now = {at._replace(that=seat) for at in now for seat in (*_unlike(at, meant(at, who)), NOBODY)}
        effect = replace(effect, who=THAT)
    return now, effect


def could_act(at: Situation, effect: Effect) -> bool:
    """Whether a verb could find something to act on."""
    verb, seats = effect.verb, meant(at, effect.who)
    if is_counted(effect) and effect.per and bounds(at, effect.per) == (0, 0):
        return False
    match verb:
        case "send" if effect.destination == "play":
            return bool(seats & at.battling) or at.blind
        case "defeat":
            return bool(seats & at.battling)
        case "reveal-entity":
            return at.blind and bool(seats & at.battling)
        case "unsilence" | "expose" | "cleanse" | "grant-tag" | "gain-abilities" | "win-ties" | "floor" | "ceiling":
            return bool(seats & ~at.praying)
        case "prevent" | "boost" | "multiply" | "silence-card" | "add-counters" | "remove-counters" | "copy" | "negate":
            return True
        case "move" if effect.who.kind == "host" and effect.which and effect.which.kind == "it":
            return False
        case "hand-limit" | "transfer":
            return bool(seats)
    others = _ALL if effect.to else _ALL & ~_OWN
    match target := VERBS[verb].target:
        case "player":
            return bool(seats)
        case "opponent":
            return bool(seats & others)
        case "contender":
            return at.when not in AFTER_THE_BATTLE and bool(seats & (~at.praying if at.blind else at.battling))
        case "entity":
            # A Constant silence stays on a defeated Entity, and stops its Defeat.
            stays = verb == "silence" and at.when == CONSTANT and at.role != ENTITY
            return bool(seats & (~at.praying if stays else at.battling))
        case "own-or-entity":
            own = effect.who.kind in ("you", "wearer") and seats == _OWN and (at.in_play or at.role != ENTITY)
            return own or bool(seats & at.battling)
        case "two-entities":
            return bool(meant(at, effect.to or YOU) & at.battling and seats & at.battling & others)
        case "face-down":
            return at.blind and bool(seats & at.battling & others)
        case "card":
            wearers = _reached(at, effect)
            return any(seats & at.battling & ~(1 << n) for n in _SEATS[wearers]) if verb == "move" else bool(wearers)
        case _:
            assert_never(target)


def is_counted(effect: Effect) -> bool:
    """Whether it does nothing with a number of 0."""
    return VERBS[effect.verb].counted and effect.verb not in ("multiply", "cleanse", "choose-number")


def _reached(at: Situation, effect: Effect) -> int:
    """The seats at which the cards that an effect means could lie."""
    which = effect.which
    assert which
    match which.kind:
        case "this":
            return 1 << at.host if at.in_play else 0
        case "it":
            return _only(at.it)
        case "each" | "chosen" | "random":
            if not meant(at, which.owner) & at.battling:  # a defeated player's cards stay where they are
                return 0
            return _wearers(at, which.on) if which.role == ACCESSORY else _ALL
        case "last":
            return _ALL
        case _:
            assert_never(which.kind)


def after(at: Situation, effect: Effect) -> Iterator[Situation]:
    """Each situation that an effect could leave, once its choices are made."""
    verb, which, seats = effect.verb, effect.which, meant(at, effect.who)
    then = at._replace(it=ANYBODY)
    if verb == "move":
        yield then
        if at.role == ACCESSORY and _reached(at, effect) >> at.host & 1:
            yield from (then._replace(host=seat) for seat in _SEATS[seats & at.battling])
    elif verb in ("destroy", "return") and which and which.kind == "this":
        yield without_the_card(then)
    elif (
        verb in ("destroy", "return") and which and which.role == ACCESSORY and (which.kind != "it" or at.it != ANYBODY)
    ):
        yield then
        if at.role == ACCESSORY and _reached(at, effect) >> at.host & 1:
            yield then._replace(in_play=False)
    elif verb in ("destroy-entity", "return-entity", "defeat"):
        sure = _surely_meant(at, effect.who)
        for fallen in (sure | some for some in _subsets(seats & ~sure)):
            stays = at.in_play and not (at.role == ENTITY and fallen & _OWN and verb != "defeat")
            yield then._replace(battling=at.battling & ~fallen, in_play=stays)
    elif verb in ("destroy", "return", "copy", "proceed") or effect.destination == "play" or effect.source == "this":
        yield from _after_anything(then)
    elif verb == "replace" and seats & at.battling:
        yield from _after_anything(then)  # the new Entity's On Play
    elif verb in ("roll-die", "roll-follower-die", "flip-coin", "keep-roll"):
        yield then._replace(sides=effect.amount if verb == "roll-die" and not effect.per else 0)
    else:
        yield then  # it moves no card on the table, and nobody out of the battle


def _after_anything(at: Situation) -> Iterator[Situation]:
    for battling, in_play in product(_subsets(at.battling), {at.in_play, False}):
        for host in {at.host, *_SEATS[battling]} if at.role == ACCESSORY else (at.host,):
            yield at._replace(battling=battling, in_play=in_play, host=host, sides=0)


def without_the_card(at: Situation) -> Situation:
    return at._replace(in_play=False, battling=at.battling & ~(_OWN if at.role == ENTITY and at.in_play else 0))


def _subsets(seats: int) -> list[int]:
    return [part for part in range(seats + 1) if not part & ~seats]
