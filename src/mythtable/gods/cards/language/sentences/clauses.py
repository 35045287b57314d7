"""One clause: its subject, its verb and what follows it."""

from dataclasses import replace
from typing import Final

from mythtable.gods.cards.language.grammar import rule, synonyms
from mythtable.gods.cards.language.mistakes import Unfit
from mythtable.gods.cards.language.nouns.amounts import ROLL, THAT_MANY, Determiner
from mythtable.gods.cards.language.nouns.players import Players, settled
from mythtable.gods.cards.language.scope import Scope, all_of, is_one_of, one_of
from mythtable.gods.cards.language.sentences.durations import delayed, in_next_turn, lasting
from mythtable.gods.cards.language.sentences.statements import Tail, split_choices, uses
from mythtable.gods.cards.language.tokens import singulars
from mythtable.gods.cards.language.trees import found, substituted
from mythtable.gods.cards.statements import WHOLE_HAND, Effect, ForEach, Repeat, Statement, Statements
from mythtable.gods.cards.terms import WEARER, YOU, Who
from mythtable.gods.cards.verbs import VERBS, gives_a_number

_FILLERS: Final = ("also", "then", "each", "all", "both", "immediately", "now", "simply")

_DEEDS: Final = {
    "kill-on-island": "kill", "kill-in-reserve": "kill", "revive-to-reserve": "revive", "destroy-entity": "destroy",
    "return-entity": "return", "reveal-top": "look", "reveal-hand": "look", "reveal-until": "look",
}  # fmt: skip


@rule("subject", "<who> [, (starting/beginning with you | in turn [order] | clockwise from you) ,]")
def subject(s: Scope, who: Players) -> None:
    is_faith = any(
        key in ("get", "gets", "+", "-", "faith", "not") for key in (s.key(s.end), s.key(s.end + 1), s.key(s.end + 2))
    )
    if s.key(s.start).startswith("any") and (who.where or who.praying) and who.determiner == Determiner("a"):
        who = replace(who, determiner=Determiner("each"))  # "anyone who prayed" is all who did
    whom = settled(s, replace(who, enemy_at=None) if is_faith else who)
    s.subject, s.clause_start = one_of(whom) if whom.kind == "each" else whom, s.start
    s.plural, s.modal, s.carried, s.about_entity, s.thing_subject = who.plural, False, False, who.entity, False


@rule("no_subject", "")
def no_subject(s: Scope) -> None:
    """A verb that agrees with the last subject is said of it. One that does not is an order to you."""
    is_made_to = s.key(s.clause_start - 1) in ("make", "force", "let", "have")  # then no verb agrees with it
    said_they = "they" in (s.key(s.clause_start), s.key(s.clause_start + 4))  # also after "Choose a rival."
    s.carried, s.clause_start = True, s.start
    word = s.key(s.start)
    if s.thing_subject is not False and (
        singulars(word) or word in ("can", "is", "have", "give", "grant", "provide", "lose")
    ):
        raise Unfit  # it is said of the cards, or of the Faith, that the last clause began with
    at = next((place for place in range(s.start, s.start + 3) if s.key(place) not in _FILLERS), s.start)
    verb = s.key(at)
    if s.subject in (None, YOU) or s.modal or singulars(verb) or verb in ("is", "can", "may", "must"):
        return
    of_faith = verb in ("get", "gain", "lose", "have", "are") or s.deed != "change"
    if (s.plural and (of_faith or said_they) and s.key(s.start - 1) != ",") or (
        verb in "+-" and (s.subject == WEARER or s.key(at + 2) == "more" or s.key(at - 1) == "or")
    ):
        return
    is_open = (s.plural or verb in "+-") and s.key(at - 1) in ("and", "then")
    if (is_open or (is_made_to and s.key(at - 1) == "and" and s.key(at - 2) != ",")) and s.subject != WEARER:
        word = s.typed(at, at + 1)
        said = f"get {word}" if verb in "+-" else word
        raise s.two_meanings(f"you {said}", f"they {said}", at, at + 1)
    s.subject, s.about_entity = None, False


synonyms(FILLER="/".join(_FILLERS))


@rule("verb_phrase", "[FILLER] [(must/will | have/need/get to) [FILLER]] <action>", "<action:bare_action>")
def verb_phrase(s: Scope, action: Statements) -> Statements:
    s.modal |= bool({"must", "will", "to"} & set(s.said()[:2]))
    s.doubt += s.said()[0] in _FILLERS
    of_several = s.key(s.start - 1) != "you" and s.subject is not None
    of_several &= not (s.key(s.start - 1) == "they" and s.subject is not None and s.subject.kind == "that")
    if (s.said()[0] in ("each", "both", "all") and not of_several) or (
        s.said()[0] == "then" and s.start == s.sentence_start
    ):
        raise Unfit
    return action


@rule("verb_phrase", "instead <action>")
def instead_first(s: Scope, action: Statements) -> Statements:
    s.instead = True
    return action


@rule("plain_clause", "<subject> <statements:verb_phrase>", "<subject:no_subject> <statements:verb_phrase>")
@rule("plain_clause", "<statements:whole_clause>", of_subject=False)
def plain_clause(s: Scope, statements: Statements, subject: None = None, of_subject: bool = True) -> Statements:
    each = s.subject if s.subject and is_one_of(s.subject) and of_subject else None
    s.thing_subject = False if of_subject else s.thing_subject or True
    if each and statements and not {each, all_of(each)} & set(found(statements, Who)):
        statements = (ForEach(each, statements),)  # as in "each player summons 1 Follower"
    statements, s.choices = s.choices + statements, ()
    match statements:  # the rules remember one chosen player, but can move Followers between two
        case [Effect(verb="choose") as giver, Effect(verb="choose") as taker, Effect(verb="transfer") as move] if (
            move.to and (move.who.tag, move.to.tag) == (giver.name, taker.name)
        ):
            s.forget(s.end)
            return (
                replace(
                    move,
                    who=giver.who,
                    to=replace(taker.who, other=True, chooser=None if taker.who.extreme else taker.who.chooser),
                ),
            )
    return statements


def _remember(s: Scope, last: Statement | None) -> None:
    if isinstance(last, Effect):
        if last.verb == "change":
            s.last_change = last
        if last.verb == "replace" or (last.verb in VERBS and gives_a_number(last.verb)):
            s.deed_before, s.deed = s.deed, _deed_of(last)
            is_open = last.up_to or last.amount == WHOLE_HAND or bool(last.per)
            is_open |= all_of(last.who).kind == "each" and last.verb != "change"
            is_price = s.waiting_for and s.modal and s.deed in ("discard", "kill")  # the event's number outlives it
            s.number_is_lost = s.number_was_open and not (is_open or is_price)
            s.number_was_open |= last.up_to or last.amount == WHOLE_HAND
            if s.peek("number") in (None, THAT_MANY) or (last.verb != "change" and s.peek("number") != ROLL):
                s.mention("number", THAT_MANY)


def _deed_of(effect: Effect) -> str:
    if effect.verb == "send":
        return {
            "discards": "discard",
            "deck": "shuffle",
            "top": "shuffle",
            "bottom": "shuffle",
            "hand": "look" if effect.source == "hand" else "draw",
        }.get(effect.destination, "send")
    if effect.verb == "transfer":
        return "kill" if effect.destination == "graveyard" else "transfer"
    return _DEEDS.get(effect.verb, effect.verb)


@rule("plain_clause", "<subject> :/— <statements:action>", doubt=3)
def terse(s: Scope, subject: None, statements: Statements) -> Statements:
    if not all(isinstance(one, Effect) and one.verb == "change" for one in statements):
        raise Unfit
    return plain_clause(s, statements)


@rule("two_subjects", "<first:named> and <subject> [each/both]", "<subject> and <first:named> [each/both]")
def two_subjects(s: Scope, first: Players, subject: None) -> tuple[Statements, Who, Who]:
    """The clause is read as if it were said of the second alone."""
    if (
        s.subject is None
        or first.named is None
        or first.named == s.subject
        or (s.subject == YOU and first.named.kind == "that")
    ):
        raise Unfit
    if first.named.kind == "that" or s.subject == YOU:
        raise Unfit
    choices, s.choices = s.choices, ()
    s.modal, s.your = True, s.subject if first.named == YOU else None
    return choices, first.named, s.subject


@rule("two_subjects", "you (each|both) | (each|both) of you", doubt=-1)
def you_both(s: Scope) -> tuple[Statements, Who, Who]:
    s.subject = s.recall("player")
    return two_subjects(s, Players(YOU), None)


@rule("opening", "<two_subjects> <body>")
def of_both(s: Scope, two_subjects: tuple[Statements, Who, Who], body: Statements) -> Statements:
    choices, first, second = two_subjects
    if s.subject != second or is_one_of(first):
        raise Unfit
    s.doubt -= len(body)  # later verbs are said of both too
    s.subject = s.your = None
    if is_one_of(second) or second in found(body, Who):
        return choices + substituted(body, second, first) + body
    return choices + body + body


@rule("action", "choose/pick/select/name/target/declare/designate <who>")
def choose(s: Scope, who: Players) -> Statements:
    settled(s, who, s.actor)
    if not s.choices and not (who.named == YOU and who.entity):
        raise Unfit
    return ()


@rule("bare_action", "(make/have/force/let) <subject> [to] <action>")
def make(s: Scope, subject: None, action: Statements) -> Statements:
    return action


@rule("tails", "<tail> [<tails>]")
def tails(s: Scope, tail: Tail, tails: tuple[Tail, ...] = ()) -> tuple[Tail, ...]:
    return (tail, *tails)


@rule("clause", "<statements:plain_clause> [<tails>]")
def clause(s: Scope, statements: Statements, tails: tuple[Tail, ...] = ()) -> Statements:
    _remember(s, statements[-1] if statements else None)
    if len(split_choices(statements)[1]) > 1:
        s.last_change = None
    choices, rest = split_choices(statements)
    for tail in sorted(tails, key=lambda tail: tail.change in (lasting, delayed, in_next_turn)):
        rest = tail.change(s, rest, tail.value)
    s.number_is_lost &= not any(one.per for one in found(rest, Effect))
    if len(rest) == 1 and isinstance(loop := rest[0], Repeat) and _is_made_anew(choices, loop):
        choices, rest = (), (replace(loop, body=choices + loop.body),)
    statements, s.choices = choices + s.choices + rest, ()
    return statements


def _is_made_anew(choices: Statements, loop: Repeat) -> bool:
    """Chance picks again each time, and a card that has been destroyed or returned cannot be so again."""
    picks = [one for one in choices if isinstance(one, Effect)]
    leaves = any(one.verb in ("destroy", "return", "destroy-entity", "return-entity") for one in found(loop, Effect))
    by_chance = all((one.which or one.who).kind == "random" for one in picks)
    return bool(picks) and (leaves or by_chance) and not uses(loop.times, choices)


@rule("clause", "<statements:plain_clause> [<tails>] [,] even if (it/he/she/they | that entity/rival) is shielded")
@rule("clause", r"<statements:plain_clause> [<tails>] (, ignoring [any] shield | \( even if [it is] shielded \))")
def past_shields(s: Scope, statements: Statements, tails: tuple[Tail, ...] = ()) -> Statements:
    """A shield stops only a choice."""
    choices, rest = split_choices(clause(s, statements, tails))
    chosen = [one for one in choices if isinstance(one, Effect) and one.verb == "choose"]
    if len(chosen) < len(choices) or not (chosen or any(all_of(who).kind == "each" for who in found(rest, Who))):
        raise Unfit
    return (*(replace(one, who=replace(one.who, past_shields=True)) for one in chosen), *rest)


@rule(
    "two_subjects",
    "([both/each] [of] your [two] neighbor/neighbour | the [two] player (on either side of | next to | beside) you "
    "| the player to/on your left and right) [each/both]",
)
def neighbours(s: Scope) -> tuple[Statements, Who, Who]:
    if s.said()[:2] == ["your", s.key(s.start + 1).removesuffix("s")] and "two" not in s.said():
        raise Unfit  # one of them
    s.subject, s.modal = Who("right", "opponent"), True
    return (), Who("left", "opponent"), s.subject
