"""What a play is sure to do, sentence by sentence, and whether each is for or against its player."""

from collections import Counter
from collections.abc import Callable
from typing import Final, NamedTuple

from mythtable.core.messages import joined, tr, trn
from mythtable.gods.cards.own_words import name_of
from mythtable.gods.coach.outcome import Outcome
from mythtable.gods.rules import faith
from mythtable.gods.rules.events.tokens import DURATIONS
from mythtable.gods.rules.queries import SEATS
from mythtable.gods.rules.state import BATTLE, INITIAL, GodsNote, GodsState, NoteKind
from mythtable.gods.text import nouns


class Claim(NamedTuple):
    words: str
    gain: bool = True


# Each sentence takes what it needs of the names that `_names` gives.
Sentences = dict[NoteKind, Callable[..., str]]

_OF_FOLLOWERS: Final[Sentences] = {
    "summon": lambda **names: tr("It adds {followers} to the prize.", **names),
    "revive": lambda **names: tr("It revives {followers} to the Island.", **names),
    "convert": lambda **names: tr("It takes {followers} from the Island for good.", **names),
    "revive-to-reserve": lambda **names: tr("It revives {followers} to {reserve}.", **names),
    "steal": lambda **names: tr("It steals {followers} from {player}.", **names),
    "kill-on-island": lambda **names: tr("It kills {followers} on the Island.", **names),
    "kill-in-reserve": lambda **names: tr("It kills {followers} in {reserve}.", **names),
    "sacrifice": lambda **names: tr("It sacrifices {followers}.", **names),
}
# What lasts for the battle.
_MARKS: Final[Sentences] = {
    "silence": lambda **names: tr("It silences {entity}.", **names),
    "shield": lambda **names: tr("It shields {entity}.", **names),
    "forbid-spells": lambda **names: tr("It bars {player} from Spells.", **names),
    "forbid-accessories": lambda **names: tr("It bars {player} from Accessories.", **names),
}
_UNDER_MARKS: Final = (faith.silenced, faith.shielded, faith.forbidden_spells, faith.forbidden_accessories)
_OF_A_SEAT: Final[Sentences] = {
    "defeated": lambda **names: tr("It puts {player} out of the battle.", **names),
    "take-marker": lambda **names: tr("It makes {player} First Player in the next round.", **names),
    "unsilence": lambda **names: tr("It ends the silence of {entity}.", **names),
    "expose": lambda **names: tr("It takes the shield from {entity}.", **names),
    "discard-all": lambda **names: tr("It empties {hand}.", **names),
}
_OF_A_CARD: Final[Sentences] = {
    "destroy": lambda **names: tr("It destroys {owned_card}.", **names),
    "spend": lambda **names: tr("It spends {owned_card}.", **names),
    "return": lambda **names: tr("It sends {owned_card} back to the hand.", **names),
    "fetch-from-deck": lambda **names: tr("It fetches {card}.", **names),
    "fetch-from-discards": lambda **names: tr("It brings {card} back from the discard pile.", **names),
    "copy": lambda **names: tr("It copies {card}.", **names),
    "gain-abilities": lambda **names: tr("It gives {entity} the abilities of {card}.", **names),
}
_OF_SEVERAL: Final[Sentences] = {
    "destroy": lambda cards: tr("It destroys {cards}.", cards=cards),
    "return": lambda cards: tr("It sends {cards} back to their hands.", cards=cards),
}
# What is said when the card concerned is not yet known.
_VAGUELY: Final[Sentences] = {
    "destroy": lambda **names: tr("It costs {player} a card in play.", **names),
    "fetch-from-deck": lambda **_: tr("It fetches a card of your choice."),
    "fetch-from-discards": lambda **_: tr("It brings a card back from the discard pile."),
    "die": lambda **_: tr("It leaves the rest to a die."),
    "coin": lambda **_: tr("It leaves the rest to a coin."),
    "reveal-hand": lambda **names: tr("It shows everybody {hand}.", **names),
    "replace": lambda **_: tr("It brings in another Entity."),
    "discard": lambda **names: tr("It costs {player} a discard.", **names),
    "discard-at-random": lambda **names: tr("It costs {player} a card at random.", **names),
}
# What is bad for the seat that it happens to.
_HARMS: Final = {
    "silence", "expose", "forbid-spells", "forbid-accessories", "defeated", "destroy", "spend", "reveal-hand",
    "discard", "discard-at-random", "discard-all",
}  # fmt: skip


def name(s: GodsState, seat: int) -> str:
    # Translators: the reader as the object of a sentence, as in "It puts you out of the battle."
    return tr("you") if seat == s.to_move else s.setup.seat_names[seat]


def _names(s: GodsState, seat: int, card: str = "") -> dict[str, str]:
    player, mine = name(s, seat), seat == s.to_move
    return {
        "player": player,
        "card": card,
        "owned_card": tr("your {card}", card=card) if mine else nouns.owned(player, card),
        "entity": nouns.entity(s, seat),
        "hand": tr("your hand") if mine else tr("{player}'s hand", player=player),
        "reserve": tr("your reserve") if mine else tr("{player}'s reserve", player=player),
    }


def effects(s: GodsState, outcome: Outcome) -> list[Claim]:
    """Once the round is won, Faith and the marks decide nothing, and go unsaid."""
    lasting = _faith(s, outcome) + _marks(s, outcome) if s.victor < 0 else []
    return lasting + _happenings(s, outcome)


def _faith(s: GodsState, outcome: Outcome) -> list[Claim]:
    if s.phase == INITIAL:
        return [_blind_change(s, seat, change) for seat, change in _totals(outcome, "change").items() if change]
    after, still_in = outcome.after(faith.sums), outcome.after(lambda table: table.battling)
    if after is None or still_in is None:
        return []
    before, seats = faith.sums(s), SEATS[s.to_move][s.battling & still_in]
    return [_change(s, seat, before[seat], after[seat]) for seat in seats if after[seat] != before[seat]]


def _totals(outcome: Outcome, kind: NoteKind) -> Counter[int]:
    """The amounts in the notes of one kind, added up for each seat."""
    totals: Counter[int] = Counter()
    for done, seat, facts in outcome.notes:
        if done == kind:
            totals[seat] += facts[0]
    return totals


def _blind_change(s: GodsState, seat: int, change: int) -> Claim:
    words = tr("It gives {player} {change} Faith at the reveal.", player=name(s, seat), change=f"{change:+}")
    return Claim(words, (change > 0) == (seat == s.to_move))


def _change(s: GodsState, seat: int, was: int, now: int) -> Claim:
    mine, sunk = seat == s.to_move, max(was, now) <= 0
    names = {
        "faith": tr("your Faith") if mine else tr("{player}'s Faith", player=name(s, seat)),
        "was": was if sunk else max(0, was),
        "now": tr("{number} (counted as 0)", number=now) if sunk else max(0, now),
    }
    if now > was:
        return Claim(tr("It raises {faith} from {was} to {now}.", **names), mine)
    return Claim(tr("It lowers {faith} from {was} to {now}.", **names), not mine)


def _marks(s: GodsState, outcome: Outcome) -> list[Claim]:
    found = []
    for kind, under in zip(_MARKS, _UNDER_MARKS, strict=True):
        noted = sum({1 << seat for done, seat, _ in outcome.notes if done == kind})
        constant = (outcome.after(under) or 0) if s.phase == BATTLE else 0  # which leaves no note
        found += [_of_seat(s, _MARKS, kind, seat) for seat in SEATS[s.to_move][(noted | constant) & ~under(s)]]
    return found


def _of_seat(s: GodsState, sentences: Sentences, kind: NoteKind, seat: int, card: str = "") -> Claim:
    gain = kind == "return" or (kind in _HARMS) != (seat == s.to_move)
    return Claim(sentences[kind](**_names(s, seat, card)), gain)


def _happenings(s: GodsState, outcome: Outcome) -> list[Claim]:
    told = [(note[0], claim) for note in outcome.notes if (claim := _happening(s, note))]
    told += [("draw", _draw(s, seat, nouns.cards(count))) for seat, count in _totals(outcome, "draw").items()]
    for kind, words in _OF_SEVERAL.items():
        if len(alike := [claim for done, claim in told if done == kind]) > 2:
            several = Claim(words(nouns.cards(len(alike))), any(claim.gain for claim in alike))
            told = [*(one for one in told if one[0] != kind), (kind, several)]
    found = []
    for (sentence, gain), times in Counter(claim for _, claim in told).items():
        again = trn("That happens {count} time.", "That happens {count} times.", times) if times > 1 else ""
        found.append(Claim(joined([sentence, again]), gain))
    return found + [
        _of_seat(s, _VAGUELY, kind, seat)
        for kind in _VAGUELY
        for seat in range(s.setup.players)
        if outcome.always(kind, seat) and all(note[:2] != (kind, seat) for note in outcome.notes)
    ]


def _draw(s: GodsState, seat: int, cards: str) -> Claim:
    if seat == s.to_move:
        return Claim(tr("It draws {cards}.", cards=cards))
    return Claim(tr("It lets {player} draw {cards}.", player=name(s, seat), cards=cards), gain=False)


def _happening(s: GodsState, note: GodsNote) -> Claim | None:
    kind, seat, facts = note
    cards = s.setup.cards
    if kind in _OF_FOLLOWERS:
        return _followers(s, note)
    if kind in _OF_A_SEAT:
        return _of_seat(s, _OF_A_SEAT, kind, seat)
    if kind in _OF_A_CARD:
        return _of_seat(s, _OF_A_CARD, kind, seat, name_of(cards[facts[0]]))
    if kind == "move":
        return Claim(tr("It moves {card} to {entity}.", **_names(s, facts[1], name_of(cards[facts[0]]))))
    if kind in ("discard", "discard-at-random"):
        if seat == s.to_move:
            return Claim(tr("It costs you {card}.", card=name_of(cards[facts[0]])), gain=False)
        return Claim(tr("It costs {player} a card.", player=name(s, seat)))
    if kind == "look-at-hand":
        return Claim(tr("It shows you {player}'s hand.", player=name(s, facts[0])))
    if kind == "look-at-entity":
        return Claim(tr("It shows you {player}'s face-down Entity.", player=name(s, facts[0])))
    if kind == "replace":
        return Claim(tr("It brings in {card}.", card=name_of(cards[facts[1]])))
    if kind == "look-at-top" and seat == s.to_move:
        deck = nouns.own_pile("deck") if facts[0] == seat else nouns.pile("deck", name(s, facts[0]))
        return Claim(tr("It shows you {cards} of {deck}.", cards=nouns.cards(facts[1]), deck=deck))
    if kind in ("add-counters", "remove-counters"):
        names = _names(s, seat, name_of(cards[facts[0]])) | {
            "counters": nouns.counters(facts[2], s.setup.counters[facts[1]])
        }
        if kind == "add-counters":
            return Claim(tr("It puts {counters} on {owned_card}.", **names))
        return Claim(tr("It takes {counters} off {owned_card}.", **names), seat != s.to_move)
    if kind == "last":
        if DURATIONS[facts[1]] in ("next-round", "until-it-acts"):
            return Claim(tr("It prepares the effect of {card} for the next round.", card=name_of(cards[facts[0]])))
        return Claim(tr("It begins the lasting effect of {card}.", card=name_of(cards[facts[0]])))
    if kind == "prevented":
        return Claim(
            tr("It is stopped, at least in part, by {owned_card}.", **_names(s, seat, name_of(cards[facts[0]]))), False
        )
    if kind == "transfer" and s.to_move in facts[:2]:
        followers, gain = nouns.followers(facts[2]), facts[1] == s.to_move
        gained, lost = (
            tr("It gains you {followers}.", followers=followers),
            tr("It costs you {followers}.", followers=followers),
        )
        return Claim(gained if gain else lost, gain)
    if kind == "transfer" and facts[0] >= 0:
        return Claim(
            tr("It costs {player} {followers}.", player=name(s, facts[0]), followers=nouns.followers(facts[2]))
        )
    return None  # a reason need not tell everything


def _followers(s: GodsState, note: GodsNote) -> Claim:
    kind, seat, (source, target, amount, _) = note
    me, followers = s.to_move, nouns.followers(amount)
    if kind in ("convert", "steal") and seat != me:
        return Claim(tr("It gives {player} {followers}.", player=name(s, seat), followers=followers), gain=False)
    if target >= 0:
        gain = target == me
    elif source >= 0:
        gain = source != me
    elif kind == "kill-on-island":
        gain = s.victor != me
    else:
        gain = s.victor == me or (s.victor < 0 and s.battling >> me & 1 == 1)
    named = source if source >= 0 else max(target, 0)  # below 0 they are no seat, and go unnamed
    return Claim(_OF_FOLLOWERS[kind](followers=followers, **_names(s, named)), gain)
