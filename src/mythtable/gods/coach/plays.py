"""Why to play a card, use an ability, or answer what one asks."""

from collections.abc import Sequence

from mythtable.core.abilities.judge import Drawback
from mythtable.core.words import plural, series
from mythtable.gods.cards.card import BLANK, DEFEAT, Face
from mythtable.gods.coach.effects import Clause, effects, name, whose
from mythtable.gods.coach.outcome import Imagine, Outcome, round_ends
from mythtable.gods.rules import faith
from mythtable.gods.rules.abilities.effects import instruction
from mythtable.gods.rules.moves import ACCEPT, END, NOTHING, GodsMove
from mythtable.gods.rules.phases import HAND_LIMIT
from mythtable.gods.rules.state import BATTLE, GodsState
from mythtable.gods.text import explanations
from mythtable.gods.text.glossary import one_line, worn_text

Line = Sequence[GodsMove]


def why(s: GodsState, move: GodsMove, line: Line, imagine: Imagine) -> str:
    outcome = Outcome(imagine, move, line)
    clauses = effects(s, outcome)
    if outcome.winners == (s.to_move,):
        return f"{series(words for words, _ in clauses) or 'ends the round'}, and you win the game"
    if outcome.winners and s.to_move not in outcome.winners:
        return Drawback(f"lets {series(name(s, seat) for seat in outcome.winners)} win the game")
    clauses += _after_the_battle(s, move, line, imagine)
    if not any(gain for _, gain in clauses):
        clauses += _side_effects(s, move, outcome)
    gains = series(words for words, gain in clauses if gain)
    costs = series(words for words, gain in clauses if not gain)
    standing = _standing(s, outcome)
    if gains:
        return gains + f", but {costs}" * bool(costs) + standing
    told = (costs or _nothing_yet(s, move)) + standing
    last = outcome.last_margin
    return told if last is not None and last > faith.margin(s, s.to_move) else Drawback(told)


def why_not(s: GodsState, _move: GodsMove, _line: Line, imagine: Imagine) -> str:
    """The reason to decline or pass is what accepting would cost."""
    if ACCEPT not in s.moves():
        return "is all you can do, since you have no card that fits"
    outcome = Outcome(imagine, ACCEPT, ())
    if outcome.always("replace", s.to_move):
        return f"keeps {s.setup.cards[s.table[s.entities[s.to_move]].card].name} in the battle"
    if costs := series(words for words, gain in effects(s, outcome) if not gain):
        return f"avoids a choice that {costs}"
    return Drawback(f"turns down {_asked(s)}")


def _asked(s: GodsState) -> str:
    return quoted(instruction(s, s.queue[-1][2])[1].sentence)


def quoted(text: str) -> str:
    return f"“{text.removesuffix('.')}”"


def _face(s: GodsState, move: GodsMove) -> Face:
    """What the move puts on the table."""
    if move.kind not in ("equip", "cast"):
        return BLANK
    card = s.setup.cards[move.card]
    return (card.worn or BLANK) if move.kind == "equip" else card.face


def _after_the_battle(s: GodsState, move: GodsMove, line: Line, imagine: Imagine) -> list[Clause]:
    face, won = _face(s, move), s.victor == s.to_move
    texts = [
        f"{when}: {' '.join(dict.fromkeys(step.sentence for step in face.abilities[index].program))}"
        for _, when, index in face.final
        if not (won and when == DEFEAT)
    ]
    if not texts:
        return []
    gain = not won or _pays(s.to_move, round_ends(imagine, move, line), round_ends(imagine, END))
    return [Clause(f"sets up {quoted(' '.join(texts))}", gain)]


def _pays(seat: int, tables: list[GodsState], otherwise: list[GodsState]) -> bool:
    """Whether the round can end better in Followers or cards, the player's own or the others'."""

    def best(ends: list[GodsState]) -> list[int]:
        tallies = []
        for s in ends:
            hands = [len(hand.cards) for hand in s.hands]
            tallies.append(
                (s.reserves[seat], s.reserves[seat] - sum(s.reserves), hands[seat], hands[seat] - sum(hands))
            )
        return [max(column) for column in zip(*tallies, strict=True)]

    return any(now > was for now, was in zip(best(tables), best(otherwise), strict=True))


def _side_effects(s: GodsState, move: GodsMove, outcome: Outcome) -> list[Clause]:
    """What can make a play worth it when its effects do not."""
    if _face(s, move).actives:
        return [Clause("puts its Active ability into play")]
    if move.kind in ("equip", "cast") and len(s.hands[s.to_move].cards) > HAND_LIMIT:
        return [Clause("uses a card of a hand that is over the limit")]
    if not s.queue and s.phase == BATTLE and explanations.ending(s) == "tie" and outcome.margin is not None:
        return [Clause("keeps the battle going, where ending the turn would tie it")]
    return []


def _standing(s: GodsState, outcome: Outcome) -> str:
    margin, last, island = outcome.margin, outcome.last_margin, outcome.after(lambda table: table.island)
    battle = "in the battle" + ("" if island is None else f" for {plural(island, 'Follower')}")
    if ("victor", s.to_move, ()) in outcome.notes:
        return "; that wins you the round"
    if margin is None:
        return ""
    if last is not None and last > margin:
        return f"; with the plays that follow you {_place(last)} {battle}"
    if margin == faith.margin(s, s.to_move):
        return f"; you still {_place(margin)} {battle}" * (margin < 0)
    return f"; then you {_place(margin)} {battle}"


def _place(margin: int) -> str:
    return f"lead by {margin}" if margin > 0 else f"trail by {-margin}" if margin else "are level"


def _nothing_yet(s: GodsState, move: GodsMove) -> str:
    if move.kind == "choose":
        if move.seat == NOTHING:
            return f"picks the card on {whose(s, s.table[move.target].host)} Entity"
        held = f"{plural(s.reserves[move.seat], 'Follower')} and {plural(len(s.hands[move.seat].cards), 'card')}"
        return f"picks {name(s, move.seat)}, with {held}"
    if move.card == NOTHING:
        return f"takes up {_asked(s)}"
    if s.victor == s.to_move:
        return "gains nothing certain, since the round is already won"
    card = s.setup.cards[move.card]
    text = worn_text(card) if move.kind == "equip" else one_line(card)
    return f"has no certain effect yet from {quoted(text)}" if text else "changes nobody's Faith"
