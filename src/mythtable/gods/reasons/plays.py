"""Why to play a card, use an ability, or answer what one asks."""

from typing import Final

from mythtable.core.state import Note
from mythtable.core.words import plural, series
from mythtable.gods import faith
from mythtable.gods.cards import ENTITY
from mythtable.gods.glossary import one_line
from mythtable.gods.moves import NOTHING, GodsMove
from mythtable.gods.reasons.outcome import Outcome
from mythtable.gods.state import GodsState
from mythtable.gods.table import BATTLE, INITIAL

_OF_FOLLOWERS: Final = {
    "summon": "adds {followers} to the prize",
    "revive": "revives {followers} to the Island",
    "convert": "takes {followers} from the Island, win or lose",
    "revive-to-reserve": "revives {followers} to {target} reserve",
    "steal": "steals {followers} from {source}",
    "kill-on-island": "kills {followers} on the Island",
    "kill-in-reserve": "kills {amount} of {owner} Followers",
    "sacrifice": "sacrifices {followers}",
}
_OF_A_SEAT: Final = {
    "silence": "silences {whose} Entity",
    "shield": "shields {whose} Entity",
    "forbid-spells": "bars {who} from Spells",
    "forbid-accessories": "bars {who} from Accessories",
    "defeated": "puts {who} out of the battle",
    "discard-all": "empties {whose} hand",
}
_OF_A_CARD: Final = {
    "destroy": "destroys {whose} {card}",
    "return": "sends {whose} {card} back to the hand",
    "fetch-from-deck": "fetches {card}",
    "fetch-from-discards": "brings {card} back from the discard pile",
}
_OF_SEVERAL: Final = {"destroy": "destroys {} cards", "return": "sends {} cards back to their hands"}
# What is said when the card concerned is not yet known.
_VAGUELY: Final = {
    "destroy": "destroys one of {whose} cards",
    "fetch-from-deck": "fetches a card of your choice",
    "fetch-from-discards": "brings a card back from the discard pile",
    "replace": "brings in another Entity",
    "discard": "costs {who} a discard",
    "discard-at-random": "costs {who} a card at random",
}


def why(s: GodsState, move: GodsMove, outcome: Outcome) -> str:
    effects = _faith(s, outcome) + _effects(s, outcome)
    if outcome.wins:
        return f"{series(effects) or 'fills your reserve'}, which wins the game"
    if not effects:
        return _nothing_yet(s, move)
    return series(effects) + _standing(s, outcome)


def _name(s: GodsState, seat: int) -> str:
    return "you" if seat == s.to_move else s.setup.seat_names[seat]


def _whose(s: GodsState, seat: int) -> str:
    return "your" if seat == s.to_move else f"{s.setup.seat_names[seat]}'s"


def _faith(s: GodsState, outcome: Outcome) -> list[str]:
    if s.phase == INITIAL:
        changes = [(seat, facts[0]) for kind, seat, facts in outcome.notes if kind == "change" and facts[0]]
        return [f"gives {_name(s, seat)} {change:+} Faith at the reveal" for seat, change in changes]
    if s.phase != BATTLE or (after := outcome.faiths) is None:
        return []
    out = [seat for kind, seat, _ in outcome.notes if kind == "defeated"]
    pairs = sorted(enumerate(zip(faith.faiths(s), after, strict=True)), key=lambda one: one[0] != s.to_move)
    return [
        f"{'raises' if now > was else 'lowers'} {_whose(s, seat)} Faith from {was} to {now}"
        for seat, (was, now) in pairs
        if now != was and seat not in out and s.battling >> seat & 1
    ]


def _effects(s: GodsState, outcome: Outcome) -> list[str]:
    told = {note: words for note in outcome.notes if (words := _effect(s, note))}
    for kind, words in _OF_SEVERAL.items():
        if len(alike := [note for note in told if note[0] == kind]) > 2:
            told = {note: told[note] for note in told if note not in alike} | {alike[0]: words.format(len(alike))}
    vague = [
        words.format(who=_name(s, seat), whose=_whose(s, seat))
        for kind, words in _VAGUELY.items()
        for seat in range(s.setup.players)
        if outcome.always(kind, seat) and all(note[:2] != (kind, seat) for note in outcome.notes)
    ]
    return [*told.values(), *dict.fromkeys(vague)]


def _effect(s: GodsState, note: Note) -> str:
    kind, seat, facts = note
    if kind in _OF_FOLLOWERS:
        source, target, amount, _ = facts
        if kind in ("convert", "steal") and seat != s.to_move:
            return f"gives {_name(s, seat)} {plural(amount, 'Follower')}"
        source, target = max(source, 0), max(target, 0)  # below 0 they are no seat, and go unnamed
        names = {"source": _name(s, source), "owner": _whose(s, source), "target": _whose(s, target)}
        return _OF_FOLLOWERS[kind].format(followers=plural(amount, "Follower"), amount=amount, **names)
    if kind in _OF_A_SEAT:
        return _OF_A_SEAT[kind].format(who=_name(s, seat), whose=_whose(s, seat))
    if kind in _OF_A_CARD:
        return _OF_A_CARD[kind].format(whose=_whose(s, seat), card=s.setup.cards[facts[0]].name)
    if kind == "move":
        return f"moves {s.setup.cards[facts[0]].name} to {_whose(s, facts[1])} Entity"
    if kind == "draw":
        return f"{'draws' if seat == s.to_move else f'lets {_name(s, seat)} draw'} {plural(facts[0], 'card')}"
    if kind in ("discard", "discard-at-random"):
        return f"costs you {s.setup.cards[facts[0]].name}" if seat == s.to_move else f"costs {_name(s, seat)} a card"
    if kind in ("look-at-hand", "look-at-entity"):
        return f"shows you {_whose(s, facts[0])} {'hand' if kind == 'look-at-hand' else 'face-down Entity'}"
    return f"brings in {s.setup.cards[facts[1]].name}" if kind == "replace" else ""


def _standing(s: GodsState, outcome: Outcome) -> str:
    margin, last, island = outcome.margin, outcome.last_margin, outcome.island
    battle = "in the battle" + ("" if island is None else f" for {plural(island, 'Follower')}")
    if ("victor", s.to_move, ()) in outcome.notes:
        return ", which wins you the round"
    if margin is None:
        return ""
    if last is not None and last > margin:
        return f"; with the plays that follow you {_place(last)} {battle}"
    if margin == faith.margin(s, s.to_move):
        return f"; you still {_place(margin)} {battle}" * (margin < 0)
    return f", so you {_place(margin)} {battle}"


def _place(margin: int) -> str:
    return f"lead by {margin}" if margin > 0 else f"trail by {-margin}" if margin else "are level"


def _nothing_yet(s: GodsState, move: GodsMove) -> str:
    if move.kind == "choose":
        if move.seat == NOTHING:
            return f"picks the card on {_whose(s, s.table[move.target].host)} Entity"
        held = f"{plural(s.reserves[move.seat], 'Follower')} and {plural(len(s.hands[move.seat].cards), 'card')}"
        return f"picks {_name(s, move.seat)}, with {held}"
    card = s.setup.cards[s.table[s.queue[-1][2][0]].card if move.card == NOTHING else move.card]
    text = one_line(card)
    if move.kind == "equip" and card.type == ENTITY:
        text = text[text.lower().find("as a") :]
    return f"does nothing certain at once, and reads “{text.removesuffix('.')}”" if text else "changes nobody's Faith"
