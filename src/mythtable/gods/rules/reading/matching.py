"""Whether an event is one that a card speaks of."""

from mythtable.gods.cards.statements import TIMINGS
from mythtable.gods.cards.terms import ACCESSORY, ANY_CARD, ONE_BY_ONE, TYPES, Event, Period, Sort, Which, Who, members
from mythtable.gods.rules import queries
from mythtable.gods.rules.piece import PASSING, Piece
from mythtable.gods.rules.running.occasion import EQUIPPING, Occasion
from mythtable.gods.rules.running.run import Run
from mythtable.gods.rules.state import GodsState


def matches(s: GodsState, event: Event, occasion: Occasion, source: Piece, run: Run) -> bool:
    if event.kind != occasion.kind or not _fits(s, occasion.card, occasion.role, event.sort):
        return False
    if not _fits(s, occasion.by_card, occasion.by_role, event.by_sort):
        return False
    if event.timing and TIMINGS[occasion.amount] != event.timing:
        return False
    if event.on_island and occasion.on >= 0:
        return False
    if event.same_card and (run.card < 0 or occasion.card != run.card):
        return False
    if event.by_effect and occasion.amount == EQUIPPING:
        return False
    if event.kind == "choose" and event.which is None:
        # It is about a player or their Entity, and "the wearer" is never the player alone.
        is_entity = occasion.place >= 0 and TYPES[occasion.role] == "Entity"
        if not is_entity and (occasion.place >= 0 or event.who.kind == "wearer"):
            return False
    for who, seat in ((event.who, occasion.who), (event.on, occasion.on), (event.by, occasion.by)):
        if who is not None and not _includes(s, who, seat, occasion, source, run):
            return False
    return event.which is None or _is_about(s, event.which, occasion, source, run)


def _fits(s: GodsState, card: int, role: int, sort: Sort) -> bool:
    if sort is ANY_CARD or sort == ANY_CARD:
        return True
    return card >= 0 and s.setup.cards[card].fits(sort, TYPES[role] if role >= 0 else "")


def _includes(s: GodsState, who: Who, seat: int, occasion: Occasion, source: Piece, run: Run) -> bool:
    """A rival is one who was in the battle at the time, with the Entity that they had."""
    if seat < 0:
        return (
            who.kind == "each"
            and who.group in ("", "player")
            and not who.tag
            and who.where is None
            and occasion.who < 0
        )
    if who.kind != "each" or who.extreme:
        return queries.seats_of(s, who, source, run) >> seat & 1 == 1
    if not members(who.group, 1 << source.owner, (1 << s.setup.players) - 1, occasion.battling, s.praying) >> seat & 1:
        return False
    if who.tag and not queries.has_tag(s, seat, who.tag, run.printed):
        place = queries.last_entity(s, seat)
        if place < 0 or s.table[place].card < 0 or who.tag not in s.setup.cards[s.table[place].card].tag_keys:
            return False
    return queries.narrowed(s, who, 1 << seat, source, run) != 0


def _is_about(s: GodsState, which: Which, occasion: Occasion, source: Piece, run: Run) -> bool:
    place, card = occasion.place, occasion.card
    if which.kind == "this" and occasion.kind == "discard":
        return source.status == PASSING and source.card == card
    if which.kind != "each" or which.extreme:
        return place in queries.places_of(s, which, source, run)
    if card < 0 or (which.other and place >= 0 and place in (queries.place_of_this(s, source), run.it)):
        return False
    owner, role = s.setup.owners[card], TYPES[occasion.role] if occasion.role >= 0 else s.setup.cards[card].type
    host = s.table[place].host if place >= 0 else occasion.on if role == ACCESSORY and occasion.on >= 0 else owner
    return (
        queries.is_of_the_kind(s, which, card, role, run.printed)
        and _includes(s, which.on, host, occasion, source, run)
        and _includes(s, which.owner, owner, occasion, source, run)
    )


def times(event: Event, occasion: Occasion) -> int:
    """How many times the event happens on this one occasion."""
    return occasion.amount if event.kind in ONE_BY_ONE and not event.together else 1


def so_far(s: GodsState, event: Event, period: Period, source: Piece, run: Run) -> list[Occasion]:
    since = s.turn_began if period == "turn" else 0
    return [occasion for occasion in s.history[since:] if matches(s, event, occasion, source, run)]
