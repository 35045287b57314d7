"""What a card or a deck is worth to `adept`, in Faith and in Followers."""

from functools import lru_cache
from math import fsum
from typing import Final, assert_never

from mythtable.gods.bots.appraisal.likely import Reading, readings
from mythtable.gods.bots.appraisal.simple_effects import FAITH, Likely
from mythtable.gods.cards.card import Ability, Card, Face
from mythtable.gods.cards.deck import Deck
from mythtable.gods.cards.statements import ACTIVE, CONSTANT, ON_PLAY
from mythtable.gods.cards.terms import ENTITY, Condition
from mythtable.gods.cards.verbs import CARD, Verb
from mythtable.gods.rules.piece import Piece
from mythtable.gods.rules.reading import counts
from mythtable.gods.rules.state import GodsState


class Yield:
    def __init__(self, faith: float, followers: float) -> None:
        self.faith: Final = faith  # the margin that it gains in a dispute
        self.followers: Final = followers  # all else that it brings


class Context:
    """Where a card would be played. Without one, counts and conditions are guessed."""

    def __init__(self, state: GodsState, piece: Piece, kept: float = CARD) -> None:
        self.state: Final = state
        self.piece: Final = piece
        self.kept: Final = kept  # the worth of having this card back


def of_ability(reading: Reading, context: Context | None) -> Yield:
    faith = followers = 0.0
    wearer = -1.0 if context is not None and context.piece.host != context.piece.owner else 1.0
    for effect in reading.effects:
        weight, verb = effect.weight, effect.definition
        for condition in effect.only_if:
            weight *= _likelihood(condition, context)
        for condition in effect.unless:
            weight *= 1 - _likelihood(condition, context)
        margin = gain = 0.0
        if effect.this:
            gain = (context.kept if context else CARD) if effect.verb == "return" else 0.0
        elif verb.target == "card":
            margin = -verb.faith  # it will be a rival's Accessory
        else:
            amount = _amount(effect, context) if verb.counted else 1.0
            side = effect.side(amount * verb.faith + amount * verb.followers > 0, wearer)
            margin, gain = side * (amount * verb.faith), side * (amount * verb.followers)
        if effect.later:
            margin, gain = 0.0, gain + FAITH * margin
        faith += weight * margin
        followers += weight * gain
    cost = reading.ability.cost
    return Yield(faith, followers - cost.discard * CARD - cost.sacrifice)


def _likelihood(condition: Condition, context: Context | None) -> float:
    if context is None:
        return 0.5
    return 1.0 if context.state.holds(condition, context.piece, context.piece.memory) else 0.2


def _amount(effect: Likely, context: Context | None) -> float:
    counted = effect.counted
    if context is None or counted is None or counted.per is None:
        return effect.amount
    piece = context.piece
    remembered = counted.per.kind == "that-many" and piece.memory.many != 0
    return counts.amount(context.state, counted, piece, piece.memory) if effect.slow or remembered else effect.amount


def of_face(face: Face, context: Context | None, chance_to_win: float = 0.5) -> Yield:
    faith, followers = float(face.faith), 0.0
    for reading in readings(face):
        gain = of_ability(reading, context)
        match reading.when:
            case "On Play" | "Constant" | "Whenever" | "Instead" | "To play":
                faith += gain.faith
                followers += gain.followers
            case "Active":
                faith += max(0.0, gain.faith) * (0.4 if gain.followers < 0 else 1.0)
                followers += max(0.0, gain.followers)
            case "Victory":
                followers += chance_to_win * gain.followers
            case "Defeat":
                followers += (1 - chance_to_win) * gain.followers
            case "At the end of the round":
                followers += gain.followers
            case _:
                assert_never(reading.when)
    return Yield(faith, followers)


def as_support(card: Card, context: Context | None) -> Yield:
    """The card played after an Entity. A harmful Accessory goes on a rival, and gains as much there."""
    face = card.worn if card.type == ENTITY else card.face
    if face is None:
        return Yield(0.0, 0.0)
    gain = of_face(face, context)
    if card.worn is not None and gain.faith < 0:
        price = fsum([of_ability(readings(face)[index], context).followers for index in face.to_play])
        return Yield(-gain.faith, abs(gain.followers - price) + price)
    return Yield(max(0.0, gain.faith), gain.followers)


@lru_cache(maxsize=64)
def deck_averages(deck: Deck) -> tuple[float, float, float]:
    """A deck's mean Entity, the mean margin in one of its cards, and what a Follower in the Graveyard gives it."""
    entities = [of_face(c.face, None).faith for c in deck.cards if c.type == ENTITY for _ in range(c.copies)]
    size = sum(card.copies for card in deck.cards)
    support = fsum(as_support(card, None).faith * card.copies for card in deck.cards)
    graveyard_cards = sum(card.copies for card in deck.cards if _counts_graveyard(card))
    return fsum(entities) / len(entities), support / size, 1.2 * graveyard_cards / size


def changes_faith(face: Face) -> bool:
    """Whether it does so as soon as it is played."""
    at_once = [ability for ability in face.abilities if ability.when in (ON_PLAY, CONSTANT)]
    return face.faith != 0 or any(_has(ability, ("change",)) for ability in at_once)


def _has(ability: Ability, verbs: tuple[Verb, ...]) -> bool:
    return any(effect.verb in verbs for effect in ability.program)


@lru_cache(maxsize=64)
def guards(deck: Deck) -> bool:
    """Whether it has a play that shields or silences, and changes no Faith."""
    for card in deck.cards:
        for face in (card.face, card.worn or card.face):
            plain_support = (card.type != ENTITY or face is card.worn) and not changes_faith(face)
            for ability in face.abilities:
                alone = not _has(ability, ("change",)) if ability.when == ACTIVE else plain_support
                if alone and _has(ability, ("shield", "silence")):
                    return True
    return False


@lru_cache(maxsize=64)
def harm(deck: Deck) -> float:
    """The share of the margin in a deck's cards that a shield keeps off: curses, and what is aimed at an Entity."""
    aimed = total = 0.0
    for card in deck.cards:
        face, margin = card.worn or card.face, as_support(card, None).faith * card.copies
        is_curse = card.worn is not None and of_face(face, None).faith < 0
        total += margin
        if is_curse or any(effect.at_entity for ability in face.abilities for effect in ability.program):
            aimed += margin
    return aimed / total if total else 0.0


def _counts_graveyard(card: Card) -> bool:
    effects = [effect for ability in card.face.abilities for effect in ability.program]
    counts = [effect.per or (effect.condition.count if effect.condition else None) for effect in effects]
    return any(count is not None and count.kind == "graveyard" for count in counts)
