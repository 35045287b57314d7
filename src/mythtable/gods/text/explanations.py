"""Each prompt and legal move in a player's words, from what that player knows."""

from typing import Final

from mythtable.core.move import Explanation
from mythtable.core.words import plural
from mythtable.gods.cards.card import ENTITY
from mythtable.gods.rules import battlefield, faith, flow
from mythtable.gods.rules.abilities.effects import instruction
from mythtable.gods.rules.moves import DECLINE, NOTHING, PASS, GodsMove
from mythtable.gods.rules.phases import HAND_LIMIT, PRAYER_DRAW
from mythtable.gods.rules.queries import BATTLE, INITIAL
from mythtable.gods.rules.state import GodsState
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
    kind, _, numbers = s.queue[-1]
    if kind == "mulligan":
        return "Keep this hand, or shuffle it back and draw 5 again? You get one chance."
    if kind == "discard":
        over_limit = len(s.queue) > 1 and s.queue[-2][0] == "next-turn"
        return f"Discard {plural(numbers[0], 'card')}{f': you may keep only {HAND_LIMIT}' * over_limit}."
    in_vain = flow.legal_moves(s) in ([PASS], [DECLINE])
    if kind == "replace":
        if in_vain:
            return "You have no Entity to take the place of yours."
        return "Choose the Entity that takes the place of yours."
    card = s.setup.cards[s.table[numbers[0]].card]
    if in_vain and kind != "may":
        return f"{card.name} finds nothing to fetch."
    asked = {
        "may": "You cannot, since you have no card that fits." if in_vain else "Do you want to?",
        "choose": "Choose a player.",
        "choose-card": "Choose an Accessory.",
        "fetch-from-deck": "Choose a card from your deck.",
        "fetch-from-discards": "Choose a card from your discard pile.",
    }[kind]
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
    kind = move.kind
    if move.card == NOTHING:
        return _cardless(s, move)
    card = s.setup.cards[move.card]
    text = worn_text(card) if kind == "equip" else one_line(card)
    if kind in ("place", "discard", "fetch"):
        group = "Battle" if kind == "place" and not s.queue else ""
        return Explanation(group, move.text, f"{headline(card)}. {text}".strip())
    if kind == "equip" and card.faith and card.type != ENTITY:
        text = f"{card.faith:+} Faith. {text}"
    group = {"equip": "Accessories", "cast": "Spells", "use": "Active abilities"}[kind]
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


def _cardless(s: GodsState, move: GodsMove) -> Explanation:
    if move.kind == "pray":
        drawn = prayer_draw(s)
        meaning = f"draw {plural(drawn, 'card')} and sit this round out{_excess(s, drawn)}"
        return Explanation("Prayer", "pray", meaning)
    if move.kind == "end":
        return Explanation("End", "end", _ENDINGS[ending(s)] + _excess(s))
    if move.kind == "choose":
        if move.seat == NOTHING:
            return Explanation("", move.text, _worn_by(s, move.target))
        held = f"{plural(s.reserves[move.seat], 'Follower')}, {plural(len(s.hands[move.seat].cards), 'card')}"
        return Explanation("", move.text, f"{_player(s, move.seat)}: {held}")
    meaning = {
        "keep": "play with these cards",
        "mulligan": "shuffle them back and draw 5",
        "accept": "do it",
        "decline": "leave it",
        "pass": "you have no such card",
    }[move.kind]
    return Explanation("", move.text, meaning)


def prayer_draw(s: GodsState) -> int:
    """A small deck may have fewer cards left than a Prayer draws."""
    return min(PRAYER_DRAW, len(s.hands[s.to_move].deck) + len(s.discards[s.to_move]))


def _excess(s: GodsState, drawn: int = 0) -> str:
    excess = len(s.hands[s.to_move].cards) + drawn - HAND_LIMIT
    return f" (then discard {excess})" * (excess > 0)


def ending(s: GodsState) -> str:
    """What ending the turn comes to: "wait", "collect", "give-up", "tie" or "stay"."""
    if s.phase == INITIAL:
        return "wait"
    if s.victor == s.turn:
        return "collect"
    if faith.margin(s, s.turn) < 0:
        return "give-up"
    ties = not s.acted and s.quiet_turns + 1 >= s.battling.bit_count() and len(s.hands[s.turn].cards) <= HAND_LIMIT
    return "tie" if ties else "stay"
