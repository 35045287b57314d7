"""Battle of the Gods as numbers."""

from __future__ import annotations

from array import array
from collections.abc import Sequence
from typing import cast

from mythtable.core.abilities.encoding import Encoding, Layout
from mythtable.core.game_type import GameType
from mythtable.core.io.json_fields import Data
from mythtable.core.luck import Luck
from mythtable.core.move import Move
from mythtable.core.words import fold
from mythtable.gods.cards.deck import built_in
from mythtable.gods.encoding import observation, retracing
from mythtable.gods.encoding.catalogue import Catalogue
from mythtable.gods.encoding.numbering import Numbering
from mythtable.gods.knowledge import GodsKnowledge
from mythtable.gods.rules.moves import ROLLS, GodsMove
from mythtable.gods.rules.setup import BUILT_IN, deal_setup
from mythtable.gods.rules.state import INITIAL, GodsState


class GodsEncoding(Encoding):
    def __init__(self, rules: GameType[GodsState], options: Data) -> None:
        setup = deal_setup(options, Luck.from_seed(0))
        given = options["decks"] or ["random"] * setup.players
        names = [fold(deck) if isinstance(deck, str) else "" for deck in given]
        wanted = [
            name if name in (*BUILT_IN, "random") else deck.to_dict()
            for name, deck in zip(names, setup.decks, strict=True)
        ]
        self._rules = rules
        self._spare = [name for name in BUILT_IN if name not in names and "random" in names]
        named = [deck for name, deck in zip(names, setup.decks, strict=True) if name != "random"]
        # Sorted, so that the numbers stay the same when the decks change seats.
        decks = sorted(named + [built_in(name) for name in self._spare], key=lambda deck: deck.name)
        self._catalogue = Catalogue(decks)
        self._numbering = Numbering(self._catalogue, setup.players)
        labels = observation.labels_for(self._catalogue, setup.players)
        super().__init__(
            options | {"players": setup.players, "decks": wanted},
            {**labels, **self._numbering.labels},
            self._numbering.layout,
            Layout(labels, observation.parts_for(self._catalogue)),
            max(len(ROLLS), len(self._catalogue.cards)),
        )

    def numbers(self, state: GodsState, moves: Sequence[Move]) -> list[int]:
        own = cast("Sequence[GodsMove]", moves)
        if state.is_chance:
            return [lot.seat if lot.kind == "first" else lot.card for lot in own]
        return self._numbering.numbers(state, own)

    def table(self, knowledge: GodsKnowledge) -> GodsState:
        return knowledge.table

    def observe(self, knowledge: GodsKnowledge) -> array[float]:
        return observation.observe(self.observation, self._catalogue, knowledge)

    def deal_lots(self, lots: Sequence[int]) -> dict[int, str]:
        if len(lots) == self.options["decks"].count("random"):
            return {}
        return {lot: f"deck {name}" for lot, name in enumerate(BUILT_IN) if name in self._spare and lot not in lots}

    def deal(self, lots: Sequence[int]) -> GodsState:
        dealt = iter(lots)
        decks = [BUILT_IN[next(dealt)] if deck == "random" else deck for deck in self.options["decks"]]
        return self._rules.deal(self.options | {"decks": decks}, Luck.from_seed(0))

    def is_hidden(self, state: GodsState, move: Move) -> bool:
        return move.kind == "draw" or (move.kind == "place" and state.phase == INITIAL)

    def retrace(self, start: GodsState, steps: Sequence[Move], knowledge: GodsKnowledge, luck: Luck) -> dict[int, Move]:
        return retracing.retrace(start, steps, knowledge, luck)
