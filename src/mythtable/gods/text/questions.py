"""What a player is asked, and by which card, from what that player knows."""

from typing import Final, assert_never, cast

from mythtable.core.messages import joined, tr, trn
from mythtable.gods.cards.own_words import name_of
from mythtable.gods.cards.terms import ACCESSORY, ENTITY, YOU
from mythtable.gods.rules import faith, flow
from mythtable.gods.rules.moves import DECLINE, PASS, PRAY
from mythtable.gods.rules.state import INITIAL, ChoiceStep, GodsState
from mythtable.gods.text import hidden_cards, nouns
from mythtable.gods.text.asking import Asking, asking, card_named, price
from mythtable.gods.text.card_text import one_line, sentence
from mythtable.gods.text.explanations import shortfall

# A card that is quoted whole leaves no doubt about these, if it has only one of them.
_OBVIOUS: Final = ("choose", "choose-card", "fetch-from-deck", "fetch-from-discards")


def question(s: GodsState, quoting: bool = True) -> str:
    """A card that asks is quoted, or else only named. Where that would be unclear, one sentence is singled out."""
    if not s.queue:
        return _turn_question(s)
    kind, asked = cast("ChoiceStep", s.queue[-1][0]), asking(s)
    in_vain = flow.legal_moves(s) in ([PASS], [DECLINE])
    if asked is None:
        return _request(s, kind, in_vain)
    name = card_named(s, asked.piece)
    if in_vain and kind in ("fetch-from-deck", "fetch-from-discards"):
        return tr("{card} finds nothing to fetch.", card=name)
    request = joined([_luck(asked), _request(s, kind, in_vain)])
    if asked.is_price:
        return joined([tr("Pay what {card} asks.", card=name), request])
    if kind == "choose-option" and asked.effect.who == YOU:  # its options are listed
        return joined([name, request], ": ")
    if said := _singled_out(s, asked, name):
        return joined([said, request])
    if quoting:
        text = one_line(s.setup.cards[asked.piece.card])
        return joined([tr('{card} says: "{text}"', card=name, text=text), request])
    return joined([name, request], ": ")


def is_a_bargain(s: GodsState) -> bool:
    """Whether an offer's "yes" means to pay, as in "unless they discard a card"."""
    asked = asking(s)
    if asked is None or s.queue[-1][0] != "may":
        return False
    return (asked.has_a_penalty or asked.effect.who != YOU) and bool(price(s, asked))


def _request(s: GodsState, kind: ChoiceStep, in_vain: bool) -> str:
    numbers, asked = s.queue[-1][2], asking(s)
    match kind:
        case "mulligan":
            return tr("Keep this hand, or shuffle it back and draw 5 again? You get one chance.")
        case "discard" if asked is None and any(step[0] == "next-turn" for step in s.queue):  # over the hand limit
            limit = faith.hand_limit(s, s.to_move)
            return tr("Discard {cards}: you may keep only {limit}.", cards=nouns.cards(numbers[0]), limit=limit)
        case "discard":
            return trn("Discard {count} card.", "Discard {count} cards.", numbers[0])
        case "replace" if in_vain:
            return tr("You have no Entity to take the place of yours.")
        case "replace":
            return tr("Choose the Entity that takes the place of yours.")
        case "play" if in_vain:
            return tr("You cannot play {card} now.", card=name_of(s.setup.cards[numbers[0]]))
        case "play":
            return tr("Now play {card}.", card=name_of(s.setup.cards[numbers[0]]))
        case "pick":
            return hidden_cards.question(s, in_vain)
        case "choose-option":
            assert asked is not None
            return tr("No option is left that you can take.") if in_vain else _of_options(asked)
        case "choose-number":
            assert asked is not None
            return tr("How many?") if asked.effect.up_to else tr("Choose a number.")
        case "may" if in_vain:
            return tr("You cannot, since you have no card that fits.")
        case "may":
            return tr("Will you pay?") if is_a_bargain(s) else tr("Do you want to?")
        case "choose":
            return tr("Choose a player.")
        case "choose-card":
            which = asked and asked.effect.which
            return tr("Choose an Accessory.") if which and which.role == ACCESSORY else tr("Choose a card in play.")
        case "fetch-from-deck":
            return tr("Choose a card from your deck.")
        case "fetch-from-discards":
            return tr("Choose a card from your discard pile.")
        case _:
            assert_never(kind)


def _of_options(asked: Asking) -> str:
    taken = asked.run.slot(asked.effect.slot).bit_count()
    most, least = asked.effect.amount - taken, (asked.effect.cap or 0) - taken
    if least < most:
        return trn("You may choose {count} option.", "You may choose up to {count} options, one at a time.", most)
    if taken:
        return trn("Choose another option.", "Choose {count} more options, one at a time.", most)
    return trn("Choose an option.", "Choose {count} options, one at a time.", most)


def _luck(asked: Asking) -> str:
    """The die or coin that has led to the question. A coin that may have been skipped is left to the log."""
    before = asked.program[: asked.run.at]
    flips = [at for at, step in enumerate(before) if step.verb == "flip-coin"]
    if len(flips) == 1 and not any(step.skip_to > flips[0] for step in before[: flips[0]]):
        return tr("The coin shows heads.") if asked.run.heads else tr("The coin shows tails.")
    if asked.effect.verb == "choose-option" and asked.program[asked.run.at + 2].verb == "keep-roll":
        first = asked.run.result(asked.piece.owner if asked.effect.who == YOU else asked.run.them)
        return tr("The first roll is {first}, and the second is {second}.", first=first, second=asked.run.roll)
    if asked.run.roll and any(step.verb in ("roll-die", "roll-follower-die") for step in before):
        return tr("The die shows {number}.", number=asked.run.roll)
    return ""


def _singled_out(s: GodsState, asked: Asking, name: str) -> str:
    """The sentence that asks now, if the rest of the card could be taken for what is asked about."""
    effect = asked.effect
    alike = [step for ability in asked.piece.face.abilities for step in ability.program if step.verb == effect.verb]
    if not effect.sentence or (len(alike) < 2 and effect.verb in _OBVIOUS and len(asked.piece.face.path) == 1):
        return ""
    places = list(dict.fromkeys(step.span for step in alike if step.sentence == effect.sentence))
    names = {"card": name, "text": sentence(s.setup.cards[asked.piece.card], effect.sentence)}
    if len(places) == 1:
        return tr('{card} says: "{text}"', **names)
    number = places.index(effect.span) + 1
    return tr('{card} says: "{text}" ({number} of {total})', **names, number=number, total=len(places))


def _turn_question(s: GodsState) -> str:
    seat, prize = s.turn, nouns.followers(s.island)
    if s.phase == INITIAL and s.battling >> seat & 1:
        if len(flow.legal_moves(s)) == 1:
            return tr("You have no Spell that can be cast before the Entities are revealed.")
        return tr("You may cast Spells now, before the Entities are revealed, or keep them for the battle.")
    if s.phase == INITIAL:
        return _of_entering(s, prize)
    if s.victor == seat:
        return tr("You have won the round, and the Island has {followers}. This is your final turn.", followers=prize)
    if needed := shortfall(s, seat):
        return tr("You need {faith} more Faith to stay in the battle for {followers}.", faith=needed, followers=prize)
    if margin := faith.margin(s, seat):
        return tr("You lead by {margin} in the battle for {followers}.", margin=margin, followers=prize)
    return tr("You are level in the battle for {followers}.", followers=prize)


def _of_entering(s: GodsState, prize: str) -> str:
    moves = flow.legal_moves(s)
    if PRAY not in moves:
        return tr("The Island has {followers}. A card forbids you to pray, so place an Entity.", followers=prize)
    if len(moves) > 1:
        return tr("The Island has {followers}. Enter the battle with an Entity, or pray for cards.", followers=prize)
    if any(s.setup.cards[card].type == ENTITY for card in s.hands[s.turn].cards):
        return tr("The Island has {followers}. None of your Entities may enter, so you must pray.", followers=prize)
    return tr("The Island has {followers}. You have no Entity to battle with, so you must pray.", followers=prize)
