"""Each prompt and legal move in a player's words, from what that player knows."""

from typing import Final, Literal, assert_never, cast

from mythtable.core.move import Explanation
from mythtable.core.words import plural
from mythtable.gods.cards.card import ENTITY
from mythtable.gods.rules import battlefield, faith, flow
from mythtable.gods.rules.abilities.effects import instruction
from mythtable.gods.rules.moves import DECLINE, NOTHING, PASS, GodsMove
from mythtable.gods.rules.phases import HAND_LIMIT, PRAYER_DRAW
from mythtable.gods.rules.state import BATTLE, INITIAL, ChoiceStep, GodsState
from mythtable.gods.text.glossary import headline, one_line, worn_text

_ENDINGS: Final = {
    "wait": "wait for the reveal",
    "collect": "finish the round and take the Island's Followers",
    "give-up": "give up this battle and keep your cards",
    "tie": "accept a tie: the Followers stay on the Island",
    "stay": "end your turn and stay in the battle",
}


def question(s: GodsState, quoting: bool = True) -> str:
    """A card that asks something is quoted, or else only named. A "may", or a question it has twice, is singled out."""
    if not s.queue:
        return _turn_question(s)
    kind, numbers = cast("ChoiceStep", s.queue[-1][0]), s.queue[-1][2]
    in_vain = flow.legal_moves(s) in ([PASS], [DECLINE])
    match kind:
        case "mulligan":
            return "Keep this hand, or shuffle it back and draw 5 again? You get one chance."
        case "discard":
            over_limit = len(s.queue) > 1 and s.queue[-2][0] == "next-turn"
            return f"Discard {plural(numbers[0], 'card')}{f': you may keep only {HAND_LIMIT}' * over_limit}."
        case "replace" if in_vain:
            return "You have no Entity to take the place of yours."
        case "replace":
            return "Choose the Entity that takes the place of yours."
        case "may":
            asked = "You cannot, since you have no card that fits." if in_vain else "Do you want to?"
        case "choose":
            asked = "Choose a player."
        case "choose-card":
            asked = "Choose an Accessory."
        case "fetch-from-deck":
            asked = "Choose a card from your deck."
        case "fetch-from-discards":
            asked = "Choose a card from your discard pile."
        case _:
            assert_never(kind)
    card = s.setup.cards[s.table[numbers[0]].card]
    if in_vain and kind != "may":
        return f"{card.name} finds nothing to fetch."
    if sentence := _singled_out(s, numbers):
        return f"{card.name} says: {sentence} {asked}"
    return f'{card.name} says: "{one_line(card)}" {asked}' if quoting else f"{card.name}: {asked}"


def _singled_out(s: GodsState, frame: tuple[int, ...]) -> str:
    """The sentence that asks now, if the rest of the card could be taken for what is asked about."""
    piece, asking = instruction(s, frame)
    alike = [step for ability in piece.face.abilities for step in ability.program if step.verb == asking.verb]
    if len(alike) < 2 and asking.verb != "may":
        return ""
    twins = [step is asking for step in alike if step.sentence == asking.sentence]
    return f'"{asking.sentence}"' + f" ({twins.index(True) + 1} of {len(twins)})" * (len(twins) > 1)


def _turn_question(s: GodsState) -> str:
    seat, prize = s.turn, plural(s.island, "Follower")
    if s.phase == INITIAL:
        if s.battling >> seat & 1:
            if len(flow.legal_moves(s)) == 1:
                return "You have no Spell that can be cast before the Entities are revealed."
            return "You may cast Spells now, before the Entities are revealed, or keep them for the battle."
        if not battlefield.placeable(s, seat):
            return f"The Island has {prize}. You have no Entity to battle with, so you must pray."
        return f"The Island has {prize}. Enter the battle with an Entity, or pray for cards."
    if s.victor == seat:
        return f"You have won the round, and the Island has {prize}. This is your final turn."
    if needed := shortfall(s, seat):
        return f"You need {needed} more Faith to stay in the battle for {prize}."
    margin = faith.margin(s, seat)
    return f"You {f'lead by {margin}' if margin else 'are level'} in the battle for {prize}."


def shortfall(s: GodsState, seat: int) -> int:
    """The Faith that it takes to stay in. A sum below 0 counts as 0, but has to be made up first."""
    margin = faith.margin(s, seat)
    return -margin - min(0, faith.sums(s)[seat]) if margin < 0 else 0


def explain(s: GodsState, move: GodsMove) -> Explanation:
    match move.kind:
        case "place" | "discard" | "fetch":
            card = s.setup.cards[move.card]
            group = "Battle" if move.kind == "place" and not s.queue else ""
            return Explanation(group, move.text, f"{headline(card)}. {one_line(card)}".strip())
        case "equip":
            card = s.setup.cards[move.card]
            printed = f"{card.faith:+} Faith. " if card.faith and card.type != ENTITY else ""
            return _aimed(s, move, "Accessories", printed + worn_text(card))
        case "cast":
            return _aimed(s, move, "Spells", one_line(s.setup.cards[move.card]))
        case "use":
            return _aimed(s, move, "Active abilities", one_line(s.setup.cards[move.card]))
        case "pray":
            drawn = prayer_draw(s)
            meaning = f"draw {plural(drawn, 'card')} and sit this round out{_excess(s, drawn)}"
            return Explanation("Prayer", "pray", meaning)
        case "end":
            return Explanation("End", "end", _ENDINGS[ending(s)] + _excess(s))
        case "choose" if move.seat == NOTHING:
            meaning = _worn_by(s, move.target)
        case "choose":
            held = f"{plural(s.reserves[move.seat], 'Follower')}, {plural(len(s.hands[move.seat].cards), 'card')}"
            meaning = f"{_player(s, move.seat)}: {held}"
        case "keep":
            meaning = "play with these cards"
        case "mulligan":
            meaning = "shuffle them back and draw 5"
        case "accept":
            meaning = "do it"
        case "decline":
            meaning = "leave it"
        case "pass":
            meaning = "you have no such card"
        case "first" | "roll" | "draw":
            raise AssertionError("Nobody chooses an outcome of chance.")
        case _:
            assert_never(move.kind)
    return Explanation("", move.text, meaning)


def _aimed(s: GodsState, move: GodsMove, group: str, text: str) -> Explanation:
    aim, way = _split_aim(s, move)
    return Explanation(group, aim, text, way)


def _split_aim(s: GodsState, move: GodsMove) -> tuple[str, str]:
    """The move's text without its target, and the target in more words."""
    names = s.setup.seat_names
    if move.seat != NOTHING:
        return move.text.removesuffix(f" on {names[move.seat]}"), f"on {_player(s, move.seat)}"
    if move.target != NOTHING:
        label = s.setup.notation.full_label(s.table[move.target])
        return move.text.removesuffix(f" on {label}"), f"on {label}, {_worn_by(s, move.target)}"
    return move.text, ""


def _player(s: GodsState, seat: int) -> str:
    name = "yourself" if seat == s.to_move else s.setup.seat_names[seat]
    return f"{name} (Faith {faith.faiths(s)[seat]})" if s.phase == BATTLE and s.battling >> seat & 1 else name


def _worn_by(s: GodsState, place: int) -> str:
    return f"worn by {_player(s, s.table[place].host)}"


def prayer_draw(s: GodsState) -> int:
    """A small deck may have fewer cards left than a Prayer draws."""
    return min(PRAYER_DRAW, len(s.hands[s.to_move].deck) + len(s.discards[s.to_move]))


def _excess(s: GodsState, drawn: int = 0) -> str:
    excess = len(s.hands[s.to_move].cards) + drawn - HAND_LIMIT
    return f" (then discard {excess})" * (excess > 0)


def ending(s: GodsState) -> Literal["wait", "collect", "give-up", "tie", "stay"]:
    """What ending the turn comes to."""
    if s.phase == INITIAL:
        return "wait"
    if s.victor == s.turn:
        return "collect"
    if faith.margin(s, s.turn) < 0:
        return "give-up"
    ties = not s.acted and s.quiet_turns + 1 >= s.battling.bit_count() and len(s.hands[s.turn].cards) <= HAND_LIMIT
    return "tie" if ties else "stay"
