"""All that the words so far have settled: the card's paragraphs, the subject, and what a pronoun would mean."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Any, Final, Literal

from mythtable.core.errors import Mistake
from mythtable.core.messages import tr
from mythtable.core.words import quote
from mythtable.gods.cards.language.deck_words import Listed
from mythtable.gods.cards.language.mistakes import Meaningless, Misworded, Unfit
from mythtable.gods.cards.language.tokens import Word
from mythtable.gods.cards.statements import Effect, Paragraph, Pile, Statement, Statements
from mythtable.gods.cards.terms import (
    ACCESSORY,
    ANY_CARD,
    WEARER,
    YOU,
    CardType,
    Condition,
    Count,
    Sort,
    Which,
    Who,
    WhoKind,
)

THIS: Final = Which("this")
# These stand for "name a card type" and "of that type" until the paragraph is finished.
NAMING: Final = Effect("option", name="type")
NAMED_TYPE: Final = Sort(name="the named type")


@dataclass(frozen=True)
class Source:
    text: str
    words: Sequence[Word]
    name: str  # folded
    deck: frozenset[Listed]

    @property
    def tags(self) -> frozenset[str]:
        return next((card.tags for card in self.deck if card.name == self.name), frozenset())


@dataclass(frozen=True)
class Hidden:
    """Cards that were last dealt with off the table. `laid_out` ones wait to be shared out, as after a look."""

    holder: Who = YOU
    pile: Pile = "those"
    sort: Sort = ANY_CARD
    laid_out: bool = False
    played: bool = False
    several: bool = False


Topic = Literal[
    "that",
    "player",
    "entity",
    "table",
    "hidden",
    "pile",
    "own",
    "earlier entity",
    "source",
    "type",
    "counted",
    "had",
    "somebody",
    "causer",
    "followers",
    "counters",
    "number",
    "contest",
    "newcomer",
]
# How far a paragraph reaches: to the next heading, to the end of its line, to a sentence that stands by itself, or
# over one sentence and those that continue it.
Reach = Literal["heading", "line", "topic", "sentence"]


class Scope:
    """Each meaning gets its own copy to change, so that one reading never affects another."""

    def __init__(self, source: Source, role: CardType) -> None:
        self.source = source
        self.start = self.end = self.doubt = 0  # of the phrase that is being read
        self.role = role
        self.own: tuple[Paragraph, ...] | None = None  # once "As an Accessory" has ended them
        self.done: tuple[Paragraph, ...] = ()
        self.open: Paragraph | None = None
        self.reach: Reach = "heading"
        self.mentions: dict[Topic, tuple[Any, int]] = {}  # with the place of each; never changed in place
        self.latest: Topic | None = None  # of the things that "it" can be
        self.deed = self.deed_before = ""  # the kind of event that the last effect was, for "this way"
        self.last_change: Effect | None = None  # whose Faith, for "+3 instead"
        self.last_start = 0  # of the sentence before
        self.tested: tuple[Any, int] | None = None  # the mention of hidden cards as the last "if" ended
        self.number_was_open = False  # a choice or an event gave a number that "that many" could mean
        self.number_is_lost = False  # and a later effect with a printed number has taken its place
        self.last_test: Statement | None = None  # the "if" that the last sentence ended with, wherever it was put
        self.objection: Mistake | None = None
        self.x: Count | None = None
        self.announced = False  # a sentence has said that it can be an Accessory
        self.offered = False  # the heading was "Once per round,"
        self.listing = False  # the last option had a bullet
        self.begin_sentence(0)

    def begin_sentence(self, start: int) -> None:
        self.sentence_start = start
        self.subject: Who | None = None
        self.thing_subject: Any = False  # of the last clause, if not a player: its cards, or just True
        self.your: Who | None = None  # in "you both discard your hands"
        self.plural = self.modal = self.carried = self.about_entity = False  # of the subject
        self.choices: Statements = ()  # that the clause must make before it acts
        self.refers_back = False  # to something that an earlier sentence chose or did
        self.referred = -1  # the place of the latest such thing
        self.guessed = False
        self.follows = False  # it begins with "Then"
        self.static = False  # worded as a standing fact
        self.timed = False  # it says how long it lasts
        self.on_entering = False  # it says how an Entity enters
        self.instead = False
        self.next_time = False  # its trigger fires once
        self.next_turn = False  # it waits for the end of a turn that has not begun
        self.clause_start = start
        self.nth = 0
        self.so_many: Condition | None = None  # what the number of its event must be
        self.waiting_for = ""  # the kind of event of its trigger
        self.later = False  # its condition asks how the round will end
        self.trailing: tuple[int, int] | None = None  # where the last "X if Y" starts, and where its "if" does

    def at(self, start: int, end: int) -> "Scope":
        twin = object.__new__(Scope)
        twin.__dict__.update(self.__dict__, start=start, end=end, doubt=0)
        return twin

    def same_as(self, other: "Scope") -> bool:
        return vars(self) | {"doubt": 0} == vars(other) | {"doubt": 0}

    @property
    def last_statement(self) -> Statement | None:
        """Of the open paragraph."""
        statements = self.open.sentences[-1].statements if self.open and self.open.sentences else ()
        return statements[-1] if statements else None

    # Who acts

    @property
    def doer(self) -> Who:
        return self.subject or YOU

    @property
    def actor(self) -> Who:
        """The player who makes the clause's choices."""
        return YOU if self.doer == WEARER and self.role != ACCESSORY else self.doer

    @property
    def bearer(self) -> Who:
        """Whose Entity a clause is about. If it names nobody, that is an Accessory's wearer."""
        return self.subject or WEARER

    @property
    def shared(self) -> bool:
        """Whether the last verb was said of an earlier verb's subject."""
        return self.carried and self.subject not in (None, YOU)

    # Pronouns

    def mention(self, topic: Topic, value: object) -> None:
        if topic == "entity" and self.peek(topic) not in (None, value):
            self.mentions = self.mentions | {"earlier entity": self.mentions[topic]}
        self.mentions = self.mentions | {topic: (value, self.end)}
        if topic in ("entity", "table", "hidden", "followers", "counters"):
            self.latest = topic

    def peek(self, topic: Topic) -> Any:
        return self.mentions.get(topic, (None,))[0]

    def recall(self, topic: Topic) -> Any:
        if topic not in self.mentions:
            raise Unfit
        value, place = self.mentions[topic]
        if place <= self.sentence_start and value not in (YOU, WEARER, THIS):
            self.refer_back(place)
        return value

    def guess(self, doubt: int) -> None:
        """A pronoun passes over the nearest thing that it could mean, if there is `doubt`."""
        self.doubt += doubt
        self.guessed |= bool(doubt)

    def refer_back(self, place: int) -> None:
        self.refers_back = True
        self.referred = max(self.referred, place)

    def forget(self, before: int) -> None:
        self.mentions = {topic: one for topic, one in self.mentions.items() if one[1] > before}
        self.latest = self.latest if self.latest in self.mentions else None

    def label(self) -> str:
        """Tells one choice from another until finishing.py has checked that each "that" finds its own."""
        return f"{self.end}.{len(self.choices)}"

    def resolved(self, who: Who, entity: bool = False) -> Who:
        """The players as the rest of the ability knows them, once any choice of them is made."""
        if who.kind in ("chosen", "random"):
            label = self.label()
            self.choices += (Effect("choose", who, name=label),)
            who = Who("that", tag=label)
            self.mention("that", who)
        known = one_of(who) if who.kind == "each" else who
        is_own_entity = who == WEARER and self.role != ACCESSORY  # "they" passes over it to another player
        if who != YOU and not (is_own_entity and self.peek("player") not in (None, YOU, WEARER)):
            self.mention("player", known)
        if entity:
            self.mention("entity", known)
        return who

    def resolved_card(self, which: Which) -> Which:
        if which.kind in ("chosen", "random"):
            label = self.label()
            self.choices += (Effect("choose-card", which=which, name=label),)
            if self.peek("player") is None:
                self.mention_its_player(which, label)
            one_owner = which.owner.kind in ("you", "that", "them")
            which = Which("it", tag=label, owner=which.owner if one_owner else THIS.owner)
        other, place = self.mentions.get("table", (THIS, 0))
        if which != THIS or other == THIS or place <= self.sentence_start:  # "destroy this to destroy that card"
            self.mention("table", which)
        return which

    def mention_its_player(self, which: Which, label: str) -> Who | None:
        """After "an Accessory on a rival", "that rival" is its wearer."""
        sides: dict[WhoKind, Who] = {"host": which.on, "owner": which.owner}
        kind = next(
            (kind for kind, who in sides.items() if who.kind == "each" and who.group in ("rival", "opponent")), None
        )
        return kind and self.resolved(Who(kind, tag=label))

    def mention_newcomer(self, who: Who) -> None:
        """The Entity that takes the place of this player's."""
        if who.kind != "each":
            who = replace(who, is_new=True)
            self.mention("newcomer", who)
        self.mention("entity", who)

    def note_number(self, count: Count) -> Count:
        self.mention("number", count)
        return count

    # The words themselves

    def key(self, place: int) -> str:
        return self.source.words[place].key if 0 <= place < len(self.source.words) else ""

    def said(self) -> list[str]:
        return [word.key for word in self.source.words[self.start : self.end]]

    def sentence_keys(self) -> list[str]:
        """All of this sentence, also what is yet to be read."""
        later = takewhile(lambda word: word.key != "." and not word.opens_line, self.source.words[self.end :])
        return [word.key for word in (*self.source.words[self.sentence_start : self.end], *later)]

    def span(self, start: int | None = None, end: int | None = None) -> tuple[int, int]:
        """In the text, of these words or of the phrase that is being read."""
        words = self.source.words
        first = min(self.start if start is None else start, len(words) - 1)
        return words[first].start, words[max(first, (self.end if end is None else end) - 1)].end

    def typed(self, start: int | None = None, end: int | None = None) -> str:
        return self.source.text[slice(*self.span(start, end))]

    # Refusals

    def refusal(self, message: str, *fixes: str, start: int | None = None, end: int | None = None) -> Misworded:
        """Each of the `fixes` could replace the words."""
        return Misworded(Mistake(message, word=self.typed(start, end), span=self.span(start, end), fixes=fixes))

    def two_meanings(self, first: str, second: str, start: int | None = None, end: int | None = None) -> Misworded:
        names = {"words": quote(self.typed(start, end)), "first": " ".join(first.split())}
        message = tr("{words} has two meanings. Say '{first}' or '{second}'.", second=" ".join(second.split()), **names)
        return self.refusal(message, first, second, start=start, end=end)

    def object_to(self, refusal: Misworded) -> None:
        """Refuse the sentence if this is its likeliest reading. To raise would let a less likely one be taken."""
        self.objection = self.objection or refusal.mistakes[0]

    def unfit(self) -> Misworded:
        message = tr("The game has no meaning for {words} here.", words=quote(self.typed()))
        return Meaningless(*self.refusal(message).mistakes)

    def placed(self, refusal: Misworded) -> Misworded:
        """With the place of the word at fault, if it is in this phrase."""
        start, end = self.span()

        def with_span(mistake: Mistake) -> Mistake:
            place = self.source.text.lower().find(mistake.word.lower(), start, end)
            return mistake if mistake.span or place < 0 else replace(mistake, span=(place, place + len(mistake.word)))

        return Misworded(*map(with_span, refusal.mistakes))


def one_of(each: Who) -> Who:
    """Each of several players, as "they" means them. finishing.py gives it a loop if it needs one."""
    return replace(each, kind="them")


def is_one_of(who: Who) -> bool:
    return who.kind == "them" and bool(who.group)


def all_of(who: Who) -> Who:
    return replace(who, kind="each") if is_one_of(who) else who
