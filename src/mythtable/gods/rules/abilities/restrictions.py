"""What cards ask of a move: that it is not forbidden, that their conditions hold, and that their prices are paid."""

from typing import Final

from mythtable.gods.cards.card import NEGATIONS
from mythtable.gods.cards.terms import ACCESSORY, ENTITY, SPELL, TYPES, CardType
from mythtable.gods.rules import battlefield, faith
from mythtable.gods.rules.abilities import attempts, costs, steering
from mythtable.gods.rules.abilities.costs import Part
from mythtable.gods.rules.events import faith_changes, tokens, triggers
from mythtable.gods.rules.moves import NOTHING, GodsMove, MoveKind
from mythtable.gods.rules.piece import IN_PLAY, PASSING, Piece
from mythtable.gods.rules.queries import is_live, seats_of
from mythtable.gods.rules.reading import matching, occasions
from mythtable.gods.rules.running.occasion import EQUIPPING, Occasion
from mythtable.gods.rules.running.run import Run
from mythtable.gods.rules.state import GRAVEYARD, INITIAL, GodsState, Numbers

ROLES: Final[dict[MoveKind, CardType]] = {"place": ENTITY, "equip": ACCESSORY, "cast": SPELL}


def _occasion(s: GodsState, seat: int, move: GodsMove, place: int) -> Occasion:
    """A play or a use. A card that is still in the hand has no place."""
    on = s.table[move.target].host if move.target != NOTHING else seat if move.kind == "place" else move.seat
    if move.kind == "use":
        return occasions.occasion(s, "use", seat, on, 1, place)._replace(by=-1, by_card=-1, by_role=-1)
    role = TYPES.index(ROLES[move.kind])
    return Occasion("play", seat, on, 1, place, move.card, role, -1, -1, -1, s.battling)


def _choice_of_a_wearer(s: GodsState, seat: int, move: GodsMove) -> list[Occasion]:
    """To equip an Entity is to choose it, which is why a shield stops that."""
    if move.kind != "equip":
        return []
    wearer, entity = move.seat, s.entities[move.seat]
    found = occasions.occasion(s, "choose", wearer, wearer, EQUIPPING, entity)
    return [found._replace(by=seat, by_card=move.card, by_role=TYPES.index(ACCESSORY))]


def _asked_by_others(s: GodsState, occasion: Occasion) -> list[Run]:
    """The "To play" of each card in play that speaks of this play or use. Its "that player" is the one who makes it."""
    found = []
    for place, piece in enumerate(s.table):
        arriving = place == occasion.place and occasion.kind == "play"
        if piece.face.to_play and not arriving and is_live(s, piece) and not faith.is_silent(s, piece):
            for index in piece.face.to_play:
                events = piece.face.abilities[index].events
                if any(matching.matches(s, event, occasion, piece, piece.memory) for event in events):
                    run = piece.memory.moved_to(place, index)
                    run.that, run.card = occasion.who, occasion.card
                    found.append(run)
    return found


def _own(piece: Piece) -> list[int]:
    return [index for index in piece.face.to_play if not piece.face.abilities[index].events]


def _holds(s: GodsState, piece: Piece, run: Run) -> bool:
    only_if = piece.face.abilities[run.ability].only_if
    return only_if is None or s.holds(only_if, piece, run)


def is_forbidden(s: GodsState, seat: int, move: GodsMove) -> bool:
    return forbidder(s, seat, move) is not None


def forbidder(s: GodsState, seat: int, move: GodsMove) -> Piece | None:
    """The card that says "cannot", or whose condition does not hold."""
    if move.kind == "pray":
        return faith.preventer(s, [occasions.occasion(s, "pray", seat)])
    occasion = _occasion(s, seat, move, move.source)
    entering = [occasions.occasion(s, "enter-battle", seat)] if move.kind == "place" and s.phase == INITIAL else []
    if (stopper := faith.preventer(s, [occasion, *entering, *_choice_of_a_wearer(s, seat, move)])) is not None:
        return stopper
    for run in _asked_by_others(s, occasion):
        if not _holds(s, s.table[run.place], run):
            return s.table[run.place]
    if move.kind == "use":
        return None
    piece = battlefield.piece_of(s, move.card, ROLES[move.kind], move.seat if move.kind == "equip" else seat)
    for index in _own(piece):
        run, wearers = Run(NOTHING, index), piece.face.abilities[index].who
        if not _holds(s, piece, run) or (
            wearers is not None and not seats_of(s, wearers, piece, run) >> piece.host & 1
        ):
            return piece
    return None


def can_afford(s: GodsState, seat: int, move: GodsMove) -> bool:
    """An Entity's price is not paid until the reveal, but it is placed only if that could be done now."""
    if move.kind == "pray":
        return True
    role = ROLES.get(move.kind, ENTITY)
    piece = s.table[move.source] if move.kind == "use" else battlefield.piece_of(s, move.card, role, seat)
    priced = [one for one in [piece, *s.table] if any(ability.price_at >= 0 for ability in one.face.abilities)]
    if not priced:
        return True
    trial = costs.on_trial(s)
    if move.kind != "use":
        place = battlefield.put_down(trial, move.card, role, move.seat if role == ACCESSORY else seat)
        return costs.can_go_on(trial, _prices(trial, _occasion(trial, seat, move, place), place, NOTHING))
    place = tokens.borrowed(trial, move.source, seat)
    prices = _prices(trial, _occasion(trial, seat, move, move.source), place, move.ability)
    return costs.can_use(trial, place, move.ability, prices)


def is_cost_prevented(s: GodsState, place: int, index: int) -> bool:
    """The three simple costs of an Active ability, which are paid without a program."""
    piece = s.table[place]
    cost, seat = piece.face.abilities[index].cost, piece.owner
    found = occasions.of_followers(s, "sacrifice", seat, seat, GRAVEYARD, cost.sacrifice)
    if cost.discard:
        found.append(occasions.occasion(s, "discard", seat, seat, cost.discard))
    if cost.spend:
        found += occasions.of_leaving(s, "spend", place)
    return attempts.is_prevented(s, found, piece) or (cost.spend and piece.token is not None)


def _prices(s: GodsState, occasion: Occasion, place: int, active: int) -> list[Part]:
    """Each price, the card's own first. Other cards do not charge for an Entity, which is placed unseen."""
    piece = s.table[place]
    found = [piece.memory.moved_to(place, index) for index in (_own(piece) if active == NOTHING else [active])]
    if piece.role != ENTITY or active != NOTHING:
        found += _asked_by_others(s, occasion)
    priced = []
    for run in found:
        run.at, run.pending = s.table[run.place].face.abilities[run.ability].price_at, (place,)
        if run.at >= 0:
            run.place = tokens.borrowed(s, run.place, occasion.who)
            priced.append((run, len(s.table[run.place].face.abilities[run.ability].program)))
    return priced


def charge(s: GodsState, seat: int, move: GodsMove, place: int) -> None:
    """A card has been played, or is being used from this place. Its prices are paid before it does anything."""
    occasion = _occasion(s, seat, move, move.source if move.kind == "use" else place)
    prices = _prices(s, occasion, place, move.ability)
    if s.kinds & NEGATIONS and move.kind == "cast" and _use_a_negation(s, occasion):
        steering.cancel(s, place)
    for run, _ in reversed(prices):
        s.push("ability", seat, *run.frame())
    triggers.hear(s, [occasion, *_choice_of_a_wearer(s, seat, move)])
    if s.setup.watches_faith:
        if move.kind != "use":
            faith_changes.hear_arrival(s, place)
        elif s.table[move.source].face.abilities[move.ability].cost.spend:
            faith_changes.hear_spending(s, move.source)


def _use_a_negation(s: GodsState, occasion: Occasion) -> bool:
    """All that wait for this Spell end with it."""
    found = False
    for piece, effect in faith.working(s, "negate"):
        if effect.event is not None and matching.matches(s, effect.event, occasion, piece, piece.memory):
            s.table[s.table.index(piece)] = piece.with_status(PASSING)
            s.note("prevented", piece.owner, piece.card)
            found = True
    return found


def announce(s: GodsState, seat: int, numbers: Numbers) -> None:
    """An Entity is played when it is revealed. If its price can no longer be paid, it is spent."""
    place = numbers[0]
    piece = s.table[place]
    move, trial = s.setup.notation.place[piece.card], costs.on_trial(s)
    if piece.status != IN_PLAY:
        return
    if costs.can_go_on(trial, _prices(trial, _occasion(s, seat, move, place), place, NOTHING)):
        charge(s, seat, move, place)
    else:
        s.note("unpaid", seat, piece.card)
        steering.cancel(s, place)
