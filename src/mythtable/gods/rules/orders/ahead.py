"""Answers ahead of time, which are for one round."""

from collections.abc import Sequence
from typing import Final

from mythtable.core.messages import tr
from mythtable.core.move import Answered, Answers, ComingQuestion, Move
from mythtable.gods.cards.own_words import name_of
from mythtable.gods.cards.terms import ENTITY, YOU
from mythtable.gods.rules import faith
from mythtable.gods.rules.abilities import costs
from mythtable.gods.rules.hand import distinct
from mythtable.gods.rules.moves import DECLINE, END, KEEP, MULLIGAN, PRAY
from mythtable.gods.rules.orders.standing import begins_battle_turn, stands
from mythtable.gods.rules.piece import HIDDEN
from mythtable.gods.rules.state import FINAL, INITIAL, SETUP, GodsState

_HAND: Final = "hand"
_DISCARD: Final = "discard"
_COPY: Final = " #"  # before the number of a later copy; `refuse_clashes` keeps it apart from a name
_GAPS: Final = (3, 5, 8)


def coming_questions(s: GodsState, seat: int, answers: Answers) -> list[ComingQuestion]:
    found = []
    if any(kind == "mulligan" and whose == seat for kind, whose, _ in s.queue):
        choices = {KEEP.text: tr("Keep it"), MULLIGAN.text: tr("Shuffle it back and draw 5")}
        found.append(ComingQuestion(_HAND, tr("Your opening hand"), choices))
    if MULLIGAN.text in answers.get(_HAND, ()):
        return found  # any other answer would be about cards that are gone
    entry = _entry(s, seat)
    if s.battling >> seat & 1 and s.phase != FINAL:
        found += [*_battle(s, seat, s.round), entry]
    elif any(choice != PRAY.text for choice in answers.get(entry.key, ())):
        found += [entry, *_battle(s, seat, _next_entry(s, seat))]
    else:
        found.append(entry)
    if held := s.hands[seat].cards:
        choices = {}
        for place, card in enumerate(held):
            text, copy = s.setup.notation.discard[card].text, place - held.index(card) + 1
            choices[f"{text}{_COPY}{copy}" if copy > 1 else text] = name_of(s.setup.cards[card])
        found.append(ComingQuestion(_DISCARD, tr("If you must discard, let these go first"), choices, ranked=True))
    return found


def by_answer(s: GodsState, answers: Answers, moves: Sequence[Move]) -> Answered | None:
    seat, step = s.to_move, s.queue[-1][0] if s.queue else None
    legal = {move.text: move for move in moves}

    def chosen(topic: str) -> str:
        return next(iter(answers.get(_key(topic, s, seat, s.round), ())), "")

    if step == "mulligan" and _HAND in answers:
        move = legal[answers[_HAND][0]]
        return Answered(move, {**answers, _HAND: ()} if move == KEEP else {})
    if step == "discard":
        # Each is used once. To go on to a copy that was drawn since would tell whether there is one.
        wanted = answers.get(_DISCARD, ())
        for place, text in enumerate(wanted):
            if discard := legal.get(text) or legal.get(text.rpartition(_COPY)[0]):
                return Answered(discard, {**answers, _DISCARD: wanted[place + 1 :]})
        return None
    if step == "may" and chosen("may") and _is_a_free_offer(s):
        return Answered(DECLINE, answers)
    if step is None and s.phase == INITIAL and (entry := chosen("enter")):
        if s.battling >> seat & 1:
            return Answered(END, answers)
        return Answered(legal[entry], answers) if entry in legal else None
    if begins_battle_turn(s):
        if s.victor != seat and (gap := -faith.margin(s, seat)) > 0:
            return Answered(END, answers) if chosen("behind") and gap >= int(chosen("behind")) else None
        if when := chosen("standing"):
            return Answered(END if stands(s, when) else None, answers)
    return None


def _key(topic: str, s: GodsState, seat: int, round_number: int) -> str:
    """An answer is for one round, and lapses when its player draws. The deck's size tells that, and lies open."""
    return f"{topic} {round_number} {len(s.hands[seat].deck)}"


def _next_entry(s: GodsState, seat: int) -> int:
    """The round in which the seat next chooses between the battle and Prayer."""
    undecided = s.phase == SETUP or (s.phase == INITIAL and not (s.praying | s.battling) >> seat & 1)
    return s.round if undecided else s.round + 1


def _entry(s: GodsState, seat: int) -> ComingQuestion:
    number, choices = _next_entry(s, seat), {PRAY.text: tr("Pray")}
    for card in distinct(s.hands[seat].cards):
        if (printed := s.setup.cards[card]).type == ENTITY:
            words = tr(
                "Place {card} (Faith {faith}), and wait for the reveal", card=name_of(printed), faith=printed.faith
            )
            choices[s.setup.notation.place[card].text] = words
    return ComingQuestion(
        _key("enter", s, seat, number), tr("Battle or Prayer in round {round}", round=number), choices
    )


def _battle(s: GodsState, seat: int, number: int) -> list[ComingQuestion]:
    behind = {"1": tr("Give up")} | {str(gap): tr("Give up if behind by {faith} or more", faith=gap) for gap in _GAPS}
    standing = {
        "level": tr("End my turn, even if that makes a tie"),
        "lead": tr("End my turn if I lead or have won"),
        "won": tr("End my turn only if I have won"),
        "ask": tr("Ask me, whatever my standing order"),
    }
    topics = [
        ("behind", tr("If you are behind in round {round}", round=number), behind),
        ("standing", tr("If you are level or ahead in round {round}", round=number), standing),
    ]
    if _may_be_offered(s, seat):
        text = tr('If a card of yours says "you may" in round {round}', round=number)
        topics.append(("may", text, {DECLINE.text: tr("Decline")}))
    return [ComingQuestion(_key(topic, s, seat, number), text, choices) for topic, text, choices in topics]


def _is_a_free_offer(s: GodsState) -> bool:
    """The answer is for "you may" on the player's own card, and not for an offer that it costs something to refuse."""
    place, ability, at = s.queue[-1][2][:3]
    piece = s.table[place]
    program = piece.face.abilities[ability].program
    own = piece.owner == s.setup.owners[piece.card] == s.to_move and program[at].who == YOU
    return own and not costs.has_a_penalty(program, at)


def _may_be_offered(s: GodsState, seat: int) -> bool:
    hand = s.hands[seat]
    cards = {*hand.cards, hand.face_down, *(piece.card for piece in s.table if piece.owner == seat)} - {HIDDEN}
    steps = (step for card in cards for ability in s.setup.cards[card].abilities() for step in ability.program)
    return any(step.verb == "may" and step.who == YOU for step in steps)
