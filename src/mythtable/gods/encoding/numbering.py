"""A number for every move that the catalogue's cards allow. Players count clockwise from the one who moves."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Final

from mythtable.core.abilities.encoding import Layout, Part
from mythtable.core.errors import BadDeck
from mythtable.gods.cards.card import ACCESSORY, ENTITY, SPELL, Ability, Face
from mythtable.gods.encoding.catalogue import Catalogue, seating
from mythtable.gods.rules.moves import NOTHING, GodsMove
from mythtable.gods.rules.state import GodsState

MOST_ACTIONS: Final = 200_000
_PLAIN: Final = ("keep", "mulligan", "pray", "end", "accept", "decline", "pass")
_LISTED: Final = ("place", "equip", "cast", "use", "choose", "discard", "fetch")

# A move's kind and card, which use of the card it is, and the player and the Accessory that it is aimed at.
Use = tuple[bool, int, int]  # whether the card is worn, which copy, which ability
Key = tuple[str, int, Use | None, int, int]


class Numbering:
    def __init__(self, catalogue: Catalogue, players: int) -> None:
        self._catalogue = catalogue
        self._at_seats = [(later, NOTHING, f"+{later}") for later in range(players)]
        self._at_cards = [(NOTHING, number, name) for number, name in enumerate(catalogue.accessory_names)]
        found = list(islice(self._actions(), MOST_ACTIONS + 1))
        if len(found) > MOST_ACTIONS:
            raise BadDeck(
                f"These decks need more than {MOST_ACTIONS:,} actions. Each ability that chooses an Accessory needs "
                f"one for each of the {len(self._at_cards):,} copies that can be worn: use fewer of either."
            )
        found.sort(key=lambda action: (*_PLAIN, *_LISTED).index(action[0][0]))
        self._numbers = {key: number for number, (key, _) in enumerate(found)}
        self.labels = {kind: [label for key, label in found if key[0] == kind] for kind in _LISTED}
        self.layout = Layout(self.labels, [Part(kind) for kind in _PLAIN] + [Part(kind, (kind,)) for kind in _LISTED])

    def numbers(self, s: GodsState, moves: Sequence[GodsMove]) -> list[int]:
        seated = seating(self._catalogue, s.setup.decks, s.to_move)
        found = []
        for move in moves:
            use: Use | None = None
            if move.source != NOTHING:
                source = s.table[move.source]
                use = (source.role == ACCESSORY, 1 if source.role == ENTITY else source.copy, move.ability)
            seat = seated.rows[move.seat] if move.seat != NOTHING else NOTHING
            target = seated.accessory(s.table[move.target]) if move.target != NOTHING else NOTHING
            card = seated.cards[move.card] if move.card != NOTHING else NOTHING
            found.append(self._numbers[move.kind, card, use, seat, target])
        return found

    def _actions(self) -> Iterator[tuple[Key, str]]:
        for kind in _PLAIN:
            yield (kind, NOTHING, None, NOTHING, NOTHING), ""
        for seat, target, label in self._at_seats + self._at_cards:
            yield ("choose", NOTHING, None, seat, target), label
        for card in self._catalogue.own:
            printed, name = self._catalogue.cards[card], self._catalogue.card_names[card]
            face = printed.face
            for kind in ("discard", "fetch", "place") if printed.type == ENTITY else ("discard", "fetch"):
                yield (kind, card, None, NOTHING, NOTHING), name
            if printed.type == SPELL:
                for seat, target, aim in self._aims(face.abilities[face.on_play[0]] if face.on_play else None):
                    yield ("cast", card, None, seat, target), name + aim
            if printed.type != ACCESSORY:
                # A player has one Entity at a time, so its copies need not be told apart.
                yield from self._uses(card, face, False, 1 if printed.type == ENTITY else printed.copies)
            if printed.worn is not None:
                for seat, target, wearer in self._at_seats:
                    yield ("equip", card, None, seat, target), f"{name} on {wearer}"
                yield from self._uses(card, printed.worn, True, printed.copies)

    def _uses(self, card: int, face: Face, worn: bool, copies: int) -> Iterator[tuple[Key, str]]:
        role = " worn" if worn and self._catalogue.cards[card].type == ENTITY else ""
        for copy in range(1, copies + 1):
            for number, ability in enumerate(face.actives, 1):
                name = self._catalogue.copy_name(card, copy) + role + (f" ({number})" if len(face.actives) > 1 else "")
                for seat, target, aim in self._aims(face.abilities[ability]):
                    yield ("use", card, (worn, copy, ability), seat, target), name + aim

    def _aims(self, ability: Ability | None) -> list[tuple[int, int, str]]:
        """All that `plays.aims` can give for this ability."""
        verb = ability.program[0].verb if ability is not None and ability.needs else ""
        if verb not in ("choose", "choose-card"):
            return [(NOTHING, NOTHING, "")]
        aims = self._at_seats if verb == "choose" else self._at_cards
        return [(seat, target, f" on {label}") for seat, target, label in aims]
