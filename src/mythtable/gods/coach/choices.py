"""Why to battle or pray, to stop, and which cards to keep."""

from typing import assert_never

from mythtable.core.words import plural, series, yours
from mythtable.gods.cards.card import ENTITY, SPELL
from mythtable.gods.coach import plays
from mythtable.gods.coach.outcome import Imagine, faith_in_play, round_ends
from mythtable.gods.coach.plays import Line
from mythtable.gods.rules import faith, flow
from mythtable.gods.rules.moves import END, GodsMove
from mythtable.gods.rules.phases import HAND_LIMIT
from mythtable.gods.rules.queries import SEATS
from mythtable.gods.rules.state import GodsState
from mythtable.gods.text import explanations
from mythtable.gods.text.glossary import one_line


def _entities(s: GodsState) -> list[int]:
    """The printed Faith of each Entity in the hand."""
    cards = (s.setup.cards[card] for card in s.hands[s.to_move].cards)
    return [card.faith or 0 for card in cards if card.type == ENTITY]


def _support(s: GodsState) -> str:
    count = len(s.hands[s.to_move].cards) - len(_entities(s))
    return plural(count, "Spell or Accessory", "Spells or Accessories") if count else "no Spell or Accessory"


def _span(least: int, most: int) -> str:
    return str(most) if least == most else f"{least} to {most}"


def _opening(s: GodsState, move: GodsMove) -> str:
    entities = _entities(s)
    if not entities:
        if move.kind == "keep":
            return f"keeps {_support(s)} for later, while a first Prayer looks for the Entity that you lack"
        return "tries for an Entity, without which you could only pray"
    printed = f"printed Faith {_span(min(entities), max(entities))}"
    hand = f"{plural(len(entities), 'Entity', 'Entities')} ({printed}) and {_support(s)}"
    return f"keeps a hand with {hand}" if move.kind == "keep" else f"tries for a better hand than {hand}"


def _threat(s: GodsState, rivals: int) -> str:
    """A warning, if the Island's Followers would give one of these the game."""
    seats = [seat for seat in SEATS[0][rivals] if seat != s.to_move and s.reserves[seat] + s.island >= s.setup.goal]
    return f", which would win {series((s.setup.seat_names[seat] for seat in seats), 'or')} the game" * bool(seats)


def _prize(s: GodsState, rivals: int) -> str:
    decisive = s.reserves[s.to_move] + s.island >= s.setup.goal
    return plural(s.island, "Follower") + (", enough to win the game" if decisive else _threat(s, rivals))


def _contenders(s: GodsState) -> int:
    return (1 << s.setup.players) - 1 & ~s.praying & ~(1 << s.to_move)


def _pray(s: GodsState) -> str:
    held, drawn = len(s.hands[s.to_move].cards), explanations.prayer_draw(s)
    if not _entities(s):
        return f"draws {plural(drawn, 'card')}, since you have no Entity to battle with"
    if not drawn:
        gain = "keeps your cards, with none left to draw"
    elif held < HAND_LIMIT:
        gain = f"builds your hand from {held} to {min(HAND_LIMIT, held + drawn)} cards"
    else:
        gain = f"lets you keep the best {HAND_LIMIT} of {held + drawn} cards"
    if not _contenders(s):
        return f"{gain}; nobody battles, so the Island keeps its {plural(s.island, 'Follower')}"
    return f"{gain}, at the price of sitting out a battle for {_prize(s, _contenders(s))}"


def _place(s: GodsState, move: GodsMove, line: Line, imagine: Imagine) -> str:
    if s.queue:
        return plays.why(s, move, line, imagine)
    if not _contenders(s):
        return f"is unopposed, since all the others pray, for {_prize(s, 0)}"
    others = {way.card_name: faith_in_play(imagine, way) for way in flow.legal_moves(s) if way.kind == "place"}
    least, most = others.pop(move.card_name)
    printed = s.setup.cards[move.card].faith or 0
    strength = f"Faith {_span(least, most)}" + f" in play ({printed} printed)" * (not least == most == printed)
    if stronger := [name for name, span in others.items() if span[0] > most]:
        name = max(stronger, key=others.__getitem__)
        strength += f", and keeps back {name}, at {_span(*others[name])}"
    elif others and all(span[1] < least for span in others.values()):
        strength += ", your highest"
    return f"battles for {_prize(s, _contenders(s))}, with {strength}; you hold {_support(s)}"


def _end(s: GodsState, imagine: Imagine) -> str:
    held = min(HAND_LIMIT, len(s.hands[s.turn].cards))
    cards = yours(held, "card") if held == len(s.hands[s.turn].cards) else f"your best {held} cards"
    match ending := explanations.ending(s):
        case "wait":
            if not any(s.setup.cards[card].type == SPELL for card in s.hands[s.turn].cards):
                return "waits for the reveal, since nothing can be played before it"
            return "keeps your Spells" + (
                " until you see what you are up against" if _contenders(s) else ", since nobody opposes you"
            )
        case "collect":
            return _collect(s, imagine, f"; the round is won, so {cards} can wait" * bool(held))
        case "give-up":
            saved = f"saves {cards}" if held else "spends nothing more"
            prize = plural(s.island, "Follower") + _threat(s, s.battling)
            return f"{saved} by giving up, {explanations.shortfall(s, s.turn)} Faith short in the battle for {prize}"
        case "tie":
            return "accepts a tie, so that no rival wins the round" + f", and keeps {cards}" * bool(held)
        case "stay":
            margin = faith.margin(s, s.turn)
            place = f"{margin} ahead, so rivals must answer or fall" if margin else "level, which is enough"
            return f"stays in the battle, {place}{_ready(s)}"
        case _:
            assert_never(ending)


def _ready(s: GodsState) -> str:
    names = list(dict.fromkeys(move.card_name for move in flow.legal_moves(s) if move.kind in ("equip", "cast")))
    cards = series(names) if len(names) <= 3 else f"{len(names)} different cards"
    return f"; it holds back {cards}, which you could play now" * bool(names)


def _collect(s: GodsState, imagine: Imagine, kept: str) -> str:
    """Victory and Defeat abilities act first, and can change the prize."""
    ends = round_ends(imagine, END)
    amounts = [sum(facts[2] for kind, _, facts in end.notes or () if kind == "collect") for end in ends]
    least, most = min(amounts), max(amounts)
    taken = f"collects {plural(most, 'Follower') if least == most else f'{least} to {most} Followers'}"
    if all(end.winners == (s.turn,) for end in ends):
        return f"{taken if least else 'ends the round'}, and you win the game"
    return taken + " once the round's last abilities have acted" * (not least == most == s.island) + kept


def _discard(s: GodsState, move: GodsMove) -> str:
    card, hand = s.setup.cards[move.card], s.hands[s.to_move].cards
    if (copies := hand.count(move.card)) > 1:
        return f"spares your other cards, and costs only one of your {copies} copies of this one"
    alike = sum(s.setup.cards[other].type == card.type for other in hand) - 1
    if card.type == ENTITY and not alike:
        return f"keeps {_support(s)}, at the price of your only Entity in hand"
    many = {ENTITY: "Entities", SPELL: "Spells"}.get(card.type, "Accessories")
    kept = plural(alike, f"other {card.type}", f"other {many}") if alike else "the rest of your hand"
    this = f"one of printed Faith {card.faith or 0}" if card.type == ENTITY else "this one"
    return f"keeps {kept}, and gives up {this}{_text(s, move)}"


def _fetch(s: GodsState, move: GodsMove, line: Line) -> str:
    card = s.setup.cards[move.card]
    now = ", to play this turn" * any(then.card == move.card and then.kind in ("cast", "equip") for then in line)
    kinds = {ENTITY: f"an Entity of printed Faith {card.faith or 0}", SPELL: "a Spell"}
    return f"adds {kinds.get(card.type, 'an Accessory')} to your hand{now}{_text(s, move)}"


def _text(s: GodsState, move: GodsMove) -> str:
    text = one_line(s.setup.cards[move.card])
    return f": {plays.quoted(text)}" * bool(text)


def why(s: GodsState, move: GodsMove, line: Line, imagine: Imagine) -> str:
    match move.kind:
        case "keep" | "mulligan":
            return _opening(s, move)
        case "pray":
            return _pray(s)
        case "place":
            return _place(s, move, line, imagine)
        case "end":
            return _end(s, imagine)
        case "discard":
            return _discard(s, move)
        case "fetch":
            return _fetch(s, move, line)
        case "decline" | "pass":
            return plays.why_not(s, move, line, imagine)
        case "equip" | "cast" | "use" | "accept" | "choose":
            return plays.why(s, move, line, imagine)
        case "first" | "roll" | "draw":
            raise AssertionError("Chance has no reasons.")
        case _:
            assert_never(move.kind)
