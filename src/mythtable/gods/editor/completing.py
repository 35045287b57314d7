"""From a sketch to a state. Unknown cards are dealt from what is left of each deck."""

from collections.abc import Iterator
from typing import Final

from mythtable.core.abilities.editor import Completion, seat_faults
from mythtable.core.io.json_fields import LARGEST_NUMBER, Field
from mythtable.core.luck import Luck
from mythtable.core.messages import tr, trn
from mythtable.core.options import check_options
from mythtable.core.words import quote
from mythtable.gods.cards import deck
from mythtable.gods.cards.card import BLANK, Card
from mythtable.gods.cards.deck import MOST_CARDS, Deck
from mythtable.gods.cards.own_words import name_of
from mythtable.gods.cards.terms import ACCESSORY, ENTITY, SPELL, CardType
from mythtable.gods.editor.sketching import MARKS, MOST_SEATS, STATUSES, use_name
from mythtable.gods.rules import flow
from mythtable.gods.rules.audit import audit
from mythtable.gods.rules.battlefield import piece_of
from mythtable.gods.rules.events import allowances
from mythtable.gods.rules.hand import NO_GLIMPSE, Glimpse, Hand, less
from mythtable.gods.rules.piece import GONE, HIDDEN, IN_PLAY, Piece
from mythtable.gods.rules.queries import SEATS
from mythtable.gods.rules.setup import BUILT_IN, OPTIONS, PLAYER_COUNTS, TITLE, GodsSetup
from mythtable.gods.rules.state import BATTLE, INITIAL, PHASES, GodsState

TURN_PHASES: Final = (PHASES[INITIAL], PHASES[BATTLE])
MOST_ON_THE_TABLE: Final = 100  # cards in any one field


def setup_of(sketch: Field) -> GodsSetup:
    given = sketch["options"]
    count = given["players"].number(PLAYER_COUNTS[0], MOST_SEATS)
    decks = [_deck(one) for one in given["decks"].items(MOST_SEATS, MOST_SEATS)[:count]]
    return GodsSetup(check_options(TITLE, OPTIONS, given.mapping() | {"decks": None, "first": None}), decks)


def _deck(field: Field) -> Deck:
    """Never a file's name, since the sketch comes from a browser."""
    return deck.from_data(field) if isinstance(field.value, dict) else deck.built_in(BUILT_IN[field.index_in(BUILT_IN)])


def can_be(card: Card, role: CardType) -> bool:
    return card.type == role or (role == ACCESSORY and card.type == ENTITY and card.worn is not None)


def complete(sketch: Field, luck: Luck) -> Completion:
    setup = setup_of(sketch)
    viewer = sketch["seat"].seat_or_none(MOST_SEATS)
    first, turn = sketch["first"].seat(MOST_SEATS), sketch["turn"].seat(MOST_SEATS)
    done = Completion(faults=seat_faults(setup.players, viewer, first, turn))
    if done.faults:
        return done
    s = flow.PlayableState(setup, [Hand([], [], HIDDEN, ()) for _ in range(setup.players)])
    s.round, s.first, s.turn = sketch["round"].number(1), first, turn
    s.phase = PHASES.index(TURN_PHASES[sketch["phase"].index_in(TURN_PHASES)])
    s.island, s.graveyard = sketch["island"].number(), sketch["graveyard"].number()
    s.acted = sketch["acted"].flag()
    s.quiet_turns = sketch["quiet_turns"].number(0, MOST_SEATS) if s.phase == BATTLE else 0
    fields = sketch["players"].items(MOST_SEATS, MOST_SEATS)
    players = [_Player(s, seat, fields[seat], done) for seat in SEATS[first][(1 << setup.players) - 1]]
    for player in players:
        player.place_entity()
    for player in players:
        player.play_cards()
        player.deal(viewer, luck)
    if s.phase == BATTLE and s.battling.bit_count() == 1:
        s.victor = s.battling.bit_length() - 1
    done.faults += _round_faults(s)
    done.faults = list(dict.fromkeys(done.faults or audit(s)))  # which would tell the same faults less clearly
    if not done.faults:
        flow.settle(s)
        done.state = s
    return done


def _round_faults(s: GodsState) -> Iterator[str]:
    if s.round > s.setup.max_rounds:
        yield tr("This game ends after round {round}.", round=s.setup.max_rounds)
    if s.battling and s.quiet_turns >= s.battling.bit_count():
        yield tr("The battle is a tie as soon as everybody in it has had a turn in which nothing happened.")


class _Player:
    """Puts one player's part of the sketch into the state."""

    def __init__(self, s: GodsState, seat: int, field: Field, done: Completion) -> None:
        self._s, self._seat, self._field, self._done = s, seat, field, done
        self._who = s.setup.seat_names[seat]
        self._numbers = {s.setup.cards[card].name: card for card in s.setup.full_decks[seat]}
        self._status = STATUSES[field["status"].index_in(STATUSES)]
        marks = [MARKS[mark.index_in(MARKS)] for mark in field["marks"].items(0, len(MARKS))]
        for name in marks if self._status == "waiting" else [*marks, self._status]:
            setattr(s, name, getattr(s, name) | 1 << seat)
        s.reserves[seat] = field["reserve"].number()
        s.modifiers[seat] = field["modifier"].number(-LARGEST_NUMBER)

    def _refuse(self, fault: str) -> None:
        self._done.faults.append(fault)

    def _cards(self, field: Field, role: CardType | None = None, most: int = MOST_ON_THE_TABLE) -> list[int]:
        """The names are kept when a seat's deck is changed, so they may not be of this one."""
        found = []
        for name in (item.text() for item in field.items(0, most)):
            if name not in self._numbers:
                self._refuse(tr("The deck of {who} has no card {card}.", who=self._who, card=quote(name)))
            elif role and not can_be(self._s.setup.cards[self._numbers[name]], role):
                self._refuse(tr("{who} cannot have played {card} in that way.", who=self._who, card=quote(name)))
            else:
                found.append(self._numbers[name])
        return found

    def place_entity(self) -> None:
        s, seat, named = self._s, self._seat, self._field["entity"]
        cards = [] if named.value is None else self._cards(Field([named.value], named.path), ENTITY)
        if self._status == "waiting" and s.phase == BATTLE:
            self._refuse(tr("In the Battle Phase, {who} must be praying, in the battle or defeated.", who=self._who))
        elif self._status == "battling" and s.phase == INITIAL:
            s.hands[seat].face_down = cards[0] if cards else HIDDEN
            s.entities[seat] = s.lay(Piece(HIDDEN, seat, ENTITY, seat, BLANK))
        elif self._status == "battling" and named.value is None:
            self._refuse(tr("Entities lie face up in the Battle Phase, so choose that of {who}.", who=self._who))
        elif cards and self._status in ("battling", "defeated"):
            s.entities[seat] = s.lay(piece_of(s, cards[0], ENTITY, seat))
        elif cards:
            self._refuse(tr("{who} has not entered the battle, and so has no cards on the table.", who=self._who))

    def play_cards(self) -> None:
        s, seat, field, before = self._s, self._seat, self._field, len(self._s.table)
        for host, worn in enumerate(field["accessories"].items(MOST_SEATS, MOST_SEATS)[: s.setup.players]):
            cards = self._cards(worn, ACCESSORY)
            if cards and not (s.battling | s.defeated) >> host & 1:
                facts = {"who": self._who, "host": s.setup.seat_names[host]}
                self._refuse(tr("An Accessory of {who} is on {host}, who has no Entity to wear it.", **facts))
            for card in cards:
                s.lay(piece_of(s, card, ACCESSORY, host))
        for card in self._cards(field["spells"], SPELL):
            if s.phase == INITIAL and not s.setup.cards[card].blind:
                self._refuse(tr("{card} cannot be cast before the Battle Phase.", card=name_of(s.setup.cards[card])))
            s.lay(piece_of(s, card, SPELL, seat))
        for card in self._cards(field["gone"]):
            s.lay(piece_of(s, card, s.setup.cards[card].type, seat).with_status(GONE))
        if len(s.table) > before and self._status in ("waiting", "praying"):
            self._refuse(tr("{who} has not entered the battle, and so has no cards on the table.", who=self._who))
        for use in field["used"].items(0, MOST_ON_THE_TABLE):
            self._use(use.text())

    def _use(self, name: str) -> None:
        s = self._s
        for place, piece in enumerate(s.table):
            for ability in piece.face.actives if piece.owner == self._seat and piece.status == IN_PLAY else ():
                if use_name(s.setup, piece, ability) == name and allowances.left(s, place, ability) > 0:
                    allowances.use(s, place, ability)
                    return
        facts = {"who": self._who, "card": quote(name.partition(" ")[2])}
        self._refuse(tr("{who} has used {card}, which is not in play or cannot be used so often.", **facts))

    def deal(self, viewer: int, luck: Luck) -> None:
        s, seat, field, hand = self._s, self._seat, self._field, self._s.hands[self._seat]
        returned = self._cards(field["returned"])
        held = sorted(self._cards(field["hand"], most=MOST_CARDS) + returned)
        discards = self._cards(field["discards"], most=MOST_CARDS)
        placed = (hand.face_down,) if hand.face_down != HIDDEN else ()
        on_table = [piece.card for piece in s.table if piece.owner == seat]
        pool = luck.shuffled(less(list(s.setup.full_decks[seat]), (*held, *discards, *placed, *on_table)))
        if HIDDEN in on_table and not placed:
            self._deal_face_down(pool, luck)
        in_hand, discarded = (field[name].number(0, MOST_CARDS) for name in ("unknown_hand", "unknown_discards"))
        if in_hand + discarded > len(pool):
            facts = {"who": self._who, "unknown": in_hand + discarded, "left": len(pool)}
            self._refuse(tr("{who} has {unknown} unknown cards, and the deck has only {left} left.", **facts))
        elif count := in_hand + discarded:
            self._done.unknown.append(trn("{count} card of {who}", "{count} cards of {who}", count, who=self._who))
        hand.cards, hand.deck = sorted(held + pool[:in_hand]), sorted(pool[in_hand + discarded :])
        s.discards[seat] = (*pool[in_hand : in_hand + discarded], *discards)
        s.returned += tuple(returned)
        if viewer not in (-1, seat):
            seen = Glimpse(tuple(sorted((*held, *placed))), tuple(held) if HIDDEN in on_table else (), placed)
            hand.remember([seen if observer == viewer else NO_GLIMPSE for observer in range(s.setup.players + 1)])

    def _deal_face_down(self, pool: list[int], luck: Luck) -> None:
        entities = [card for card in pool if self._s.setup.cards[card].type == ENTITY]
        if not entities:
            self._refuse(tr("{who} has no Entity left that could lie face down.", who=self._who))
            return
        self._s.hands[self._seat].face_down = entities[0]
        pool.remove(entities[0])
        pool[:] = luck.shuffled(pool)  # or its first cards would lack an Entity
        self._done.unknown.append(tr("the Entity of {who}", who=self._who))
