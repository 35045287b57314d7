"""How many of something there are, and so what an effect's number comes to."""

from typing import Final, Literal, assert_never

from mythtable.gods.cards.statements import Effect
from mythtable.gods.cards.terms import ACCESSORY, ENTITY, SPELL, Count, Sort
from mythtable.gods.rules import queries
from mythtable.gods.rules.piece import HIDDEN, IN_PLAY, Piece
from mythtable.gods.rules.queries import SEATS
from mythtable.gods.rules.reading import matching
from mythtable.gods.rules.running.references import card_of, dealt_with
from mythtable.gods.rules.running.run import Run
from mythtable.gods.rules.state import GodsState

LARGEST_AMOUNT: Final = 999  # of a "for each" with no cap, which could otherwise feed on itself

# Counts already made in one reading of the table, so that cards that count each other do not each count again.
Counts = dict[tuple[str, int, Sort, str], int]
OfPlayers = Literal["reserve", "hand", "deck", "discards", "accessories", "spells", "players", "faith", "printed-faith"]


def count(s: GodsState, what: Count, source: Piece, run: Run, known: Counts | None = None) -> int:
    kind = what.kind
    match kind:
        case "graveyard":
            return s.graveyard
        case "island":
            return s.island
        case (
            "reserve" | "hand" | "deck" | "discards" | "accessories" | "spells" | "players" | "faith" | "printed-faith"
        ):
            seats = queries.seats_of(s, what.who, source, run)
            if kind == "faith" and seats & ~s.battling and not what.who.group:
                s = _as_it_stood(s, [queries.last_entity(s, seat) for seat in SEATS[0][seats & ~s.battling]])
            if what.fold == "sum":
                return _of_players(s, kind, what, seats, known)
            if kind == "faith" or kind == "printed-faith":
                seats &= s.battling
            each = [_of_players(s, kind, what, 1 << seat, known) for seat in SEATS[0][seats]]
            return max(each, default=0) if what.fold == "most" else min(each, default=0)
        case "round":
            return s.round
        case "goal":
            return s.setup.goal
        case "cards" | "gift" | "counters":
            return _of_the_table(s, kind, what, source, run)
        case "happened":
            assert what.event is not None
            found = matching.so_far(s, what.event, what.period, source, run)
            return len(found) if what.event.together else sum([occasion.amount for occasion in found])
        case "that-many":
            return run.many
        case "roll":
            return run.roll
        case "result":
            seats = queries.seats_of(s, what.who, source, run) & run.with_results()
            return _folded([run.result(seat) for seat in SEATS[0][seats]], what)
        case "those-cards":
            return _how_many(s, _fitting(s, those_cards(s, run), what.sort), what)
        case "their-faith":
            cards = _fitting(s, those_cards(s, run) or [run.card], what.sort)
            return _folded([s.setup.cards[card].faith or 0 for card in cards], what)
        case "number":
            return what.value
        case "sum" | "difference" | "product" | "least" | "most" | "divided-down" | "divided-up":
            return _worked_out(kind, [count(s, part, source, run, known) for part in what.parts], what.value)
        case _:
            assert_never(kind)


def _as_it_stood(s: GodsState, places: list[int]) -> GodsState:
    """The table with these cards back in the battle, to read the Faith of one that is defeated or has left play."""
    before = s.copy()
    for place in [place for place in places if place >= 0]:
        piece = s.table[place]
        before.table[place] = piece.with_status(IN_PLAY)
        before.battling |= 1 << piece.host
        if piece.role == ENTITY:
            before.entities[piece.owner] = place
    return before


def those_cards(_s: GodsState, run: Run) -> list[int]:
    return [card_of(reference) for reference in dealt_with(run.cards)]


def has_no_card(s: GodsState, run: Run) -> bool:
    """Whether the effect that should have drawn, discarded or fetched one found none."""
    return run.card == HIDDEN and not those_cards(s, run)


def _fitting(s: GodsState, cards: list[int], sort: Sort) -> list[int]:
    return [card for card in cards if card != HIDDEN and s.setup.cards[card].fits(sort)]


def _folded(numbers: list[int], what: Count) -> int:
    return sum(numbers) if what.fold == "sum" or not numbers else max(numbers) if what.fold == "most" else min(numbers)


def _how_many(s: GodsState, cards: list[int], what: Count) -> int:
    if not what.different:
        return len(cards)
    printed = [s.setup.cards[card] for card in cards]
    if what.different == "tag":
        return len({tag for card in printed for tag in card.tag_keys})
    return len({card.name if what.different == "name" else card.type for card in printed})


def _of_players(s: GodsState, kind: OfPlayers, what: Count, mask: int, known: Counts | None) -> int:
    seats = SEATS[0][mask]
    match kind:
        case "players":
            return len(seats)
        case "reserve":
            return sum(s.reserves[seat] for seat in seats)
        case "hand":
            return sum(len(s.hands[seat].cards) for seat in seats)
        case "deck":
            return sum(len(s.hands[seat].deck) for seat in seats)
        case "faith":
            faiths = s.faiths()
            return sum(faiths[seat] for seat in seats)
        case "printed-faith":
            cards = [s.table[place].card for place in [queries.last_entity(s, seat) for seat in seats] if place >= 0]
            return sum([s.setup.cards[card].faith or 0 for card in cards if card != HIDDEN])
        case "accessories" | "spells" | "discards":
            if known is None:
                return _how_many(s, _cards_of(s, kind, what.sort, mask), what)
            key = (kind, mask, what.sort, what.different)
            found = known.get(key, -1)
            if found < 0:
                found = known[key] = _how_many(s, _cards_of(s, kind, what.sort, mask), what)
            return found
        case _:
            assert_never(kind)


def _cards_of(s: GodsState, kind: Literal["accessories", "spells", "discards"], sort: Sort, mask: int) -> list[int]:
    cards = s.setup.cards
    if kind == "discards":
        return [card for seat in SEATS[0][mask] for card in s.discards[seat] if cards[card].fits(sort)]
    if kind == "accessories":
        worn = [s.table[place].card for place in queries.accessories(s, mask, sort.tag)]
        return [card for card in worn if cards[card].fits(sort, ACCESSORY)]
    spells = [one.card for one in s.table if one.role == SPELL and mask >> one.owner & 1 and one.token is None]
    return [card for card in spells if cards[card].fits(sort)]


def _of_the_table(
    s: GodsState, kind: Literal["cards", "gift", "counters"], what: Count, source: Piece, run: Run
) -> int:
    assert what.which is not None
    places = queries.places_of(s, what.which, source, run)
    if kind == "cards":
        pieces = [s.table[place] for place in places if s.table[place].status == IN_PLAY]
        return _how_many(s, [one.card for one in pieces if s.setup.cards[one.card].fits(what.sort, one.role)], what)
    if kind == "gift" and what.which.kind in ("this", "it"):
        s = _as_it_stood(s, places)
    numbers = s.gifts(places) if kind == "gift" else [s.table[place].counted(what.name) for place in places]
    return max(0, _folded(numbers, what))


def _worked_out(
    kind: Literal["sum", "difference", "product", "least", "most", "divided-down", "divided-up"],
    parts: list[int],
    by: int,
) -> int:
    match kind:
        case "sum":
            return sum(parts)
        case "difference":
            return max(0, parts[0] - sum(parts[1:]))
        case "product":
            product = 1
            for part in parts:
                product = min(product * part, LARGEST_AMOUNT * LARGEST_AMOUNT)
            return product
        case "least":
            return min(parts)
        case "most":
            return max(parts)
        case "divided-down":
            return parts[0] // by
        case "divided-up":
            return -(-parts[0] // by)
        case _:
            assert_never(kind)


def amount(s: GodsState, effect: Effect, source: Piece, run: Run, known: Counts | None = None) -> int:
    if effect.per is None:
        return effect.amount
    return scaled(effect, count(s, effect.per, source, run, known))


def scaled(effect: Effect, counted: int) -> int:
    """What a "for each" comes to. A cap limits its size, whichever its sign."""
    cap = LARGEST_AMOUNT if effect.cap is None else effect.cap
    return max(-cap, min(cap, effect.amount * counted)) if counted > 0 else 0  # a printed Faith can be negative
