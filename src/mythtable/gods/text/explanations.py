"""Each legal move in a player's words, from what that player knows."""

from typing import Final, Literal, assert_never

from mythtable.core.messages import joined, tr, trn
from mythtable.core.move import Explanation
from mythtable.gods.cards.terms import ACCESSORY, ENTITY
from mythtable.gods.rules import faith, flow
from mythtable.gods.rules.moves import NOTHING, GodsMove
from mythtable.gods.rules.phases import PRAYER_DRAW
from mythtable.gods.rules.queries import SEATS, is_live
from mythtable.gods.rules.reading import matching, occasions
from mythtable.gods.rules.state import BATTLE, INITIAL, GodsState
from mythtable.gods.text import asking, nouns
from mythtable.gods.text.card_text import one_line, worn_text
from mythtable.gods.text.glossary import headline

_ENDINGS: Final = {
    "wait": tr("Wait for the reveal."),
    "collect": tr("Finish the round and take the Island's Followers."),
    "give-up": tr("Give up this battle and keep your cards."),
    "behind": tr("End your turn behind. You are defeated, unless what a card then does saves you."),
    "tie": tr("Accept a tie: the Followers stay on the Island."),
    "level": tr("End the battle level. A card gives it to the player who wins ties."),
    "stay": tr("End your turn and stay in the battle."),
}
_ANSWERS: Final = {
    "keep": tr("Play with these cards."),
    "mulligan": tr("Shuffle them back and draw 5."),
    "pass": tr("You have no such card."),
}


def shortfall(s: GodsState, seat: int) -> int:
    """The Faith that it takes to stay in. A sum below a floor counts as that, but has to be made up first."""
    margin = faith.margin(s, seat)
    return max(0, faith.faiths(s)[seat] - faith.unbounded(s, seat)) - margin if margin < 0 else 0


def explain(s: GodsState, move: GodsMove) -> Explanation:
    match move.kind:
        case "pass" if len(flow.legal_moves(s)) > 1:
            meaning = tr("Pick no more.")
        case "pass" if s.queue[-1][0] == "play":
            meaning = tr("It stays in your hand.")
        case "decline" if s.queue[-1][0] == "choose-option":
            meaning = tr("Choose no more.")
        case "accept" | "decline" | "option":
            meaning = _answer(s, move)
        case "place" | "discard" | "fetch" | "pick":
            card = s.setup.cards[move.card]
            group = tr("Battle") if move.kind == "place" and not s.queue else ""
            return Explanation(group, move.text, joined([headline(card), one_line(card)], ". "))
        case "equip":
            card = s.setup.cards[move.card]
            printed = tr("{change} Faith.", change=f"{card.faith:+}") if card.faith and card.type != ENTITY else ""
            return _aimed(s, move, tr("Accessories"), joined([printed, worn_text(card)]))
        case "cast":
            return _aimed(s, move, tr("Spells"), one_line(s.setup.cards[move.card]))
        case "use":
            return _aimed(s, move, tr("Active abilities"), one_line(s.setup.cards[move.card]))
        case "pray":
            meaning = tr("Draw {cards} and sit this round out.", cards=nouns.cards(prayer_draw(s)))
            return Explanation(tr("Prayer"), "pray", joined([meaning, _excess(s, prayer_draw(s))]))
        case "end":
            return Explanation(tr("End"), "end", joined([_ENDINGS[ending(s)], _excess(s)]))
        case "choose" if move.seat == NOTHING:
            player = _player(s, s.table[move.target].host)
            is_worn = s.table[move.target].role == ACCESSORY
            meaning = tr("Worn by {player}.", player=player) if is_worn else tr("Played by {player}.", player=player)
        case "number":
            # With 0 last, each of the others has its own number in a menu.
            meaning = tr("Name {number}.", number=move.number)
            return Explanation("", move.text, meaning, interest=2 if move.number else 1)
        case "choose":
            held = joined([nouns.followers(s.reserves[move.seat]), nouns.cards(len(s.hands[move.seat].cards))], ", ")
            meaning = joined([_player(s, move.seat), held], ": ")
        case "keep" | "mulligan" | "pass":
            meaning = _ANSWERS[move.kind]
        case "first" | "roll" | "draw" | "flip":
            raise AssertionError("Nobody chooses an outcome of chance.")
        case _:
            assert_never(move.kind)
    return Explanation("", move.text, meaning)


def _answer(s: GodsState, move: GodsMove) -> str:
    asked = asking.asking(s)
    assert asked is not None
    if move.kind == "option":
        return asking.option(s, asked, move.number)
    if move.kind == "accept":
        return asking.price(s, asked) or tr("Do it.")
    return tr("Refuse, and take what the card does instead.") if asked.has_a_penalty else tr("Leave it.")


def _aimed(s: GodsState, move: GodsMove, group: str, meaning: str) -> Explanation:
    """Its aim is the move's text without the target, and its way is the target in more words."""
    seats, target, way = s.setup.seat_names, "", ""
    if move.seat != NOTHING:
        target, way = f" on {seats[move.seat]}", tr("on {player}", player=_player(s, move.seat))
    elif move.target != NOTHING:
        piece, notation = s.table[move.target], s.setup.notation
        target, card = (
            f" on {notation.full_label(piece)}",
            nouns.owned(seats[piece.owner], nouns.label(s.setup.cards[piece.card], piece)),
        )
        is_worn = piece.role == ACCESSORY
        way = (
            tr("on {card}, worn by {player}", card=card, player=_player(s, piece.host))
            if is_worn
            else tr("on {card}", card=card)
        )
    return Explanation(group, move.text.removesuffix(target), meaning, way)


def _player(s: GodsState, seat: int) -> str:
    name = tr("yourself") if seat == s.to_move else s.setup.seat_names[seat]
    shown = s.phase == BATTLE and s.battling >> seat & 1
    return tr("{player} (Faith {faith})", player=name, faith=faith.faiths(s)[seat]) if shown else name


def prayer_draw(s: GodsState) -> int:
    """A small deck may have fewer cards left than a Prayer draws."""
    return min(PRAYER_DRAW, len(s.hands[s.to_move].deck) + len(s.discards[s.to_move]))


def _excess(s: GodsState, drawn: int = 0) -> str:
    excess = len(s.hands[s.to_move].cards) + drawn - faith.hand_limit(s, s.to_move)
    return trn("Then discard {count} card.", "Then discard {count} cards.", excess) if excess > 0 else ""


def ending(s: GodsState) -> Literal["wait", "collect", "give-up", "behind", "tie", "level", "stay"]:
    """What ending the turn comes to."""
    if s.phase == INITIAL:
        return "wait"
    if s.victor == s.turn:
        return "collect"
    if faith.margin(s, s.turn) < 0:
        return "behind" if _can_be_saved(s) else "give-up"
    ties = not s.acted and s.quiet_turns + 1 >= s.battling.bit_count() and not _excess(s)
    if not ties:
        return "stay"
    return "level" if len(SEATS[0][faith.under(s, "win-ties") & s.battling]) == 1 else "tie"


def _can_be_saved(s: GodsState) -> bool:
    """Whether a card acts on the end of this turn, or against the defeat that would follow."""
    if not s.setup.eventful:
        return False
    defeat = occasions.of_defeat(s, s.turn)
    if faith.preventer(s, defeat) is not None:
        return True
    for piece in (piece for piece in s.table if is_live(s, piece) and not faith.is_silent(s, piece)):
        face = piece.face
        for waiting, found in (
            (face.triggers, occasions.of_entity(s, "turn-end", s.turn)),
            (face.replacements, defeat),
        ):
            events = [event for index in waiting for event in face.abilities[index].events]
            if any(matching.matches(s, event, one, piece, piece.memory) for event in events for one in found):
                return True
    return False
