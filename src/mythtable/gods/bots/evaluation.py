"""What a position is worth to one player, counted in Followers."""

from math import fsum, sqrt
from typing import Final

from mythtable.gods.bots.appraisal.cards import (
    Context,
    as_support,
    changes_faith,
    deck_averages,
    guards,
    harm,
    of_ability,
    of_face,
)
from mythtable.gods.bots.appraisal.likely import Reading, readings
from mythtable.gods.bots.appraisal.table import Dispute, Outlook
from mythtable.gods.cards.card import Face
from mythtable.gods.cards.statements import AFTER_THE_BATTLE, ROUND_END, VICTORY
from mythtable.gods.cards.terms import ENTITY
from mythtable.gods.cards.verbs import CARD
from mythtable.gods.rules import faith
from mythtable.gods.rules.hand import less
from mythtable.gods.rules.phases import HAND_LIMIT, PRAYER_DRAW
from mythtable.gods.rules.piece import COPY, IN_PLAY, LASTING, Piece
from mythtable.gods.rules.queries import SEATS, is_live
from mythtable.gods.rules.state import BATTLE, FINAL, GodsState

_WON: Final = 100.0
_GOAL: Final = 8.0  # reaching the goal, beyond the Followers that it takes
_RIVAL_CARD: Final = 0.2  # a card in every opponent's hand
_FULL_HAND: Final = 0.95  # each further card in a hand is worth this much of the one before
# Who wins a dispute, as advantages for `_odds`.
_LEAD: Final = 0.6  # a point of Faith on the table
_RESERVE: Final = 0.22  # a point still in a hand
_SPENT_SHARE: Final = 0.6  # the share of this player's own hand that they would go on to spend
_TRIGGERED: Final = 1.5  # a point that triggers will give for nothing, against one in a hand
_AHEAD: Final = 0.8
_LEVEL: Final = -0.2
_CONTEST: Final = 0.45  # a point expected before the reveal
_UPKEEP: Final = 1.2  # what a dispute in doubt will cost in further cards
_MOST_MOURNED: Final = 5
# The most that a card is kept for. One round seldom has a use for more, so a mightier card would be kept for ever.
_MOST_SUPPORT: Final = 8.0
_MOST_STRENGTH: Final = 10.0
_MOST_FOLLOWERS: Final = 1.5
_NOTABLE: Final = 0.2  # a share of a card's worth that the search misses if it stops at playing the card


def _odds(advantage: float) -> float:
    """An S-curve of plain arithmetic, which unlike `exp` is the same on every machine."""
    return 0.5 + 0.5 * advantage / sqrt(advantage * advantage + 3)


def _total(values: list[float]) -> float:
    """As `fsum`, whose call is slow and makes no difference to two numbers."""
    return values[0] + values[1] if len(values) == 2 else values[0] if len(values) == 1 else fsum(values)


class _Appraisal:
    def __init__(self, worth: float, faith: float, is_entity: bool) -> None:
        self.worth: Final = worth  # of keeping the card for a later round
        self.faith: Final = faith  # that it gives when played after an Entity
        self.is_entity: Final = is_entity


class _Due:
    """An ability on the table that acts after the battle."""

    def __init__(self, piece: Piece, reading: Reading, worth: float, killed: int) -> None:
        self.host: Final = piece.host
        self.always: Final = reading.when == ROUND_END
        self.on_victory: Final = reading.when == VICTORY
        events = reading.ability.events
        self.awaits_result: Final = bool(events) and events[0].kind in ("victor", "defeated")
        self.worth: Final = worth  # to the player who judges
        self.killed: Final = killed  # of the Followers that another player has won


class Evaluator:
    """Judges the positions that one seat can reach within a turn. It reads no hand but that seat's."""

    def __init__(self, s: GodsState, seat: int) -> None:
        self.seat = seat
        self._root = s
        self._appraisals: list[_Appraisal | None] = [None] * len(s.setup.cards)
        self._dues: dict[tuple[Face, int, int, int, str], list[_Due]] = {}
        self._averages = [deck_averages(deck) for deck in s.setup.decks]
        # A shield or a silence beside a change of Faith is played for that. Alone, it has to be weighed itself.
        self._guards = guards(s.setup.decks[seat])
        self._outlook = Outlook(s, seat) if s.setup.eventful else None
        goal = s.setup.goal
        self._progress = [count + 0.4 * count * count / goal for count in range(goal)] + [1.4 * goal + _GOAL]

    def _context(self, card: int) -> Context:
        printed, owner = self._root.setup.cards[card], self._root.setup.owners[card]
        return Context(self._root, Piece(card, owner, printed.type, owner, printed.face))

    def _appraised(self, card: int) -> _Appraisal:
        found = self._appraisals[card]
        if found is None:
            printed, context = self._root.setup.cards[card], self._context(card)
            support = as_support(printed, context)
            worth = 0.35 + 0.25 * min(support.faith, _MOST_SUPPORT)
            worth = CARD * worth + 0.55 * min(support.followers, _MOST_FOLLOWERS)
            if printed.type == ENTITY:
                entity = of_face(printed.face, context)
                strength, followers = min(entity.faith, _MOST_STRENGTH), min(entity.followers, _MOST_FOLLOWERS)
                worth = max(worth, CARD * (0.3 + 0.15 * strength) + 0.3 * followers)
            worth = max(0.0, worth)  # a card need not be played
            found = self._appraisals[card] = _Appraisal(worth, support.faith, printed.type == ENTITY)
        return found

    def card(self, card: int) -> float:
        """What it is worth to keep a card for a later round."""
        return self._appraised(card).worth

    def is_played_for_its_actives(self, card: int) -> bool:
        """Whether it does nothing to Faith until it is used, or owes much of its worth to being used."""
        printed = self._root.setup.cards[card]
        face = printed.worn or printed.face
        if not face.actives:
            return False
        worth = 0.0
        for index in face.actives:
            gain, uses = of_ability(readings(face)[index], self._context(card)), face.abilities[index].cost.uses
            worth += uses * max(0.0, 0.25 * CARD * gain.faith + 0.55 * gain.followers)
        return worth > _NOTABLE or not changes_faith(face)

    def hand(self, cards: list[int]) -> float:
        ranked: list[_Appraisal] = []  # sorted by insertion, which compiled is far quicker than `sorted`
        entities = 0
        for card in cards:
            one, place = self._appraised(card), len(ranked)
            ranked.append(one)
            while place and ranked[place - 1].worth > one.worth:
                ranked[place] = ranked[place - 1]
                place -= 1
            ranked[place] = one
            entities += int(one.is_entity)
        total = 0.0
        for place in range(max(0, len(ranked) - HAND_LIMIT), len(ranked)):
            total = ranked[place].worth + _FULL_HAND * total
        return total + CARD * (1.1 if entities > 1 else 0.8 if entities else 0.0)

    def _faith_in(self, cards: list[int]) -> float:
        return _total([self._appraised(card).faith for card in cards])

    def _standing(self, s: GodsState, taker: int) -> float:
        """The race for Followers, once this seat (or -1) has taken those on the Island."""
        goal, total = s.setup.goal, 0.0
        for seat, reserve in enumerate(s.reserves):
            progress = self._progress[min(goal, reserve + (s.island if seat == taker else 0))]
            total += progress if seat == self.seat else -progress / (s.setup.players - 1)
        return total

    def _backing(self, s: GodsState, seat: int) -> float:
        """The Faith that a player could still bring from their hand."""
        cards = s.hands[seat].cards
        return self._faith_in(cards) if seat == self.seat else len(cards) * self._averages[seat][1]

    def worth(self, s: GodsState) -> tuple[float, float]:
        """The position if the turn ended here; and the same if a player who trails could stay in."""
        seat = self.seat
        if s.over:
            return (_WON, _WON) if seat in s.winners else (-_WON, -_WON)
        others = sum(len(hand.cards) for hand in s.hands) - len(s.hands[seat].cards)
        held = self.hand(s.hands[seat].cards) - _RIVAL_CARD * others / (s.setup.players - 1)
        held += self._averages[seat][2] * min(s.graveyard, _MOST_MOURNED)
        outlook = self._outlook
        if outlook is not None:
            held += outlook.beyond_the_round(s, self.card)
        rivals, dues = SEATS[0][s.battling & ~(1 << seat)], self._dues_on(s)
        if s.victor >= 0 or s.phase == FINAL or not s.battling:
            worth = held + self._outcome(s, dues, s.victor)
            return worth, worth
        faiths, losses, strengths = faith.faiths(s), [], 0
        for rival in rivals:
            strength = 1 + faiths[rival] + len(s.hands[rival].cards)
            losses.append(strength * self._outcome(s, dues, rival))
            strengths += strength
        lost = held + (_total(losses) / strengths if rivals else self._outcome(s, dues, seat))
        if not s.battling >> seat & 1:
            return lost, lost
        dispute = None if outlook is None else outlook.dispute(s)
        wins = self._chance_to_win(s, rivals, faiths, dispute) if s.phase == BATTLE else 1 / (1 + len(rivals))
        hoped = lost + wins * (held + self._outcome(s, dues, seat) - lost) - _UPKEEP * wins * (1 - wins)
        if dispute is not None:
            own = dispute.followers[seat]
            hoped += own - (fsum(dispute.followers) - own) / (s.setup.players - 1)
        trails = s.phase == BATTLE and any(theirs > faiths[seat] for theirs in faiths)
        return (lost if trails else hoped), hoped

    def can_catch_up(self, s: GodsState) -> bool:
        """Whether this player's cards and Active abilities might make up what they trail by."""
        if s.phase != BATTLE or s.over or not s.battling >> self.seat & 1:
            return True
        actives = any(piece.owner == self.seat and piece.face.actives for piece in s.table)
        return actives or faith.margin(s, self.seat) + 1.5 * self._backing(s, self.seat) >= 0

    def _chance_to_win(
        self, s: GodsState, rivals: tuple[int, ...], faiths: list[int], dispute: Dispute | None
    ) -> float:
        barred = faith.forbidden_spells(s), faith.forbidden_accessories(s)
        if dispute is not None:
            barred = barred[0] | dispute.no_spells, barred[1] | dispute.no_accessories
        chance, backing = 1.0, _SPENT_SHARE * self._usable(s, self.seat, barred)
        for rival in rivals:
            lead = faiths[self.seat] - faiths[rival]
            entity = s.table[s.entities[rival]].face
            if lead <= 0 or s.hands[rival].cards or entity.actives or entity.triggers:
                theirs = self._usable(s, rival, barred)
                if dispute is not None:
                    theirs = self._threat(s, rival, theirs, dispute.warded)
                    theirs += _TRIGGERED * (dispute.faith[rival] - dispute.faith[self.seat])
                elif self._guards:
                    theirs = self._threat(s, rival, theirs, 0)
                chance *= _odds(_LEAD * lead + _RESERVE * (backing - theirs) + (_AHEAD if lead > 0 else _LEVEL))
        return chance

    def _usable(self, s: GodsState, seat: int, barred: tuple[int, int]) -> float:
        return self._backing(s, seat) * (1 - ((barred[0] >> seat & 1) + (barred[1] >> seat & 1)) / 2)

    def _threat(self, s: GodsState, rival: int, backing: float, warded: int) -> float:
        """A rival's backing, less what a shield keeps off, and with the Active abilities that no silence stops."""
        if (faith.shielded(s) | warded) >> self.seat & 1:
            backing *= 1 - harm(s.setup.decks[rival])
        place = s.entities[rival]
        entity = s.table[place]
        for index in entity.face.actives if not faith.is_silent(s, entity) else ():
            uses = entity.face.abilities[index].cost.uses - s.used.count((place, index))
            backing += max(0, uses) * max(0.0, of_ability(readings(entity.face)[index], None).faith)
        return backing

    def _outcome(self, s: GodsState, dues: list[_Due], victor: int) -> float:
        """The race once this seat (or -1) has won the round, with what the cards do then."""
        total = self._standing(s, victor)
        for due in dues:
            if due.always or due.on_victory == (due.host == victor):
                total += due.worth + self._denied(s, due.killed, victor)
        return total

    def _denied(self, s: GodsState, killed: int, victor: int) -> float:
        """What is gained by killing the Followers that another player has won."""
        if not killed or victor in (-1, self.seat):
            return 0.0
        goal, reserve = s.setup.goal, s.reserves[victor]
        won, left = min(goal, reserve + s.island), min(goal, reserve + max(0, s.island - killed))
        return (self._progress[won] - self._progress[left]) / (s.setup.players - 1)

    def _dues_on(self, s: GodsState) -> list[_Due]:
        """This player's own, and those of Entities that they might silence."""
        dues: list[_Due] = []
        for piece in s.table if s.phase == BATTLE else []:
            face = piece.face
            if not (face.final or face.triggers or face.replacements) or piece.status not in (IN_PLAY, LASTING, COPY):
                continue
            if piece.owner == self.seat or (self._guards and piece.role == ENTITY and not faith.is_silent(s, piece)):
                for due in self._dues_of(piece):
                    if not due.awaits_result or (s.victor < 0 and is_live(s, piece)):  # or it has fired, or never will
                        dues.append(due)
        return dues

    def _dues_of(self, piece: Piece) -> list[_Due]:
        key = (piece.face, piece.card, piece.host, piece.owner, piece.role)
        found = self._dues.get(key)
        if found is None:
            found = self._dues[key] = [
                self._due(piece, reading) for reading in readings(piece.face) if reading.when in AFTER_THE_BATTLE
            ]
        return found

    def _due(self, piece: Piece, reading: Reading) -> _Due:
        # A card that comes back is worth a little less than one that was never played.
        worth = of_ability(reading, Context(self._root, piece, 0.9 * self.card(piece.card))).followers
        if piece.owner != self.seat:
            return _Due(piece, reading, -worth / (self._root.setup.players - 1), 0)
        killed = sum([effect.amount for effect in reading.ability.program if effect.verb == "kill-on-island"])
        return _Due(piece, reading, worth, 0 if piece.role == ENTITY else killed)

    def of_prayer(self, s: GodsState) -> float:
        hand = s.hands[self.seat]
        drawn = [hand.deck[n * len(hand.deck) // PRAYER_DRAW] for n in range(PRAYER_DRAW)] if hand.deck else []
        drawn = drawn if len(hand.deck) >= PRAYER_DRAW else [*hand.deck, *s.discards[self.seat]][:PRAYER_DRAW]
        gain = self.hand(hand.cards + drawn) - self.hand(hand.cards)
        return gain + self._unopposed(s)

    def _entrants(self, s: GodsState) -> list[tuple[int, float]]:
        """Each opponent who may be in this battle, and how likely that is."""
        undecided = SEATS[0][(1 << s.setup.players) - 1 & ~(s.battling | s.praying | 1 << self.seat)]
        waiting = [(seat, min(0.85, 0.14 * len(s.hands[seat].cards))) for seat in undecided]
        return [(seat, 1.0) for seat in SEATS[0][s.battling]] + waiting

    def _unopposed(self, s: GodsState) -> float:
        """The race if this player does not win the round."""
        entrants = self._entrants(s)
        weight = fsum(likelihood for _, likelihood in entrants)
        if not weight:
            return self._standing(s, -1)
        return fsum(likelihood * self._standing(s, seat) for seat, likelihood in entrants) / weight

    def of_battle(self, s: GodsState, entity: int) -> float:
        """Entering the battle with this Entity, on the same scale as `of_prayer`."""
        seat, cards = self.seat, s.hands[self.seat].cards
        face, context = s.setup.cards[entity].face, self._context(entity)
        rest = less(cards, (entity,))
        power = of_face(face, context).faith + 0.6 * self._faith_in(rest)
        if self._outlook is not None:
            power += self._outlook.carried(s)
        wins = alone = 1.0
        for rival, likelihood in self._entrants(s):
            theirs = self._averages[rival][0] + 0.6 * self._backing(s, rival)
            wins *= 1 - likelihood * (1 - _odds(_CONTEST * (power - theirs)))
            alone *= 1 - likelihood
        spent = self.hand(cards) - self.hand(rest) + 1.5 * CARD * (wins - alone)
        race = wins * self._standing(s, seat) + (1 - wins) * self._unopposed(s)
        return race + of_face(face, context, wins).followers - spent
