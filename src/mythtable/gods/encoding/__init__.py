"""Battle of the Gods as numbers."""

from __future__ import annotations

from collections.abc import Sequence

from mythtable.core.abilities.encoding import Encoding, Layout
from mythtable.core.game_type import GameType
from mythtable.core.io.json_fields import Data
from mythtable.core.luck import Luck
from mythtable.core.move import Move
from mythtable.core.words import fold
from mythtable.gods.cards.deck import built_in
from mythtable.gods.encoding import effects, labels, retracing, revising
from mythtable.gods.encoding.catalogue import Catalogue, seating
from mythtable.gods.encoding.numbering import Numbering
from mythtable.gods.encoding.observation import GodsObserver
from mythtable.gods.knowledge import GodsKnowledge
from mythtable.gods.rules.events.tokens import MOST_TOKENS
from mythtable.gods.rules.flow import opening_state
from mythtable.gods.rules.moves import ROLLS, GodsMove
from mythtable.gods.rules.setup import BUILT_IN, GodsSetup, deal_setup
from mythtable.gods.rules.state import INITIAL, GodsState


class GodsEncoding(Encoding):
    told_by_events = frozenset({"pick"})

    def __init__(self, rules: GameType[GodsState], options: Data) -> None:
        setup = deal_setup(options, Luck.from_seed(0))
        given = options["decks"] or ["random"] * setup.players
        names = [fold(deck) if isinstance(deck, str) else "" for deck in given]
        wanted = [
            name if name in (*BUILT_IN, "random") else deck.to_dict()
            for name, deck in zip(names, setup.decks, strict=True)
        ]
        self._rules = rules
        self._unnamed = [name for name in BUILT_IN if name not in names]
        self._spare = self._unnamed if "random" in names else []
        self._named = [None if name == "random" else deck for name, deck in zip(names, setup.decks, strict=True)]
        named = [deck for deck in self._named if deck is not None]
        # Sorted, so that the numbers stay the same when the decks change seats.
        decks = sorted(named + [built_in(name) for name in self._spare], key=lambda deck: deck.name)
        self._catalogue = Catalogue(decks)
        self._numbering = Numbering(self._catalogue, setup.players)
        axes, parts = labels.labels_for(self._catalogue, setup.players), labels.parts_for(self._catalogue)
        lots = max(len(ROLLS), len(self._catalogue.cards))
        if self._catalogue.eventful:
            axes |= effects.labels_for(self._catalogue)
            parts += effects.parts_for(self._catalogue)
            # Chance may choose a place on the table, where each player can also have a token for each card.
            lots = MOST_TOKENS + (setup.players + 1) * len(self._catalogue.pieces)
        super().__init__(
            options | {"players": setup.players, "decks": wanted},
            {**axes, **self._numbering.labels},
            self._numbering.layout,
            Layout(axes, parts),
            lots,
        )

    def start(self, rules: GameType[GodsState], luck: Luck) -> GodsState:
        """As `deal_setup`, which would read the users' own decks anew."""
        spare = luck.shuffled(self._unnamed)
        return opening_state(GodsSetup(self.options, [deck or built_in(spare.pop()) for deck in self._named]))

    def observer(self, state: GodsState, seat: int | None) -> GodsObserver:
        seated = seating(self._catalogue, state.setup.decks, seat or 0)  # a spectator's rows start at seat 0
        return GodsObserver(self.observation, self._numbering, seated, seat)

    def lot(self, outcome: GodsMove) -> int:
        return max(outcome.card, outcome.seat, outcome.target, outcome.number)  # it has one of them

    def table(self, knowledge: GodsKnowledge) -> GodsState:
        return knowledge.table

    def deal_lots(self, lots: Sequence[int]) -> dict[int, str]:
        if len(lots) == self.options["decks"].count("random"):
            return {}
        return {lot: f"deck {name}" for lot, name in enumerate(BUILT_IN) if name in self._spare and lot not in lots}

    def deal(self, lots: Sequence[int]) -> GodsState:
        dealt = iter(lots)
        decks = [BUILT_IN[next(dealt)] if deck == "random" else deck for deck in self.options["decks"]]
        return self._rules.deal(self.options | {"decks": decks}, Luck.from_seed(0))

    def is_hidden(self, state: GodsState, move: Move) -> bool:
        return move.kind in ("draw", "pick") or (move.kind == "place" and state.phase == INITIAL)

    def retrace(self, start: GodsState, steps: Sequence[Move], knowledge: GodsKnowledge, luck: Luck) -> dict[int, Move]:
        if start.setup.eventful:
            return revising.revise(start, steps, knowledge.seat, self.is_hidden, luck)
        return retracing.retrace(start, steps, knowledge, luck)
