"""Why to battle or pray, to stop, and which cards to keep."""

from typing import assert_never

from mythtable.core.messages import alternatives, joined, series, tr, trn
from mythtable.gods.cards.own_words import name_of
from mythtable.gods.cards.terms import ACCESSORY, ENTITY, SPELL
from mythtable.gods.coach import plays
from mythtable.gods.coach.outcome import Imagine, faith_in_play, round_ends
from mythtable.gods.coach.plays import Line
from mythtable.gods.rules import faith, flow
from mythtable.gods.rules.moves import END, GodsMove
from mythtable.gods.rules.queries import SEATS
from mythtable.gods.rules.state import GodsState
from mythtable.gods.text import asking, explanations, nouns
from mythtable.gods.text.card_text import one_line


def _entities(s: GodsState) -> list[int]:
    """The printed Faith of each Entity in the hand."""
    cards = (s.setup.cards[card] for card in s.hands[s.to_move].cards)
    return [card.faith or 0 for card in cards if card.type == ENTITY]


def _support(s: GodsState) -> str:
    if count := len(s.hands[s.to_move].cards) - len(_entities(s)):
        return trn("{count} Spell or Accessory", "{count} Spells or Accessories", count)
    return tr("no Spell or Accessory")


def _span(least: int, most: int) -> str:
    return str(most) if least == most else tr("{least} to {most}", least=least, most=most)


def _opening(s: GodsState, move: GodsMove) -> str:
    faiths, cards = _entities(s), _support(s)
    if not faiths and move.kind == "keep":
        return tr("It keeps {cards} for later, while a first Prayer looks for the Entity that you lack.", cards=cards)
    if not faiths:
        return tr("It tries for an Entity, without which you could only pray.")
    span = _span(min(faiths), max(faiths))
    entities = trn(
        "{count} Entity (printed Faith {span})", "{count} Entities (printed Faith {span})", len(faiths), span=span
    )
    if move.kind == "keep":
        return tr("It keeps a hand with {entities} and {cards}.", entities=entities, cards=cards)
    return tr("It tries for a better hand than {entities} and {cards}.", entities=entities, cards=cards)


def _threat(s: GodsState, rivals: int) -> str:
    """A warning, if the Island's Followers would give one of these the game."""
    seats = [seat for seat in SEATS[0][rivals] if seat != s.to_move and s.reserves[seat] + s.island >= s.setup.goal]
    players = alternatives(s.setup.seat_names[seat] for seat in seats)
    return tr("That prize would win {players} the game.", players=players) if seats else ""


def _prize(s: GodsState) -> str:
    decisive = s.reserves[s.to_move] + s.island >= s.setup.goal
    return tr("That prize is enough to win the game.") if decisive else _threat(s, _contenders(s))


def _contenders(s: GodsState) -> int:
    return (1 << s.setup.players) - 1 & ~s.praying & ~(1 << s.to_move)


def _pray(s: GodsState) -> str:
    held, drawn, followers = len(s.hands[s.to_move].cards), explanations.prayer_draw(s), nouns.followers(s.island)
    limit = faith.hand_limit(s, s.to_move)
    if not _entities(s):
        return tr("It draws {cards}, since you have no Entity to battle with.", cards=nouns.cards(drawn))
    if len(flow.legal_moves(s)) == 1:
        return tr("It draws {cards}, since none of your Entities may enter.", cards=nouns.cards(drawn))
    if not drawn:
        gain = tr("It keeps your cards, with none left to draw.")
    elif held < limit:
        cards = nouns.cards(min(limit, held + drawn))
        gain = tr("It builds your hand from {held} to {cards}.", held=held, cards=cards)
    else:
        gain = tr("It lets you keep the best {limit} of {cards}.", limit=limit, cards=nouns.cards(held + drawn))
    if not _contenders(s):
        return joined([gain, tr("Nobody battles, so the Island keeps its {followers}.", followers=followers)])
    return joined([gain, tr("The price is sitting out a battle for {followers}.", followers=followers), _prize(s)])


def _place(s: GodsState, move: GodsMove, imagine: Imagine) -> str:
    followers = nouns.followers(s.island)
    if not _contenders(s):
        unopposed = tr("It is unopposed for {followers}, since all the others pray.", followers=followers)
        return joined([unopposed, _prize(s)])
    others = {way.card: faith_in_play(imagine, way) for way in flow.legal_moves(s) if way.kind == "place"}
    least, most = others.pop(move.card)
    printed, span = s.setup.cards[move.card].faith or 0, _span(least, most)
    if least == most == printed:
        told = [tr("It battles for {followers}, with Faith {span}.", followers=followers, span=span)]
    else:
        names = {"followers": followers, "span": span, "printed": printed}
        told = [tr("It battles for {followers}, with Faith {span} in play ({printed} printed).", **names)]
    if stronger := [card for card, other in others.items() if other[0] > most]:
        card = max(stronger, key=others.__getitem__)
        told.append(
            tr("It keeps back {card}, at {span}.", card=name_of(s.setup.cards[card]), span=_span(*others[card]))
        )
    elif others and all(other[1] < least for other in others.values()):
        told.append(tr("That is your highest."))
    return joined([*told, _prize(s), tr("You hold {cards}.", cards=_support(s))])


def _end(s: GodsState, imagine: Imagine) -> str:
    hand, limit = s.hands[s.turn].cards, faith.hand_limit(s, s.turn)
    if len(hand) > limit:
        kept = tr("You keep your best {limit} cards.", limit=limit)
    else:
        kept = trn("You keep your card.", "You keep your {count} cards.", len(hand)) if hand else ""
    match ending := explanations.ending(s):
        case "wait" if not any(s.setup.cards[card].type == SPELL for card in hand):
            return tr("It waits for the reveal, since nothing can be played before it.")
        case "wait" if _contenders(s):
            return tr("It keeps your Spells until you see what you are up against.")
        case "wait":
            return tr("It keeps your Spells, since nobody opposes you.")
        case "collect":
            return _collect(s, imagine, kept)
        case "give-up":
            names = {"faith": explanations.shortfall(s, s.turn), "followers": nouns.followers(s.island)}
            short = tr("It gives up, {faith} Faith short in the battle for {followers}.", **names)
            return joined([short, _threat(s, s.battling), kept])
        case "tie":
            return joined([tr("It accepts a tie, so that no rival wins the round."), kept])
        case "behind" | "level":
            return joined([_last_word(s, imagine), kept])
        case "stay":
            margin = faith.margin(s, s.turn)
            ahead = tr("It stays in the battle, {margin} ahead, so rivals must answer or fall.", margin=margin)
            return joined([ahead if margin else tr("It stays in the battle, level, which is enough."), _ready(s)])
        case _:
            assert_never(ending)


def _last_word(s: GodsState, imagine: Imagine) -> str:
    """Cards act as the turn ends, and settle what comes of it."""
    ends = [{note[:2] for note in end.notes or ()} for end in round_ends(imagine, END, again=False)]
    if all(("victor", s.turn) in notes for notes in ends):
        return tr("It wins you the round, by what a card does as the turn ends.")
    if all(("defeated", s.turn) in notes for notes in ends):
        return tr("It gives up the battle for {followers}.", followers=nouns.followers(s.island))
    if any(("defeated", s.turn) in notes for notes in ends):
        return tr("It relies on what a card does as the turn ends, which may not keep you in the battle.")
    return tr("It stays in the battle, by what a card does as the turn ends.")


def _ready(s: GodsState) -> str:
    ready = dict.fromkeys(move.card for move in flow.legal_moves(s) if move.kind in ("equip", "cast"))
    names = [name_of(s.setup.cards[card]) for card in ready]
    cards = series(names) if len(names) <= 3 else trn("{count} different card", "{count} different cards", len(names))
    return tr("It holds back {cards}, which you could play now.", cards=cards) if names else ""


def _collect(s: GodsState, imagine: Imagine, kept: str) -> str:
    """Victory and Defeat abilities act first, and can change the prize."""
    ends = round_ends(imagine, END)
    amounts = [sum(facts[2] for kind, _, facts in end.notes or () if kind == "collect") for end in ends]
    least, most = min(amounts), max(amounts)
    utmost = nouns.followers(most)
    followers = utmost if least == most else tr("{least} to {most}", least=least, most=utmost)
    taken = tr("It collects {followers}.", followers=followers)
    if all(end.winners == (s.turn,) for end in ends):
        return joined([taken if least else tr("It ends the round."), tr("You win the game.")])
    if not least == most == s.island:
        taken = tr("It collects {followers} once the round's last abilities have acted.", followers=followers)
    return joined([taken, kept])


def _discard(s: GodsState, move: GodsMove) -> str:
    card, hand = s.setup.cards[move.card], s.hands[s.to_move].cards
    if (copies := hand.count(move.card)) > 1:
        return tr("It spares your other cards, and costs only one of your {copies} copies of this one.", copies=copies)
    alike = sum(s.setup.cards[other].type == card.type for other in hand) - 1
    if card.type == ENTITY and not alike:
        return tr("It keeps {cards}, at the price of your only Entity in hand.", cards=_support(s))
    others = {
        ENTITY: trn("{count} other Entity", "{count} other Entities", alike),
        ACCESSORY: trn("{count} other Accessory", "{count} other Accessories", alike),
        SPELL: trn("{count} other Spell", "{count} other Spells", alike),
    }
    cards = others[card.type] if alike else tr("the rest of your hand")
    if card.type == ENTITY:
        told = tr("It keeps {cards}, and gives up one of printed Faith {faith}.", cards=cards, faith=card.faith)
    else:
        told = tr("It keeps {cards}, and gives up this one.", cards=cards)
    return joined([told, _text(s, move)])


def _fetch(s: GodsState, move: GodsMove, line: Line) -> str:
    card = s.setup.cards[move.card]
    told = {
        ENTITY: tr("It adds an Entity of printed Faith {faith} to your hand.", faith=card.faith),
        ACCESSORY: tr("It adds an Accessory to your hand."),
        SPELL: tr("It adds a Spell to your hand."),
    }
    now = any(then.card == move.card and then.kind in ("cast", "equip") for then in line)
    return joined([told[card.type], tr("The plan is to play it this turn.") if now else "", _text(s, move)])


def _pick(s: GodsState, move: GodsMove, line: Line, imagine: Imagine) -> str:
    """What matters is mostly where the card goes, and whose it is."""
    asked, holder = asking.asking(s), s.setup.owners[move.card]
    assert asked is not None
    source, destination, player = asked.effect.source, asked.effect.destination, s.setup.seat_names[holder]
    if destination == "play":
        told = tr("It has this card played now.")
    elif destination == "those" or source == destination == "hand":
        told = tr("It shows this card to everybody.")
    elif holder != s.to_move:
        told = tr("It sends this card to {pile}.", pile=nouns.pile(destination, player))
    elif source == "hand" and destination == "discards":
        return joined([_discard(s, move), plays.gains(s, move, line, imagine)])
    elif destination == "hand":
        return _fetch(s, move, line)
    elif destination == "top":
        told = tr("It puts this card on top of your deck, to be drawn soon.")
    elif destination == "deck":
        told = tr("It shuffles this card into your deck, where you can draw it.")
    else:
        told = tr("It sends this card to {pile}, so that you draw others first.", pile=nouns.own_pile(destination))
    return joined([told, _text(s, move)])


def _text(s: GodsState, move: GodsMove) -> str:
    text = one_line(s.setup.cards[move.card])
    return text and tr("The card says {text}.", text=plays.quoted(text))


def why(s: GodsState, move: GodsMove, line: Line, imagine: Imagine) -> str:
    match move.kind:
        case "keep" | "mulligan":
            return _opening(s, move)
        case "pray":
            return _pray(s)
        case "place" if not s.queue:
            return _place(s, move, imagine)
        case "end":
            return _end(s, imagine)
        case "discard":
            return _discard(s, move)
        case "fetch":
            return _fetch(s, move, line)
        case "decline" | "pass":
            return plays.why_not(s, move, imagine)
        case "pick":
            return _pick(s, move, line, imagine)
        case "place" | "equip" | "cast" | "use" | "accept" | "choose" | "option" | "number":
            return plays.why(s, move, line, imagine)
        case "first" | "roll" | "draw" | "flip":
            raise AssertionError("Chance has no reasons.")
        case _:
            assert_never(move.kind)
