"""Each prompt and legal move in a player's words, from what that player knows."""

from typing import Final, Literal, assert_never, cast

from mythtable.core.messages import joined, tr, trn
from mythtable.core.move import Explanation
from mythtable.gods.cards.card import ENTITY
from mythtable.gods.rules import battlefield, faith, flow
from mythtable.gods.rules.abilities.effects import instruction
from mythtable.gods.rules.moves import DECLINE, NOTHING, PASS, GodsMove
from mythtable.gods.rules.phases import HAND_LIMIT, PRAYER_DRAW
from mythtable.gods.rules.state import BATTLE, INITIAL, ChoiceStep, GodsState
from mythtable.gods.text import nouns
from mythtable.gods.text.glossary import headline, one_line, worn_text

_ENDINGS: Final = {
    "wait": tr("Wait for the reveal."),
    "collect": tr("Finish the round and take the Island's Followers."),
    "give-up": tr("Give up this battle and keep your cards."),
    "tie": tr("Accept a tie: the Followers stay on the Island."),
    "stay": tr("End your turn and stay in the battle."),
}
_ANSWERS: Final = {
    "keep": tr("Play with these cards."),
    "mulligan": tr("Shuffle them back and draw 5."),
    "accept": tr("Do it."),
    "decline": tr("Leave it."),
    "pass": tr("You have no such card."),
}


def question(s: GodsState, quoting: bool = True) -> str:
    """A card that asks something is quoted, or else only named. A "may", or a question it has twice, is singled out."""
    if not s.queue:
        return _turn_question(s)
    kind, numbers = cast("ChoiceStep", s.queue[-1][0]), s.queue[-1][2]
    in_vain = flow.legal_moves(s) in ([PASS], [DECLINE])
    match kind:
        case "mulligan":
            return tr("Keep this hand, or shuffle it back and draw 5 again? You get one chance.")
        case "discard" if len(s.queue) > 1 and s.queue[-2][0] == "next-turn":  # over the hand limit
            return tr("Discard {cards}: you may keep only {limit}.", cards=nouns.cards(numbers[0]), limit=HAND_LIMIT)
        case "discard":
            return trn("Discard {count} card.", "Discard {count} cards.", numbers[0])
        case "replace" if in_vain:
            return tr("You have no Entity to take the place of yours.")
        case "replace":
            return tr("Choose the Entity that takes the place of yours.")
        case "may":
            asked = tr("You cannot, since you have no card that fits.") if in_vain else tr("Do you want to?")
        case "choose":
            asked = tr("Choose a player.")
        case "choose-card":
            asked = tr("Choose an Accessory.")
        case "fetch-from-deck":
            asked = tr("Choose a card from your deck.")
        case "fetch-from-discards":
            asked = tr("Choose a card from your discard pile.")
        case _:
            assert_never(kind)
    card = s.setup.cards[s.table[numbers[0]].card]
    if in_vain and kind != "may":
        return tr("{card} finds nothing to fetch.", card=card.name)
    if sentence := _singled_out(s, numbers):
        return joined([sentence, asked])
    if quoting:
        return joined([tr('{card} says: "{text}"', card=card.name, text=one_line(card)), asked])
    return joined([card.name, asked], ": ")


def _singled_out(s: GodsState, frame: tuple[int, ...]) -> str:
    """The sentence that asks now, if the rest of the card could be taken for what is asked about."""
    piece, asking = instruction(s, frame)
    alike = [step for ability in piece.face.abilities for step in ability.program if step.verb == asking.verb]
    if len(alike) < 2 and asking.verb != "may":
        return ""
    twins = [step is asking for step in alike if step.sentence == asking.sentence]
    names = {"card": s.setup.cards[piece.card].name, "text": asking.sentence}
    if len(twins) == 1:
        return tr('{card} says: "{text}"', **names)
    return tr('{card} says: "{text}" ({number} of {total})', **names, number=twins.index(True) + 1, total=len(twins))


def _turn_question(s: GodsState) -> str:
    seat, prize = s.turn, nouns.followers(s.island)
    if s.phase == INITIAL and s.battling >> seat & 1:
        if len(flow.legal_moves(s)) == 1:
            return tr("You have no Spell that can be cast before the Entities are revealed.")
        return tr("You may cast Spells now, before the Entities are revealed, or keep them for the battle.")
    if s.phase == INITIAL and battlefield.placeable(s, seat):
        return tr("The Island has {followers}. Enter the battle with an Entity, or pray for cards.", followers=prize)
    if s.phase == INITIAL:
        return tr("The Island has {followers}. You have no Entity to battle with, so you must pray.", followers=prize)
    if s.victor == seat:
        return tr("You have won the round, and the Island has {followers}. This is your final turn.", followers=prize)
    if needed := shortfall(s, seat):
        return tr("You need {faith} more Faith to stay in the battle for {followers}.", faith=needed, followers=prize)
    if margin := faith.margin(s, seat):
        return tr("You lead by {margin} in the battle for {followers}.", margin=margin, followers=prize)
    return tr("You are level in the battle for {followers}.", followers=prize)


def shortfall(s: GodsState, seat: int) -> int:
    """The Faith that it takes to stay in. A sum below 0 counts as 0, but has to be made up first."""
    margin = faith.margin(s, seat)
    return -margin - min(0, faith.sums(s)[seat]) if margin < 0 else 0


def explain(s: GodsState, move: GodsMove) -> Explanation:
    match move.kind:
        case "place" | "discard" | "fetch":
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
            meaning = tr("Worn by {player}.", player=_player(s, s.table[move.target].host))
        case "choose":
            held = joined([nouns.followers(s.reserves[move.seat]), nouns.cards(len(s.hands[move.seat].cards))], ", ")
            meaning = joined([_player(s, move.seat), held], ": ")
        case "keep" | "mulligan" | "accept" | "decline" | "pass":
            meaning = _ANSWERS[move.kind]
        case "first" | "roll" | "draw":
            raise AssertionError("Nobody chooses an outcome of chance.")
        case _:
            assert_never(move.kind)
    return Explanation("", move.text, meaning)


def _aimed(s: GodsState, move: GodsMove, group: str, meaning: str) -> Explanation:
    """Its aim is the move's text without the target, and its way is the target in more words."""
    seats, target, way = s.setup.seat_names, "", ""
    if move.seat != NOTHING:
        target, way = f" on {seats[move.seat]}", tr("on {player}", player=_player(s, move.seat))
    elif move.target != NOTHING:
        piece, notation = s.table[move.target], s.setup.notation
        target, card = f" on {notation.full_label(piece)}", nouns.owned(seats[piece.owner], notation.label(piece))
        way = tr("on {card}, worn by {player}", card=card, player=_player(s, piece.host))
    return Explanation(group, move.text.removesuffix(target), meaning, way)


def _player(s: GodsState, seat: int) -> str:
    name = tr("yourself") if seat == s.to_move else s.setup.seat_names[seat]
    shown = s.phase == BATTLE and s.battling >> seat & 1
    return tr("{player} (Faith {faith})", player=name, faith=faith.faiths(s)[seat]) if shown else name


def prayer_draw(s: GodsState) -> int:
    """A small deck may have fewer cards left than a Prayer draws."""
    return min(PRAYER_DRAW, len(s.hands[s.to_move].deck) + len(s.discards[s.to_move]))


def _excess(s: GodsState, drawn: int = 0) -> str:
    excess = len(s.hands[s.to_move].cards) + drawn - HAND_LIMIT
    return trn("Then discard {count} card.", "Then discard {count} cards.", excess) if excess > 0 else ""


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
