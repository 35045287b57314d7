"""Words that point back, such as "that player" and "that many", need something to point to."""

from collections.abc import Iterator
from typing import Final, Literal

from mythtable.core.messages import tr
from mythtable.gods.cards.language.mentions import terms
from mythtable.gods.cards.language.mistakes import misworded
from mythtable.gods.cards.statements import Effect
from mythtable.gods.cards.terms import ANY_CARD, Condition, Count, Event, Which, Who
from mythtable.gods.cards.verbs import OF_HIDDEN_CARDS, VERBS, gives_a_number

# What a running ability can remember. Its cards are "loose" if they lie in a pile, and "secret" if not all saw them.
Memory = Literal["that", "it", "many", "roll", "heads", "did", "card", "cards", "loose", "secret", "event", "results"]

_OF_COUNTS: Final[dict[str, Memory]] = {
    "that-many": "many", "roll": "roll", "those-cards": "cards", "their-faith": "card", "result": "results",
}  # fmt: skip
_OF_CONDITIONS: Final[dict[str, Memory]] = {"did": "did", "heads": "heads", "card": "card", "has-result": "results"}
_OF_PLAYERS: Final[dict[str, Memory]] = {"that": "that", "former": "that", "those": "that", "owner": "it", "host": "it"}
_LEFT_BY: Final[dict[str, tuple[Memory, ...]]] = {
    "choose": ("that", "it", "card"),  # "it" is then their Entity
    "choose-card": ("it", "card"),
    "for-each": ("that", "it"),
    "next-player": ("many",),
    "may": ("did",),
    "choose-number": ("many",),
    "roll-die": ("roll", "many"),
    "roll-follower-die": ("roll", "many"),
    "flip-coin": ("heads",),
    "note-result": ("results",),
}
_WITHOUT_A_CARD: Final = (
    "summon", "convert", "steal", "kill", "sacrifice", "revive", "collect", "gain-followers", "lose-followers",
    "round-start", "roll", "pray", "tie", "round-end", "shuffle",
)  # fmt: skip
_FAULTS: Final[dict[Memory, tuple[str, str]]] = {
    "that": ("that", tr("'that' points back to a chosen player, and this ability has chosen none.")),
    "it": ("it", tr("'it' points back to a card on the table, and this ability has named none.")),
    "card": ("it", tr("'it' points back to a card, and this ability has dealt with none.")),
    "cards": ("those", tr("This points back to cards, and this ability has drawn, discarded or shown none.")),
    "loose": ("those", tr("This points back to cards in a hand or a pile, and this ability has dealt with none.")),
    "many": ("that", tr("'that many' points back to a number, and nothing before it in this ability gives one.")),
    "roll": ("roll", tr("This points back to a roll, and this ability has rolled no die.")),
    "heads": ("heads", tr("This points back to a coin, and this ability has flipped none.")),
    "results": ("", tr("Results can be compared only at once, and not by an effect that lasts or waits.")),
    "did": ("if", tr("'if you do' points back to an effect, and this ability has had none.")),
    "event": ("instead", tr("Only an ability with 'would' and 'instead' has an event that can go ahead.")),
}


def needed(node: object) -> Iterator[Memory]:
    for one in terms(node):
        if isinstance(one, Who) and one.kind in _OF_PLAYERS:
            yield _OF_PLAYERS[one.kind]
        elif isinstance(one, Which) and one.kind == "it":
            yield "it"
        elif isinstance(one, Count) and one.kind in _OF_COUNTS:
            yield _OF_COUNTS[one.kind]
        elif isinstance(one, Condition) and one.kind in _OF_CONDITIONS:
            yield _OF_CONDITIONS[one.kind]
        elif isinstance(one, Effect) and one.source in ("those", "picked"):
            yield from ("cards", "loose")
        elif isinstance(one, Effect) and (one.verb == "reveal-those" or (one.verb == "copy" and one.which is None)):
            yield "cards"
        elif isinstance(one, Effect) and one.verb == "proceed":
            yield "event"


def check(node: object, known: set[Memory]) -> None:
    for memory in needed(node):
        if memory not in known:
            raise misworded(*_FAULTS[memory])


def showing(effect: Effect) -> Effect | None:
    """What must come first if it reads what kind those cards are, and not all have seen them."""
    found = list(terms(effect))
    for one in found:
        reads = isinstance(one, Count) and one.kind == "those-cards" and (one.sort != ANY_CARD or one.different)
        copies = isinstance(one, Effect) and one.verb == "copy" and one.which is None
        if reads or copies or (isinstance(one, Count) and one.kind == "their-faith"):
            return Effect("reveal-those")
    is_tested = any(isinstance(one, Condition) and one.kind == "card" for one in found)
    return Effect("reveal-those", name="card") if is_tested else None


def left_by(effect: Effect) -> set[Memory]:
    found = set(_LEFT_BY.get(effect.verb, ()))
    if family := VERBS[effect.verb].family:
        found.add("did")
    if gives_a_number(effect.verb):
        found.add("many")
    if family in ("draw", "discard", "fetch") or effect.verb in {*OF_HIDDEN_CARDS, "look-at-hand"} - {"shuffle"}:
        found.update(("card", "cards") if effect.verb == "reveal-entity" else ("card", "cards", "loose"))
    if effect.verb in ("draw", "look-at-hand", "look-at-top", "send"):
        found.add("secret")
    if VERBS[effect.verb].target in ("card", "own-or-entity"):
        found.add("card")
    return found


def left_by_events(events: tuple[Event, ...], happened: bool) -> set[Memory]:
    """A drawn card stays hidden, and an event that has yet to happen has picked no card from a hand or a pile."""
    found: set[Memory] = {"that", "it", "many"}
    kinds = {event.kind for event in events}
    has_a_card = "draw" not in kinds and not kinds.issubset(_WITHOUT_A_CARD)
    if has_a_card and (happened or kinds.isdisjoint(("discard", "fetch"))):
        found.update(("card", "cards"))
    if happened and kinds <= {"discard", "fetch"}:
        found.add("loose")
    if "roll" in kinds:
        found.add("roll")
    if not happened:
        found.add("event")
    return found
