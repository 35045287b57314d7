"""What a play is sure to do, clause by clause, and whether each is for or against its player."""

from collections import Counter
from collections.abc import Callable
from typing import Final, NamedTuple

from mythtable.core.words import plural
from mythtable.gods.coach.outcome import Outcome
from mythtable.gods.rules import faith
from mythtable.gods.rules.queries import SEATS
from mythtable.gods.rules.state import BATTLE, INITIAL, GodsNote, GodsState, NoteKind


class Clause(NamedTuple):
    words: str
    gain: bool = True


_OF_FOLLOWERS: Final[dict[NoteKind, str]] = {
    "summon": "adds {followers} to the prize",
    "revive": "revives {followers} to the Island",
    "convert": "takes {followers} from the Island for good",
    "revive-to-reserve": "revives {followers} to {target} reserve",
    "steal": "steals {followers} from {source}",
    "kill-on-island": "kills {followers} on the Island",
    "kill-in-reserve": "kills {amount} of {owner} Followers",
    "sacrifice": "sacrifices {followers}",
}
# What lasts for the battle: its words, and the seats that are under it.
_MARKS: Final[dict[NoteKind, tuple[str, Callable[[GodsState], int]]]] = {
    "silence": ("silences {whose} Entity", faith.silenced),
    "shield": ("shields {whose} Entity", faith.shielded),
    "forbid-spells": ("bars {who} from Spells", faith.forbidden_spells),
    "forbid-accessories": ("bars {who} from Accessories", faith.forbidden_accessories),
}
_OF_A_SEAT: Final[dict[NoteKind, str]] = {
    "defeated": "puts {who} out of the battle",
    "discard-all": "empties {whose} hand",
}
_OF_A_CARD: Final[dict[NoteKind, str]] = {
    "destroy": "destroys {whose} {card}",
    "spend": "spends {whose} {card}",
    "return": "sends {whose} {card} back to the hand",
    "fetch-from-deck": "fetches {card}",
    "fetch-from-discards": "brings {card} back from the discard pile",
}
_OF_SEVERAL: Final[dict[NoteKind, str]] = {
    "destroy": "destroys {} cards",
    "return": "sends {} cards back to their hands",
}
# What is said when the card concerned is not yet known.
_VAGUELY: Final[dict[NoteKind, str]] = {
    "destroy": "destroys one of {whose} cards",
    "fetch-from-deck": "fetches a card of your choice",
    "fetch-from-discards": "brings a card back from the discard pile",
    "replace": "brings in another Entity",
    "discard": "costs {who} a discard",
    "discard-at-random": "costs {who} a card at random",
}
# What is bad for the seat that it happens to.
_HARMS: Final = {*_OF_A_SEAT, *_MARKS, "destroy", "spend", "discard", "discard-at-random"} - {"shield"}


def name(s: GodsState, seat: int) -> str:
    return "you" if seat == s.to_move else s.setup.seat_names[seat]


def whose(s: GodsState, seat: int) -> str:
    return "your" if seat == s.to_move else f"{s.setup.seat_names[seat]}'s"


def effects(s: GodsState, outcome: Outcome) -> list[Clause]:
    """Once the round is won, Faith and the marks decide nothing, and go unsaid."""
    lasting = _faith(s, outcome) + _marks(s, outcome) if s.victor < 0 else []
    return lasting + _happenings(s, outcome)


def _faith(s: GodsState, outcome: Outcome) -> list[Clause]:
    if s.phase == INITIAL:
        changes: Counter[int] = Counter()
        for kind, seat, facts in outcome.notes:
            if kind == "change":
                changes[seat] += facts[0]
        return [
            Clause(f"gives {name(s, seat)} {change:+} Faith at the reveal", (change > 0) == (seat == s.to_move))
            for seat, change in changes.items()
            if change
        ]
    after, still_in = outcome.after(faith.sums), outcome.after(lambda table: table.battling)
    if after is None or still_in is None:
        return []
    before = faith.sums(s)
    return [
        Clause(_change(s, seat, before[seat], after[seat]), (after[seat] > before[seat]) == (seat == s.to_move))
        for seat in SEATS[s.to_move][s.battling & still_in]
        if after[seat] != before[seat]
    ]


def _change(s: GodsState, seat: int, was: int, now: int) -> str:
    span = f"{was} to {now} (counted as 0)" if max(was, now) <= 0 else f"{max(0, was)} to {max(0, now)}"
    return f"{'raises' if now > was else 'lowers'} {whose(s, seat)} Faith from {span}"


def _marks(s: GodsState, outcome: Outcome) -> list[Clause]:
    found = []
    for kind, (words, under) in _MARKS.items():
        noted = sum({1 << seat for done, seat, _ in outcome.notes if done == kind})
        constant = (outcome.after(under) or 0) if s.phase == BATTLE else 0  # which leaves no note
        found += [_of_seat(s, kind, seat, words) for seat in SEATS[s.to_move][(noted | constant) & ~under(s)]]
    return found


def _of_seat(s: GodsState, kind: NoteKind, seat: int, words: str, card: str = "") -> Clause:
    gain = kind == "return" or (kind in _HARMS) != (seat == s.to_move)
    return Clause(words.format(who=name(s, seat), whose=whose(s, seat), card=card), gain)


def _happenings(s: GodsState, outcome: Outcome) -> list[Clause]:
    told = [(note[0], clause) for note in _with_draws_added(outcome.notes) if (clause := _happening(s, note))]
    for kind, words in _OF_SEVERAL.items():
        if len(alike := [clause for done, clause in told if done == kind]) > 2:
            several = Clause(words.format(len(alike)), any(clause.gain for clause in alike))
            told = [*(one for one in told if one[0] != kind), (kind, several)]
    vague = [
        _of_seat(s, kind, seat, words)
        for kind, words in _VAGUELY.items()
        for seat in range(s.setup.players)
        if outcome.always(kind, seat) and all(note[:2] != (kind, seat) for note in outcome.notes)
    ]
    counted = Counter(clause for _, clause in told)
    return [Clause(words + f" {times} times" * (times > 1), gain) for (words, gain), times in counted.items()] + vague


def _with_draws_added(notes: list[GodsNote]) -> list[GodsNote]:
    drawn: Counter[int] = Counter()
    for kind, seat, facts in notes:
        if kind == "draw":
            drawn[seat] += facts[0]
    return [*(note for note in notes if note[0] != "draw"), *(("draw", seat, (n,)) for seat, n in drawn.items())]


def _happening(s: GodsState, note: GodsNote) -> Clause | None:
    kind, seat, facts = note
    mine = seat == s.to_move
    if kind in _OF_FOLLOWERS:
        return _followers(s, note)
    if kind in _OF_A_SEAT:
        return _of_seat(s, kind, seat, _OF_A_SEAT[kind])
    if kind in _OF_A_CARD:
        return _of_seat(s, kind, seat, _OF_A_CARD[kind], s.setup.cards[facts[0]].name)
    if kind == "move":
        return Clause(f"moves {s.setup.cards[facts[0]].name} to {whose(s, facts[1])} Entity")
    if kind == "draw":
        return Clause(f"{'draws' if mine else f'lets {name(s, seat)} draw'} {plural(facts[0], 'card')}", mine)
    if kind in ("discard", "discard-at-random"):
        return Clause(f"costs {name(s, seat)} {s.setup.cards[facts[0]].name if mine else 'a card'}", not mine)
    if kind in ("look-at-hand", "look-at-entity"):
        return Clause(f"shows you {whose(s, facts[0])} {'hand' if kind == 'look-at-hand' else 'face-down Entity'}")
    if kind == "replace":
        return Clause(f"brings in {s.setup.cards[facts[1]].name}")
    return None  # a reason need not tell everything


def _followers(s: GodsState, note: GodsNote) -> Clause:
    kind, seat, (source, target, amount, _) = note
    me, followers = s.to_move, plural(amount, "Follower")
    if kind in ("convert", "steal") and seat != me:
        return Clause(f"gives {name(s, seat)} {followers}", gain=False)
    if target >= 0:
        gain = target == me
    elif source >= 0:
        gain = source != me
    elif kind == "kill-on-island":
        gain = s.victor != me
    else:
        gain = s.victor == me or (s.victor < 0 and s.battling >> me & 1 == 1)
    source, target = max(source, 0), max(target, 0)  # below 0 they are no seat, and go unnamed
    names = {"source": name(s, source), "owner": whose(s, source), "target": whose(s, target)}
    return Clause(_OF_FOLLOWERS[kind].format(followers=followers, amount=amount, **names), gain)
