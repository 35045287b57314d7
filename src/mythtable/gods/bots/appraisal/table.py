"""What the table has still to give: triggers yet to fire, prevention, counters, the next round and known draws."""

from collections.abc import Callable
from math import fsum
from typing import Final

from mythtable.gods.bots.appraisal.cards import Context, Yield, of_ability, of_face
from mythtable.gods.bots.appraisal.likely import Reading, readings
from mythtable.gods.bots.appraisal.simple_effects import FAITH
from mythtable.gods.cards.card import Face
from mythtable.gods.cards.statements import ACTIVE, CONSTANT, INSTEAD, WHENEVER
from mythtable.gods.cards.terms import ACCESSORY, SPELL, Event
from mythtable.gods.rules import faith
from mythtable.gods.rules.events import allowances
from mythtable.gods.rules.piece import LASTING, NEXT_ROUND, Piece
from mythtable.gods.rules.queries import SEATS, is_live, places_of, seats_of
from mythtable.gods.rules.state import GodsState

_USUAL_HAND: Final = 4.0  # cards, of the rivals who could fire a trigger
_OWN_DOING: Final = 0.4  # of a trigger that its own player fires, the share that is left for later turns
_NEXT_DRAW: Final = 0.6  # the share of a known card's edge over the others that is worth having on top
_LAST_USE: Final = 0.25  # of an ability that a game allows only so often


class Dispute:
    """What the rest of a dispute is likely to bring each seat, beyond their hands. A set of seats is a bit mask."""

    def __init__(self, players: int) -> None:
        self.faith: Final = [0.0] * players
        self.followers: Final = [0.0] * players
        self.no_spells = 0
        self.no_accessories = 0
        self.warded = 0  # as good as shielded


class Outlook:
    """For the positions that can be reached from one. Of the secrets, it reads only what the seat has seen."""

    def __init__(self, root: GodsState, seat: int) -> None:
        self._root: Final = root
        self._seat: Final = seat
        self._yields: Final[dict[tuple[Reading, int, int], Yield]] = {}
        self._lasting: Final[dict[tuple[Face, int, int, int], Yield]] = {}
        self._means: Final[dict[int, float]] = {}

    def beyond_the_round(self, s: GodsState, kept: Callable[[int], float]) -> float:
        """To this seat, in Followers. `kept` is the worth of a card in the hand."""
        total, share = 0.0, -1 / (s.setup.players - 1)
        for piece in s.table:
            token = piece.token
            if token is not None and (
                piece.status == NEXT_ROUND
                or (piece.status == LASTING and token.until in ("both-rounds", "until-it-acts"))
            ):
                gain = self._of_token(piece)
                total += (FAITH * gain.faith + gain.followers) * (1.0 if piece.owner == self._seat else share)
        for holder, hand in enumerate(s.hands):
            if hand.traced is not None:
                total += self._known_draws(s, holder, kept) * (1.0 if holder == self._seat else share)
        return total - _LAST_USE * len([use for use in s.used_in_game if use[0] == self._seat])

    def _known_draws(self, s: GodsState, holder: int, kept: Callable[[int], float]) -> float:
        if holder not in self._means:
            deck = s.setup.full_decks[holder]
            self._means[holder] = fsum([kept(card) for card in deck]) / len(deck)
        traced, total, share = s.hands[holder].tracing(), 0.0, _NEXT_DRAW
        for slot in traced.top:
            if slot.seen >> self._seat & 1:
                total += share * (kept(slot.card) - self._means[holder])
            share *= 0.9
        return total

    def carried(self, s: GodsState) -> float:
        """The margin that lasting effects will give this seat if it enters the battle."""
        own = [piece for piece in s.table if piece.status == LASTING and piece.owner == self._seat]
        return fsum([self._of_token(piece).faith for piece in own])

    def _of_token(self, piece: Piece) -> Yield:
        key = (piece.face, piece.owner, piece.host, piece.memory.many)
        if key not in self._lasting:
            self._lasting[key] = of_face(piece.face, Context(self._root, piece))
        return self._lasting[key]

    def dispute(self, s: GodsState) -> Dispute:
        found = Dispute(s.setup.players)
        for place, piece in enumerate(s.table):
            face = piece.face
            waits = face.triggers or face.replacements or piece.counters
            if waits and is_live(s, piece) and not faith.is_silent(s, piece):
                for index, reading in enumerate(readings(face)):
                    if share := self._share_left(s, place, index, reading):
                        gain = self._of_ability(reading, piece)
                        found.faith[piece.owner] += share * gain.faith
                        found.followers[piece.owner] += share * gain.followers
        for piece, effect in faith.working(s, "prevent"):
            if effect.event is not None:
                self._prevent(s, piece, effect.event, found)
        return found

    def _of_ability(self, reading: Reading, piece: Piece) -> Yield:
        key = (reading, piece.owner, piece.host)
        if key not in self._yields:
            self._yields[key] = of_ability(reading, Context(self._root, piece))
        return self._yields[key]

    def _share_left(self, s: GodsState, place: int, index: int, reading: Reading) -> float:
        """How much of what the ability usually gives in a round is still to come."""
        piece = s.table[place]
        if reading.when == ACTIVE:
            return 0.5 * min(1.0, piece.counted("") / reading.counters) if reading.counters else 0.0
        if reading.when not in (WHENEVER, INSTEAD) or allowances.left(s, place, index) <= 0:
            return 0.0
        rivals = SEATS[0][s.battling & ~(1 << piece.owner)]
        fight = min(1.5, sum([len(s.hands[rival].cards) for rival in rivals]) / _USUAL_HAND)
        return fight if reading.provoked else _OWN_DOING * min(1.0, fight)

    def _prevent(self, s: GodsState, piece: Piece, event: Event, found: Dispute) -> None:
        seats = seats_of(s, event.who, piece, piece.memory)
        if event.on is not None:
            seats &= seats_of(s, event.on, piece, piece.memory)
        if event.which is not None:
            hosts = {s.table[place].host for place in places_of(s, event.which, piece, piece.memory)}
            seats &= sum([1 << host for host in hosts])
        if event.kind in ("choose", "lose-faith"):
            found.warded |= seats
        elif event.kind == "gain-faith":
            found.no_spells |= seats
        elif event.kind == "play" and not event.sort.tag:
            found.no_spells |= seats if event.sort.type in ("", SPELL) else 0
            found.no_accessories |= seats if event.sort.type in ("", ACCESSORY) else 0
        elif event.kind != "play":
            for reading in readings(piece.face):
                if reading.when == CONSTANT and len(reading.effects) == 1:
                    gain = self._of_ability(reading, piece)
                    found.faith[piece.owner] += gain.faith
                    found.followers[piece.owner] += gain.followers
