"""A number for every move that the catalogue's cards allow. Players count clockwise from the one who moves."""

from collections.abc import Iterator
from itertools import islice
from typing import Final

from mythtable.core.abilities.encoding import Layout, Part
from mythtable.core.errors import BadDeck
from mythtable.gods.cards.card import Ability, Face
from mythtable.gods.cards.statements import Effect
from mythtable.gods.cards.terms import ACCESSORY, ENTITY, SPELL
from mythtable.gods.encoding.catalogue import Catalogue, Seating, usable_tokens
from mythtable.gods.rules.abilities.costs import option_starts
from mythtable.gods.rules.events.tokens import MOST_TOKENS
from mythtable.gods.rules.moves import NOTHING, NUMBERS, GodsMove
from mythtable.gods.rules.state import GodsState

MOST_ACTIONS: Final = 200_000
_PLAIN: Final = ("keep", "mulligan", "pray", "end", "accept", "decline", "pass")
_LISTED: Final = ("place", "equip", "cast", "use", "choose", "discard", "fetch")
_RARE: Final = ("option", "number", "pick")  # only decks that need these have their parts

# A move's kind and card, which use of the card or which number it is, and the player and the piece it is aimed at.
Key = tuple[str, int, int, int, int]
Aim = tuple[int, int, str]  # the last two of those, and a label


def _use(worn: bool, copy: int, ability: int) -> int:
    return (copy << 16 | ability) << 1 | int(worn)


class Numbering:
    def __init__(self, catalogue: Catalogue, players: int) -> None:
        self._catalogue = catalogue
        self._at_seats = [(later, NOTHING, f"+{later}") for later in range(players)]
        found = list(islice(self._actions(), MOST_ACTIONS + 1))
        if len(found) > MOST_ACTIONS:
            raise BadDeck(
                f"These decks need more than {MOST_ACTIONS:,} actions. Each ability that chooses an Accessory needs "
                f"one for each of the {len(catalogue.accessories):,} copies that can be worn: use fewer of either."
            )
        kinds: list[str] = [*_PLAIN, *_LISTED, *_RARE]
        found.sort(key=lambda action: kinds.index(action[0][0]))
        self._numbers = {key: number for number, (key, _) in enumerate(found)}
        # Most moves name only a card and a seat. Compiled, a list finds them several times as fast as a tuple does.
        self._seats = players + 1
        self._simple: dict[str, list[int]] = {kind: [] for kind in kinds}
        for (kind, card, use, seat, target), number in self._numbers.items():
            if use == NOTHING and target == NOTHING:
                numbers, place = self._simple[kind], (card + 1) * self._seats + seat + 1
                numbers += [NOTHING] * (place + 1 - len(numbers))
                numbers[place] = number
        labels = {kind: [label for key, label in found if key[0] == kind] for kind in kinds[len(_PLAIN) :]}
        self.labels = {kind: names for kind, names in labels.items() if names or kind in _LISTED}
        parts = [Part(kind) for kind in _PLAIN] + [Part(kind, (kind,)) for kind in self.labels]
        self.layout = Layout(self.labels, parts)

    def number(self, s: GodsState, seated: Seating, move: GodsMove) -> int:
        card = seated.cards[move.card] if move.card != NOTHING else NOTHING
        use = move.number
        if move.source != NOTHING:
            source = s.table[move.source]
            if source.token is None:
                use = _use(source.role == ACCESSORY, 1 if source.role == ENTITY else source.copy, move.ability)
            else:
                card = NOTHING
                use = _use(False, usable_tokens(s.table).index(move.source), source.face.actives.index(move.ability))
        seat = seated.rows[move.seat] if move.seat != NOTHING else NOTHING
        if use == NOTHING and move.target == NOTHING:
            number = self._simple[move.kind][(card + 1) * self._seats + seat + 1]
            if number != NOTHING:
                return number
        target = seated.piece(s.table[move.target]) if move.target != NOTHING else NOTHING
        return self._numbers[move.kind, card, use, seat, target]

    def _actions(self) -> Iterator[tuple[Key, str]]:
        catalogue = self._catalogue
        for kind in _PLAIN:
            yield (kind, NOTHING, NOTHING, NOTHING, NOTHING), ""
        roles = {ACCESSORY, *[_role(effect) for effect in catalogue.effects if effect.verb == "choose-card"]}
        for seat, target, label in self._at_seats + self._at_pieces(roles):
            yield ("choose", NOTHING, NOTHING, seat, target), label
        own = set(catalogue.own)
        for card, printed in enumerate(catalogue.cards):
            if card in own:
                yield from self._from_the_hand(card)
            if printed.type != ACCESSORY:
                # A player has one Entity at a time, so its copies need not be told apart.
                yield from self._uses(card, printed.face, False, 1 if printed.type == ENTITY else printed.copies)
            if printed.worn is not None:
                yield from self._uses(card, printed.worn, True, printed.copies)
        yield from self._uses_of_tokens()
        yield from self._answers()

    def _from_the_hand(self, card: int) -> Iterator[tuple[Key, str]]:
        printed, name = self._catalogue.cards[card], self._catalogue.card_names[card]
        for kind in ["discard", "fetch", "place"] if printed.type == ENTITY else ["discard", "fetch"]:
            yield (kind, card, NOTHING, NOTHING, NOTHING), name
        if printed.type == SPELL:
            face = printed.face
            for seat, target, aim in self._aims(face.abilities[face.on_play[0]] if face.on_play else None):
                yield ("cast", card, NOTHING, seat, target), name + aim
        if printed.worn is not None:
            for seat, target, wearer in self._at_seats:
                yield ("equip", card, NOTHING, seat, target), f"{name} on {wearer}"

    def _uses(self, card: int, face: Face, worn: bool, copies: int) -> Iterator[tuple[Key, str]]:
        role = " worn" if worn and self._catalogue.cards[card].type == ENTITY else ""
        own = card in self._catalogue.own
        for copy in range(1, copies + 1):
            for number, ability in enumerate(face.actives, 1):
                name = self._catalogue.copy_name(card, copy) + role + (f" ({number})" if len(face.actives) > 1 else "")
                if own or face.abilities[ability].who is not None:
                    for seat, target, aim in self._aims(face.abilities[ability]):
                        yield ("use", card, _use(worn, copy, ability), seat, target), name + aim

    def _uses_of_tokens(self) -> Iterator[tuple[Key, str]]:
        """Any card may be copied many times over, so a token goes by its rank on the table and not by its card."""
        ways: set[tuple[int, Aim]] = set()
        for face in self._catalogue.usable_faces:
            for number, ability in enumerate(face.actives):
                ways.update([(number, aim) for aim in self._aims(face.abilities[ability])])
        ordered = sorted(ways)
        for rank in range(MOST_TOKENS):
            for number, (seat, target, aim) in ordered:
                yield ("use", NOTHING, _use(False, rank, number), seat, target), f"token {rank} ({number + 1}){aim}"

    def _answers(self) -> Iterator[tuple[Key, str]]:
        catalogue, options = self._catalogue, 0
        for ability in catalogue.abilities:
            for at, effect in enumerate(ability.program):
                if effect.verb == "choose-option":
                    options = max(options, len(option_starts(ability.program, at)))
        for number in range(1, options + 1):
            yield ("option", NOTHING, number, NOTHING, NOTHING), str(number)
        for number in range(len(NUMBERS) if "choose-number" in catalogue.verbs else 0):
            yield ("number", NOTHING, number, NOTHING, NOTHING), str(number)
        for card in range(len(catalogue.cards) if "send" in catalogue.verbs else 0):
            yield ("pick", card, NOTHING, NOTHING, NOTHING), catalogue.card_names[card]

    def _aims(self, ability: Ability | None) -> list[Aim]:
        """All that `plays.aims` can give for this ability."""
        first = ability.program[0] if ability is not None and ability.needs else None
        if ability is None or first is None or first is not ability.needs[0] or first.verb == "replace":
            return [(NOTHING, NOTHING, "")]
        aims = self._at_seats if first.verb == "choose" else self._at_pieces({_role(first)})
        return [(seat, target, f" on {label}") for seat, target, label in aims]

    def _at_pieces(self, roles: set[str]) -> list[Aim]:
        """The copies that can be played as one of these. An empty role is any."""
        catalogue, found = self._catalogue, []
        for (card, _), number in catalogue.pieces.items():
            printed = catalogue.cards[card]
            if "" in roles or printed.type in roles or (ACCESSORY in roles and printed.worn is not None):
                found.append((NOTHING, number, catalogue.piece_names[number]))
        return found


def _role(choice: Effect) -> str:
    return choice.which.role if choice.which is not None and choice.which.kind not in ("this", "it") else ""
