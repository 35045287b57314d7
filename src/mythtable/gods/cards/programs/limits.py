"""What the rules cannot run: text that would tell of hidden cards, read in a circle, or wait for the impossible."""

from typing import Final

from mythtable.core.messages import joined, tr
from mythtable.gods.cards.language.mentions import BY_FAITH, picks, reading_faith, terms
from mythtable.gods.cards.language.mistakes import misworded
from mythtable.gods.cards.programs import next_round, shorthand
from mythtable.gods.cards.statements import CONSTANT, INSTEAD, TO_PLAY, WHENEVER, Effect, Lasting, May, Modes, Paragraph
from mythtable.gods.cards.terms import (
    ACCESSORY,
    ANY_CARD,
    ENTITY,
    SPELL,
    YOU,
    CardType,
    Condition,
    Count,
    Event,
    Which,
    Who,
)
from mythtable.gods.cards.verbs import OF_HIDDEN_CARDS, VERBS, word_of

_CERTAIN: Final = ("round-start", "battle-start", "turn-start", "turn-end", "victor", "tie", "round-end")
_CHOSEN_FREELY: Final = ("pray", "enter-battle", "play", "use", "choose", "spend")
_OF_A_TURN: Final = ("turn-start", "turn-end", "enter-battle", "play", "use", "victor")
_WITH_A_SECOND_PLAYER: Final = ("swap", "transfer", "look-at-top", "send")


def check_paragraph(paragraph: Paragraph, role: CardType) -> None:
    next_round.check_winner(paragraph)
    if paragraph.when == CONSTANT and shorthand.has_effect(paragraph, "negate"):
        raise misworded("next", tr("'next' counts from one moment. Put it under 'On Play:' or 'Active:'."))
    for one in terms(paragraph):
        if isinstance(one, Count):
            _check_count(one)
        elif isinstance(one, Event) and one.kind == "draw" and one.sort != ANY_CARD:
            fault = tr("A drawn card is secret, so an ability cannot wait for a kind of card. Say 'a card'.")
            raise misworded("draw", fault)
        elif isinstance(one, Effect) and one.verb == "prevent" and one.event:
            _check_beforehand(one.event)
        elif isinstance(one, May | Modes) and one.who != YOU:
            _check_offer(one.then if isinstance(one, May) else one.options, one.who)
        elif isinstance(one, Paragraph):
            _check_heading(one, role)
        elif isinstance(one, Lasting) and any(
            _is_own_discard(event) for part in one.paragraphs for event in part.events
        ):
            fault = tr("A card is discarded from the hand, so that cannot wait until it is played.")
            raise misworded("discard", joined([fault, tr("Start the sentence with 'Constant:'.")]))


def _check_offer(offered: object, decider: Who) -> None:
    """Whether it can be taken would tell them of another's hand."""
    if any(isinstance(one, Effect) and one.verb == "replace" and one.who != decider for one in terms(offered)):
        raise misworded("replace", tr("Only its own player can choose to replace an Entity. Say 'their Entity'."))


def _is_own_discard(event: Event) -> bool:
    return event.kind == "discard" and event.which is not None and event.which.kind == "this"


def _check_count(count: Count) -> None:
    if count.kind in ("hand", "deck") and (count.sort != ANY_CARD or count.different):
        advice = tr("Reveal the cards first, and count those.")
        raise misworded(count.kind, joined([tr("The kinds of card in a hand or a deck are secret."), advice]))
    if count.kind == "happened" and count.period == "game":
        raise misworded("game", tr("What has happened is counted for this turn or this round, and not for the game."))


def _check_beforehand(event: Event) -> None:
    """An event that is prevented or replaced."""
    if event.kind in _CERTAIN:
        raise misworded("cannot", tr("No card can stop a turn or a round from beginning, ending or being decided."))
    if event.kind in ("discard", "fetch") and (event.sort != ANY_CARD or event.which):
        fault = tr("The card is not known until it is picked, so this can hold only for any card. Say 'a card'.")
        raise misworded(event.kind, fault)


def _check_heading(paragraph: Paragraph, role: CardType) -> None:
    when, cost = paragraph.when, paragraph.cost
    if when == INSTEAD:
        for event in paragraph.events:
            _check_beforehand(event)
            if event.kind in _CHOSEN_FREELY:
                advice = tr("Say that it cannot be done, or use 'Whenever'.")
                raise misworded("instead", joined([tr("Nothing can happen instead of a player's own move."), advice]))
    if when in (WHENEVER, INSTEAD) and paragraph.nth > 1 and cost.period == "game":
        raise misworded("game", tr("What has happened is counted for this turn or this round, and not for the game."))
    if _plays_out_of_turn(paragraph):
        advice = tr("Let it happen on your own turn, as under 'On Play:', 'Active:' or 'At the start of your turn'.")
        raise misworded("play", joined([tr("Nobody plays a card out of turn."), advice]))
    if when != TO_PLAY:
        return
    costly = cost.discard or cost.sacrifice or cost.price
    if cost.spend or any(event.kind not in ("play", "use") for event in paragraph.events):
        raise misworded("To play", tr("Such a cost is paid to play a card or use an ability, and not with that card."))
    if costly and any(ENTITY in (event.sort.type, event.which and event.which.role) for event in paragraph.events):
        fault = tr("Entities are placed face down, so another card cannot make them cost more.")
        raise misworded("Entity", fault)
    if paragraph.who and (role != ACCESSORY or paragraph.events):
        raise misworded("To play", tr("Only an Accessory can say who may wear it."))
    if role == ENTITY and not paragraph.events and not spares_entities((paragraph.only_if, cost)):
        fault = tr("An Entity is placed before the reveal, so placing it cannot depend on Entities or their Faith.")
        raise misworded("To play", joined([fault, tr("Put the condition under 'On Play:'.")]))


def _plays_out_of_turn(paragraph: Paragraph) -> bool:
    """An Entity may take another's place at any time. The reveal is nobody's turn, so On Play can play a card."""
    own_turn = all(
        event.kind == "battle-start" or (event.kind in _OF_A_TURN and event.who == YOU) for event in paragraph.events
    )
    return any(
        isinstance(one, Effect) and one.destination == "play" and one.sort.type != ENTITY
        for one in terms(paragraph.sentences, lambda one: isinstance(one, Lasting))
        if not own_turn or (isinstance(one, Effect) and one.who != YOU)
    )


def check_instruction(effect: Effect) -> None:
    """Refuse a part that its verb would not read."""
    verb = effect.verb
    sorted_out = verb in OF_HIDDEN_CARDS or VERBS[verb].family == "fetch"
    if (effect.to and verb not in _WITH_A_SECOND_PLAYER) or (effect.sort != ANY_CARD and not sorted_out):
        word = word_of(verb)
        raise misworded(word, tr("'{word}' cannot take a second player or a kind of card there.", word=word))
    if verb == "send" and effect.source in ("this", "play"):
        raise misworded("play", tr("A card on the table has been played, and all can see it. Name a hand or a pile."))
    if verb == "roll-die" and effect.amount < 2:
        raise misworded("die", tr("A die needs at least 2 sides."))
    if verb == "swap" and "each" in (effect.who.kind, effect.to and effect.to.kind):
        raise misworded("swap", tr("'swap' needs one other player, such as 'a chosen rival'."))
    if effect.condition and any(picks(one) for one in terms(effect.condition)):
        fault = tr("'chosen' does not fit after 'if'. Choose in an earlier sentence, and say 'that player'.")
        raise misworded("chosen", fault)


def spares_entities(node: object) -> bool:
    """Whether it leaves face-down Entities alone, but for changing their Faith unseen."""
    return not reading_faith(node) and not any(map(_needs_an_entity_face_up, terms(node)))


def _needs_an_entity_face_up(term: object) -> bool:
    match term:
        case Effect():
            return VERBS[term.verb].face_up
        case Condition():
            return term.kind == "tag"
        case Count():
            return term.kind == "printed-faith"
        case Who():
            return bool(term.tag) or term.extreme in BY_FAITH
        case Which():
            return term.role not in (ACCESSORY, SPELL) and term.kind not in ("this", "it")
    return False
