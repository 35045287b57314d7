"""Levels 1 to 4 judge as `adept` does, but with a learner's faults. One number says how often and how badly.

For a whole round they may overlook cards, Active abilities or what a rival threatens, or play one card at a time
without counting whether it will be enough. Each has favourite Entities, and is too rash or too timid all game long.
"""

from typing import Final

from mythtable.core.abilities.ladder import fraction, lasting_luck
from mythtable.core.luck import Luck
from mythtable.gods.bots.adept import Search, adept
from mythtable.gods.bots.evaluation import Evaluator
from mythtable.gods.bots.novice import novice
from mythtable.gods.knowledge import GodsKnowledge
from mythtable.gods.rules.moves import PRAY, GodsMove
from mythtable.gods.rules.state import BATTLE, GodsState

CARELESSNESS: Final = (1.0, 0.74, 0.48, 0.24)  # of levels 1 to 4; `./run bench ladder` measures the steps

# At a carelessness of 1:
_OVERLOOKS: Final = 0.6  # the share of its cards and Active abilities
_HASTY: Final = 0.8  # the share of rounds in which it plays a card at a time
_UNWARY: Final = 0.8  # and of those in which it forgets the rivals' hands, and how near they are to the goal
_HABIT: Final = 3.0  # Followers by which it may misjudge an Entity, or battling against praying

_FULL_HAND: Final = 8  # cards, with which a prayer would mostly be discarded


def careless(carelessness: float, knowledge: GodsKnowledge, moves: tuple[GodsMove, ...], luck: Luck) -> GodsMove:
    table = knowledge.table
    if table.queue:
        return adept(knowledge, moves, luck)
    lapses = lasting_luck(luck, f"round {table.round}")
    hasty, unwary = fraction(lapses) < _HASTY * carelessness, fraction(lapses) < _UNWARY * carelessness
    if moves[-1].kind in ("pray", "place"):
        return _enter(_imagined(knowledge, unwary, luck), moves, _HABIT * carelessness, luck)

    def overlooks(thing: str) -> bool:
        return fraction(lasting_luck(luck, f"{thing} in round {table.round}")) < _OVERLOOKS * carelessness

    cards = {card for card in table.hands[table.to_move].cards if overlooks(f"card {card}")}
    places = {move.source for move in moves if move.kind == "use" and overlooks(f"place {move.source}")}
    noticed = tuple(
        move for move in moves if (move.source not in places if move.kind == "use" else move.card not in cards)
    )
    if len(noticed) == 1:
        return noticed[0]
    if hasty and table.phase == BATTLE:
        return novice(knowledge, noticed, luck)
    s = _imagined(knowledge, unwary, luck)
    _put_out_of_mind(s, cards, places)
    planned = Search(s).plan(s)
    # What it has left out may be just what a card's cost or condition counts.
    return planned if planned in noticed else adept(knowledge, moves, luck)


def _imagined(knowledge: GodsKnowledge, unwary: bool, luck: Luck) -> GodsState:
    s = knowledge.imagine(luck)
    for seat, hand in enumerate(s.hands):
        if unwary and seat != s.to_move:
            s.reserves[seat] = min(s.reserves[seat], s.setup.goal // 2)
            for card in hand.cards[1:]:
                hand.remove(card)
    return s


def _put_out_of_mind(s: GodsState, cards: set[int], places: set[int]) -> None:
    hand = s.hands[s.to_move]
    for card in [card for card in hand.cards if card in cards]:
        hand.remove(card)
    for place in sorted(places):
        face = s.table[place].face
        for index in face.actives:
            s.used += ((place, index),) * face.abilities[index].cost.uses


def _enter(s: GodsState, moves: tuple[GodsMove, ...], error: float, luck: Luck) -> GodsMove:
    evaluator = Evaluator(s, s.to_move)
    battles = {move: evaluator.of_battle(s, move.card) for move in moves if move != PRAY}
    if not battles:
        return PRAY
    entity = max(battles, key=lambda move: battles[move] + error * fraction(lasting_luck(luck, f"Entity {move.card}")))
    if PRAY not in moves or len(s.hands[s.to_move].cards) >= _FULL_HAND:
        return entity
    rashness = 2 * fraction(lasting_luck(luck, "rashness")) - 1
    return entity if battles[entity] + error * rashness > evaluator.of_prayer(s) else PRAY
