"""Why to battle or pray, to stop, and which cards to keep."""

from collections.abc import Sequence

from mythtable.core.words import plural, series, yours
from mythtable.gods import explanations, faith
from mythtable.gods.cards import ENTITY, SPELL
from mythtable.gods.glossary import one_line
from mythtable.gods.moves import GodsMove
from mythtable.gods.phases import HAND_LIMIT, PRAYER_DRAW
from mythtable.gods.state import GodsState
from mythtable.gods.table import SEATS

Line = Sequence[GodsMove]


def _entities(s: GodsState) -> list[int]:
    """The printed Faith of each Entity in the hand."""
    cards = (s.setup.cards[card] for card in s.hands[s.to_move].cards)
    return [card.faith or 0 for card in cards if card.type == ENTITY]


def _support(s: GodsState) -> str:
    count = len(s.hands[s.to_move].cards) - len(_entities(s))
    return plural(count, "Spell or Accessory", "Spells or Accessories") if count else "no Spell or Accessory"


def _opening(s: GodsState, move: GodsMove, _: Line) -> str:
    entities, verb = _entities(s), "keeps" if move.kind == "keep" else "trades in"
    if not entities:
        return f"{verb} a hand with no Entity, with which you could only pray"
    best = f"Faith {entities[0]}" if len(entities) == 1 else f"the best of Faith {max(entities)}"
    return f"{verb} a hand with {plural(len(entities), 'Entity', 'Entities')} ({best}) and {_support(s)}"


def _threat(s: GodsState, rivals: int) -> str:
    """A warning, if the Island's Followers would give one of these the game."""
    seats = [seat for seat in SEATS[0][rivals] if seat != s.to_move and s.reserves[seat] + s.island >= s.setup.goal]
    return f", which would win {series((s.setup.seat_names[seat] for seat in seats), 'or')} the game" * bool(seats)


def _prize(s: GodsState, rivals: int) -> str:
    decisive = s.reserves[s.to_move] + s.island >= s.setup.goal
    return plural(s.island, "Follower") + (", enough to win the game" if decisive else _threat(s, rivals))


def _contenders(s: GodsState) -> int:
    return (1 << s.setup.players) - 1 & ~s.praying & ~(1 << s.to_move)


def _pray(s: GodsState, _move: GodsMove, _: Line) -> str:
    held = len(s.hands[s.to_move].cards)
    if not _entities(s):
        return f"draws {PRAYER_DRAW} cards, since you have no Entity to battle with"
    gain = f"builds your hand from {held} to {min(HAND_LIMIT, held + PRAYER_DRAW)} cards for later battles"
    if held >= HAND_LIMIT:
        gain = f"lets you keep the best {HAND_LIMIT} of {held + PRAYER_DRAW} cards"
    if not _contenders(s):
        return f"{gain}; nobody battles, so the Island keeps its {plural(s.island, 'Follower')}"
    return f"{gain}, at the price of sitting out a battle for {_prize(s, _contenders(s))}"


def _place(s: GodsState, move: GodsMove, _: Line) -> str:
    card, entities = s.setup.cards[move.card], _entities(s)
    strength = f"Faith {card.faith or 0}"
    if s.queue:
        return f"brings in an Entity of {strength}{_quoted(s, move)}"
    stronger = max(entities) > (card.faith or 0)
    if not _contenders(s):
        saved = "; your stronger Entity stays in hand" * stronger
        return f"is unopposed, since all the others pray, for {_prize(s, 0)}{saved}"
    which = " and keeps a stronger Entity back" if stronger else ", your best" * (min(entities) < max(entities))
    return f"battles for {_prize(s, _contenders(s))}, with {strength}{which}; you hold {_support(s)}"


def _end(s: GodsState, _move: GodsMove, _: Line) -> str:
    held, prize = len(s.hands[s.turn].cards), plural(s.island, "Follower")
    cards = yours(held, "card")
    match explanations.ending(s):
        case "wait":
            spells = any(s.setup.cards[card].type == SPELL for card in s.hands[s.turn].cards)
            return "keeps your Spells until you see what you are up against" if spells else "waits for the reveal"
        case "collect":
            return f"collects {_prize(s, 0)}" + f"; the round is won, so {cards} can wait" * bool(held)
        case "give-up":
            short = f"{explanations.shortfall(s, s.turn)} Faith short"
            saved = f"; it saves {cards} for a better round" * bool(held)
            return f"gives up while {short}, leaving {prize} to others{_threat(s, s.battling)}{saved}"
        case "tie":
            return f"accepts a tie, which leaves {prize} on the Island" + f" and {cards} in hand" * bool(held)
    margin = faith.margin(s, s.turn)
    place = f"{margin} ahead, so rivals must spend cards or fall" if margin else "level, which is enough"
    return f"stays in the battle, {place}" + f"; {cards} can answer them" * bool(held)


def _discard(s: GodsState, move: GodsMove, _: Line) -> str:
    card, hand = s.setup.cards[move.card], s.hands[s.to_move].cards
    if (copies := hand.count(move.card)) > 1:
        return f"gives up a card that you hold {'twice' if copies == 2 else f'{copies} times'}"
    if card.type == ENTITY:
        others = _entities(s)
        others.remove(card.faith or 0)
        if not others:
            return "gives up your only Entity in hand"
        return f"gives up an Entity of Faith {card.faith or 0}, and keeps {len(others)} more, up to Faith {max(others)}"
    alike = sum(s.setup.cards[other].type == card.type for other in hand) - 1
    kept = plural(alike, f"other {card.type}", "other Spells" if card.type == SPELL else "other Accessories")
    return f"keeps {kept if alike else 'the rest of your hand'}, and gives up this one{_quoted(s, move)}"


def _fetch(s: GodsState, move: GodsMove, line: Line) -> str:
    card = s.setup.cards[move.card]
    now = ", to play this turn" * any(then.card == move.card and then.kind in ("cast", "equip") for then in line)
    kind = f"an Entity of Faith {card.faith or 0}" if card.type == ENTITY else "a Spell" if card.type == SPELL else ""
    return f"adds {kind or 'an Accessory'} to your hand{now}{_quoted(s, move)}"


def _decline(s: GodsState, _move: GodsMove, _: Line) -> str:
    card = s.setup.cards[s.table[s.queue[-1][2][0]].card]
    return f"keeps things as they are, rather than take up {card.name}'s “{one_line(card).removesuffix('.')}”"


def _pass(_s: GodsState, _move: GodsMove, _: Line) -> str:
    return "is all you can do, since you have no card that fits"


def _quoted(s: GodsState, move: GodsMove) -> str:
    text = one_line(s.setup.cards[move.card])
    return f": “{text.removesuffix('.')}”" * bool(text)


WHY = {
    "keep": _opening,
    "mulligan": _opening,
    "pray": _pray,
    "place": _place,
    "end": _end,
    "discard": _discard,
    "fetch": _fetch,
    "decline": _decline,
    "pass": _pass,
}
