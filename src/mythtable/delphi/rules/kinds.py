"""Every kind of queue step, move and note. Records and positions store these strings, so none may be renamed.

A `match` on a kind ends in `assert_never` or `WrongKind`. So when a kind is added here, mypy lists each place that
must handle it.
"""

from typing import Generic, Literal, TypeVar

# Steps of the queue. `flow` says what each one does.
AutomaticStep = Literal[
    "remove-statue", "remove-any-shrine", "embark", "fit-out", "first-round", "next-round", "end-turn",
    "discard", "descend", "see", "uncover",
]  # fmt: skip
ChanceStep = Literal[
    "sides", "remove-shrine", "remove-monster", "remove-offering", "offer-ship", "deal-ship", "first-roll",
    "first-injury", "consult", "titan", "battle", "oracle", "injury", "island", "display",
]  # fmt: skip
# The encoding numbers these in this order.
ChoiceStep = Literal[
    "draft", "pardon", "recover", "uninjured", "omen", "step", "persist", "peek", "chart", "landfall", "cure",
    "companion", "equip", "exalt", "stow",
]  # fmt: skip
StepKind = Literal[AutomaticStep, ChanceStep, ChoiceStep]

# Moves of the action phase. A die, an Oracle card or the extra action pays for an action, and a god for a power.
IslandAction = Literal["fight", "explore", "build", "load", "offer", "raise"]
ActionKind = Literal["sail", IslandAction, "look", "heal", "advance", "amulet", "draw", "favor"]
God = Literal["aphrodite", "ares", "hermes", "poseidon", "apollo", "artemis"]
PowerKind = Literal[God, "trade"]
# Moves that answer a choice in the queue. An uninjured player may also answer with "favor".
AnswerKind = Literal[
    "draft", "return", "recover", "step", "pass", "persist", "retreat", "peek", "uncover", "cure", "recruit", "take",
    "exalt", "stow",
]  # fmt: skip
OutcomeKind = Literal["monsters", "remove", "ship", "roll", "titan", "battle", "oracle", "injury", "island", "display"]
MoveKind = Literal[ActionKind, PowerKind, "end", AnswerKind, OutcomeKind]

# What the rules tell the log. `text.narration` has each one's facts and words.
NoteKind = Literal[
    "round", "turn", "display", "sides", "return", "offer-ship", "ship", "roll", "titan", "recover", "uninjured",
    "home", "end", "favor", "shield", "step", "oracle", "injury", "ward", "heal", "recruit", "equip", "laurel",
    "spend", "power", "trade", "sail", "leap", "look", "see", "explore", "fight", "battle", "persist", "retreat",
    "load-statue", "load-offering", "shrine", "offer", "raise", "slay",
]  # fmt: skip

Kind = TypeVar("Kind", bound=str)


class WrongKind(ValueError, Generic[Kind]):
    """Ends a `match` that takes only some kinds. In `WrongKind[Others](kind)`, mypy checks that only those are left."""

    def __init__(self, kind: Kind) -> None:
        super().__init__(kind)

    def __str__(self) -> str:
        return f"{self.args[0]!r} does not belong at this point of the game."
