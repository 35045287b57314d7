"""Which paragraph a sentence belongs to."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Final

from mythtable.core.messages import tr
from mythtable.gods.cards.language.abilities.afterthoughts import (
    adds_a_condition,
    asks_how_it_was,
    asks_what_changed,
    denies_the_condition,
    is_another_case,
    tested_first,
    tested_twice,
    with_case,
)
from mythtable.gods.cards.language.abilities.continuing import (
    add_option,
    add_otherwise,
    after_unless,
    asks_did,
    continued,
    continues,
    for_some_instead,
    open_modes,
    rests_on_the_last,
    within,
)
from mythtable.gods.cards.language.abilities.costs import as_active, cost_from, cost_terms, limit
from mythtable.gods.cards.language.abilities.layout import append, change_last, close, require, sentence
from mythtable.gods.cards.language.abilities.outcomes import doubtful_source, is_another_outcome, with_its_source
from mythtable.gods.cards.language.grammar import vocabulary
from mythtable.gods.cards.language.mistakes import Unfit
from mythtable.gods.cards.language.nouns.amounts import NONE, ROLL, THAT_MANY
from mythtable.gods.cards.language.scope import THIS, Scope, is_one_of
from mythtable.gods.cards.language.sentences.guards import only_while, replaced
from mythtable.gods.cards.language.sentences.offers import is_price
from mythtable.gods.cards.language.sentences.statements import DID, is_constant, is_standing, split_choices, standing
from mythtable.gods.cards.language.tokens import DASH
from mythtable.gods.cards.language.trees import found, rewritten
from mythtable.gods.cards.statements import (
    ACTIVE,
    AFTER_THE_BATTLE,
    CONSTANT,
    DEFEAT,
    INSTEAD,
    MOST_FIRINGS,
    ON_PLAY,
    ROUND_END,
    TO_PLAY,
    VICTORY,
    WHENEVER,
    Cost,
    Effect,
    If,
    Lasting,
    May,
    Modes,
    Paragraph,
    Repeat,
    Statement,
    Statements,
)
from mythtable.gods.cards.terms import ACCESSORY, SPELL, WEARER, YOU, Condition, Count, Event, Who
from mythtable.gods.cards.verbs import ONLY_CONSTANT


def add_next(s: Scope, body: Statements) -> None:
    """A sentence that begins with "Then"."""
    last = s.last_statement
    # It stands by itself if it only shuffles, or, as in 0.1.0, if a line break has parted it from the "if".
    wrapped = s.open and last and "\n" in s.source.text[slice(*s.open.sentences[-1].span)]
    apart = body == (Effect("shuffle"),) or wrapped
    if (
        isinstance(last, If) and not last.otherwise and not s.refers_back and not apart and not isinstance(body[0], If)
    ) and s.key(s.start - 1) == ".":
        raise s.two_meanings(", then", ".", s.start - 1, s.start + 1 + (s.key(s.start + 1) == ","))
    if isinstance(last, Lasting) and last.duration in _ENDINGS and any(map(_removes_this, body)):
        raise s.two_meanings(_ENDINGS[last.duration], "Also,", end=s.start + 1 + (s.key(s.start + 1) == ","))
    s.follows = True
    add(s, body, None)


_ENDINGS: Final = {
    "turn": "At the end of this turn,",
    "your-next-turn": "At the start of your next turn,",
    "through-your-turn": "At the end of your next turn,",
}


def _removes_this(one: Statement) -> bool:
    return isinstance(one, Effect) and one.verb in ("destroy", "return", "spend") and one.which == THIS


def add(s: Scope, body: Statements, bound: Cost | None) -> None:
    offered, s.offered = s.offered, False
    if not body or (len(body) == 1 and isinstance(body[0], If) and not body[0].then and asks_did(body)):
        return
    if s.later:
        body = _after_the_battle(s, body)
    if s.open and s.open.when == ROUND_END and not s.open.sentences:
        body = tuple(part for one in body for part in _without_waiting(one))
    if s.next_turn:
        body = rewritten(body, Lasting, _from_the_next_turn)
    if s.next_time and s.open and s.open.when != CONSTANT and s.reach != "sentence":
        s.refers_back = True  # "next" counts from that ability
    s.instead &= not _asks_what_failed(body)
    _check_also(s, body)
    _check_second_trigger(s, body)
    modes = open_modes(s)
    same_line = not s.source.words[s.start].opens_line
    if modes is not None and len(modes.options) < 2 and not (s.listing and modes.options):
        add_option(s, body)
        s.listing = False
    elif modes is not None and s.listing and same_line:
        change_last(s, lambda old: continued(old, body, (If, Lasting, Modes)))
    elif s.instead:
        _add_instead(s, body)
    elif s.open and not s.open.sentences:
        _add_first(s, body, offered)
    elif isinstance(case := body[0], If) and is_another_case(s, body):
        change_last(s, lambda old: with_case(old, case))
    elif is_another_outcome(s, body):
        add_otherwise(s, body)
    elif isinstance(loop := s.last_statement, Repeat) and _asks_each_time(loop, body):
        change_last(s, lambda old: (*old[:-1], replace(loop, body=loop.body + body)))
    elif adds_a_condition(s, body):
        change_last(s, lambda old: continued(old, body, (If,)))
    elif asks_what_changed(s):
        change_last(s, lambda old: tested_twice(old, body))
    elif "way" not in s.said() and asks_how_it_was(s, body):
        change_last(s, lambda old: tested_first(old, body))
    elif denies_the_condition(s, body) and isinstance(denial := body[0], If):
        add_otherwise(s, denial.then + body[1:])
    elif asks_did(body) and (offer := _last_unless(s)):
        change_last(s, lambda old: _in_place_of(old, offer, after_unless(s, offer, body)))
    elif s.open and asks_did(body):
        change_last(s, lambda old: continued(old, body, (If, Lasting)))
    elif s.open and (s.refers_back or s.follows) and continues(s, body):
        change_last(s, lambda old: continued(old, body, (Lasting,)))
    elif verbs := doubtful_source(s, body):
        change_last(s, lambda old: with_its_source(old, body, verbs))
    elif s.open and rests_on_the_last(s, body):
        change_last(s, lambda old: continued(old, body if isinstance(old[-1], If) else (If(DID, body),), (If,)))
    else:
        _add_apart(s, body, bound)
    s.last_test = body[-1] if isinstance(body[-1], If) else None
    if bound:
        limit(s, bound)


def _last_unless(s: Scope) -> May | None:
    """The offer with a penalty that the last sentence ends with."""
    last = s.last_statement
    while isinstance(last, If | Lasting):
        run = (last.otherwise or last.then) if isinstance(last, If) else last.paragraphs[-1].sentences[-1].statements
        last = run[-1] if run else None
    return last if isinstance(last, May) and last.otherwise else None


def _in_place_of(old: Statements, last: Statement, new: Statements) -> Statements:
    if old[-1] is last:
        return old[:-1] + new
    return (*old[:-1], within(old[-1], lambda inner: _in_place_of(inner, last, new)))


def _check_second_trigger(s: Scope, body: Statements) -> None:
    """After "Whenever a rival casts a Spell, ...", "Whenever they play a card" may mean any rival, or that one."""
    waiting = body[0]
    if not isinstance(waiting, Lasting) or s.said()[0] not in ("whenever", "each", "every") or not s.refers_back:
        return
    if Who("that", tag="event") in found(waiting.paragraphs[0].events, Who):
        s.object_to(s.refusal(tr("A second trigger cannot point back to the first. Say 'a rival' or 'an opponent'.")))


def _without_waiting(statement: Statement) -> Statements:
    """Under "At the end of the round", "win or lose" says no more."""
    match statement:
        case Lasting(paragraphs=[Paragraph(events=[Event("round-end")], sentences=[only])]) if is_standing(statement):
            return only.statements
    return (statement,)


def _asks_each_time(loop: Repeat, body: Statements) -> bool:
    """After "For each rival, flip a coin", "If heads" is asked of each coin."""
    tests = found(body[0].condition, Condition) if isinstance(body[0], If) else []
    gambles = any(one.verb.startswith(("roll", "flip")) for one in found(loop.body, Effect))
    return gambles and loop.times.kind != "number" and any(one.kind == "heads" or one.count == ROLL for one in tests)


def _asks_what_failed(body: Statements) -> bool:
    """In "If you can't, draw a card instead", the first effect is tried all the same."""
    test = body[0].condition if isinstance(body[0], If) else None
    return test is not None and ((test.kind == "did" and test.negated) or test == NONE.test(THAT_MANY))


def _check_also(s: Scope, body: Statements) -> None:
    """After "If you lead, gain 2 Faith", "Also draw a card" may or may not be under the condition."""
    last = s.last_statement
    if (
        not isinstance(last, If)
        or last.otherwise
        or s.instead
        or not all(isinstance(one, Effect | May) for one in body)
    ):
        return
    words = s.typed()  # a paraphrase may have left the word out
    if "also" in re.findall(r"\w+", words.lower())[:4] and s.key(s.start - 1) == "." and not rests_on_the_last(s, body):
        apart = re.sub(r"(?i)\balso,? ", "", words, count=1)
        joined = f", and {words[:1].lower()}{words[1:]}" if s.said()[0] != "also" else f", and {apart}"
        raise s.two_meanings(joined, f". {apart[:1].upper()}{apart[1:]}", s.start - 1)


def _from_the_next_turn(waiting: Lasting) -> Lasting:
    """The end of a player's next turn is not that of the turn which they are in."""
    (paragraph,) = waiting.paragraphs
    if [event.kind for event in paragraph.events] != ["turn-end"]:
        return waiting
    begun = replace(paragraph.events[0], kind="turn-start")
    rest = replace(paragraph.sentences[0], statements=(Lasting("round", (paragraph,)),))
    return replace(waiting, paragraphs=(Paragraph(WHENEVER, (rest,), events=(begun,)),))


def _after_the_battle(s: Scope, body: Statements) -> Statements:
    """ "If you win, ..." waits for the Final Phase."""
    *before, test = body
    if (s.open and s.open.when in AFTER_THE_BATTLE and (s.reach != "sentence" or not s.open.sentences)) or isinstance(
        test, Lasting
    ):
        return body
    if not isinstance(test, If):
        return (standing(Paragraph(ROUND_END, (sentence(s, body),))),)
    inner = test.then[0] if test.then else None
    at_once = not {"lose", "loses", "losing"} & set(s.said()[:6])
    if isinstance(inner, Lasting) and is_standing(inner) and inner.paragraphs[0].when == ROUND_END:
        at_once = False
        test = replace(test, then=inner.paragraphs[0].sentences[0].statements)
    who, kind, then = (
        test.condition.who,
        "" if test.condition.negated else test.condition.kind,
        (sentence(s, test.then),),
    )
    mine = who == WEARER or (who == YOU and s.role != ACCESSORY)
    if kind == "defeated" and at_once and (who != YOU or s.role == ACCESSORY):
        waiting = Paragraph(WHENEVER, then, Cost(uses=MOST_FIRINGS), events=(Event("defeated", who),))
    elif mine and kind in ("won", "defeated"):
        waiting = Paragraph(VICTORY if kind == "won" else DEFEAT, then)
    else:
        waiting = Paragraph(ROUND_END, (sentence(s, (test,)),))
    return (*before, standing(waiting))


def _add_instead(s: Scope, body: Statements) -> None:
    if s.open and not s.open.sentences and {s.open.when, *(one.when for one in s.done[-1:])} == {VICTORY, DEFEAT}:
        _add_first(s, body, False)  # only one of the two ever happens
        return
    if s.open and s.open.when in (VICTORY, DEFEAT) and s.reach == "sentence" and s.later:
        _add_apart(s, body, None)  # another way for the round to end
        return
    if s.open and s.open.when == INSTEAD:
        change_last(s, lambda old: continued(old, body, ()))
        return
    if isinstance(live := body[-1], Lasting) and is_standing(live):
        body = (*body[:-1], *live.paragraphs[0].sentences[0].statements)
        if not s.open or s.open.when != CONSTANT:
            raise Unfit

    def change(old: Statements) -> Statements:
        waits = isinstance(old[-1], Lasting) and len(split_choices(old)[1]) == 1 and not found(body, Lasting)
        return (*old[:-1], within(old[-1], change)) if waits else replaced(old, body)

    if s.open and s.open.sentences and len(body) == 1 and isinstance(body[0], Effect) and is_one_of(body[0].who):
        some = body[0]
        change_last(s, lambda old: for_some_instead(old, some))
        return
    if not isinstance(body[-1], If) or not s.open or not s.open.sentences:
        raise s.refusal(tr("'instead' needs an 'If', and an earlier effect whose place it takes."))
    verbs = {one.verb for one in found(body[-1].then, Effect)} - {"choose", "choose-card"}
    alike = [n for n, one in enumerate(s.open.sentences) if verbs & {effect.verb for effect in found(one, Effect)}]
    index = alike[-1] if alike else len(s.open.sentences) - 1
    _check_who_discards(s, s.open.sentences[index].statements, body[-1].then)
    if index < len(s.open.sentences) - 1:  # the test may rest on what came between, so the effect waits for it
        moved, kept = split_choices(s.open.sentences[index].statements)[::-1]
        sentences = list(s.open.sentences)
        if not is_constant(moved):
            raise Unfit
        sentences[index : index + 1] = [replace(sentences[index], statements=kept)] * bool(kept)
        s.open = replace(s.open, sentences=(*sentences, sentence(s, moved)))
    change_last(s, change)


def _check_who_discards(s: Scope, old: Statements, new: Statements) -> None:
    """In "A rival discards a card. If you trail, discard 2 instead", it may be the rival who does."""
    match split_choices(old)[1], new:
        case [Effect(verb="send") as theirs], [Effect(verb="send", who=Who("you")) as yours] if s.subject is None:
            if theirs.who != YOU and theirs.destination == yours.destination == "discards":
                word = s.typed(s.clause_start, s.clause_start + 1)
                raise s.two_meanings(f"you {word}", f"they {word}", s.clause_start, s.clause_start + 1)


def _add_first(s: Scope, body: Statements, offered: bool) -> None:
    assert s.open
    own = list(_own_abilities(body))
    if s.open.when == CONSTANT and own:
        s.open = None
        _add_apart(s, body, None, under_constant=True)
        return
    if offered and len(own) == 1 and len(body) == 1 and own[0].when in (WHENEVER, INSTEAD):  # "Once per round, when"
        cost = s.open.cost
        s.open, s.reach = replace(own[0], cost=replace(own[0].cost, uses=cost.uses, period=cost.period)), "topic"
        return
    paragraph = replace(s.open, sentences=(sentence(s, body),))
    if paragraph.when == ACTIVE:
        paragraph = as_active(paragraph)
        if (
            offered
            and s.said()[:2] == ["you", "may"]
            and not s.source.words[s.start].opens_line
            and paragraph.sentences[0].statements == body
        ):
            paragraph = _without_may(s, paragraph)
    s.open = paragraph


def _without_may(s: Scope, paragraph: Paragraph) -> Paragraph:
    """To use the ability is to accept its offer."""
    (first,) = paragraph.sentences
    head, *rest = first.statements
    if isinstance(head, If) and isinstance(head.then[0], May):
        statements: Statements = (replace(head, then=head.then[0].then), *rest)
    elif isinstance(head, May):
        statements = (*head.then, *rest)
    else:
        return paragraph
    words = s.at(s.start + 2, s.end)
    return replace(paragraph, sentences=(sentence(words, statements),), optional=True)


def _own_abilities(body: Statements) -> Iterator[Paragraph]:
    for statement in body:
        if isinstance(statement, Lasting) and is_standing(statement):
            yield from statement.paragraphs
        elif isinstance(statement, If) and not statement.otherwise and all(map(is_standing, statement.then)):
            yield from (only_while(one, statement.condition) for one in _own_abilities(statement.then))


def _add_apart(s: Scope, body: Statements, bound: Cost | None, under_constant: bool = False) -> None:
    """A sentence that may be an ability of its own."""
    if (
        s.role != SPELL
        and not s.refers_back
        and len(body) == 1
        and isinstance(body[0], Lasting)
        and body[0].duration == "round"
    ) and (not s.open or s.open.when in (CONSTANT, WHENEVER, INSTEAD) or s.reach == "sentence"):
        body = (standing(body[0].paragraphs[0]),)
    own = [as_heading(s, one) for one in _own_abilities(body)]
    if s.open and len(own) == len(body) == 1 and _is_its_aftermath(s, own[0]):
        once = replace(own[0], cost=replace(own[0].cost, uses=1))
        append(s, (standing(once),), s.open.when, fresh=False)
        return
    waits = s.role == SPELL and not under_constant and any(one.when in (WHENEVER, INSTEAD, CONSTANT) for one in own)
    waits = waits and not any(event.which == THIS for one in own for event in one.events)
    rest = tuple(one for one in body if not list(_own_abilities((one,))))
    if own and not waits and not s.refers_back and is_constant(rest):
        if rest:
            when = ON_PLAY if s.role == SPELL and not under_constant else CONSTANT
            append(s, rest, when, fresh=not s.open or s.open.when != when)
        for paragraph in own:
            if paragraph.when == CONSTANT and s.open and s.open.when == CONSTANT:
                s.open = replace(s.open, sentences=s.open.sentences + paragraph.sentences)
            else:
                close(s)
                s.open, s.reach = paragraph, "sentence" if s.later or paragraph.when == CONSTANT else "topic"
        s.forget(s.start)
        return
    constant = s.role != SPELL and is_constant(body) and not s.refers_back
    if constant and s.on_entering and not under_constant and not s.follows:
        append(s, body, ON_PLAY, fresh=not s.open or s.open.when != ON_PLAY)
        return
    *price, bought = body
    buys = price and asks_did((bought,)) and "to" in s.said() and all(isinstance(one, Effect) for one in price)
    is_apart = not s.open or s.open.when == CONSTANT or (s.reach != "heading" and not s.follows and not s.refers_back)
    if buys and s.role != SPELL and is_apart:  # something that can be bought at no stated time is an Active ability
        close(s)
        s.open, s.reach = Paragraph(ACTIVE), "topic"
        _add_first(s, body, offered=False)
        return
    if s.open and _goes_on(s, body, constant):
        append(s, body, s.open.when, fresh=False)
        return
    if buys and s.role == SPELL and not s.open:
        assert isinstance(bought, If)
        require(s, Paragraph(TO_PLAY, cost=cost_from(cost_terms(tuple(price)))))
        body = bought.then
    when = CONSTANT if constant or under_constant else ON_PLAY
    offer = body[0]
    if (
        when == ON_PLAY
        and s.role != SPELL
        and isinstance(offer, May)
        and offer.who == YOU
        and not offer.otherwise
        and not s.refers_back
    ):
        limited = bound or any(word.key in ("only", "once", "twice") for word in s.source.words[s.end :])
        if not is_price(split_choices(offer.then)[1][:1]) and not limited:
            raise s.two_meanings(f"On Play: {s.typed()}", f"Active: {s.typed()}")
        close(s)
        s.open, s.reach = Paragraph(ACTIVE), "topic"
        _add_first(s, body, offered=True)
        return
    append(s, body, when, fresh=not (s.open and s.open.when == when and s.reach == "sentence"))


def _is_its_aftermath(s: Scope, later: Paragraph) -> bool:
    """In "Active: +3 Faith. Destroy this at the end of the round", that happens only if the ability was used."""
    assert s.open
    waits = later.when in AFTER_THE_BATTLE or [event.kind for event in later.events] == ["turn-end"]
    if not waits or s.open.when not in (ACTIVE, WHENEVER) or s.source.words[s.start].opens_line:
        return False
    if s.refers_back or not {"each", "every"}.isdisjoint(s.said()[:6] + s.said()[-4:]):
        return False
    is_said_last = s.said()[0] not in ("at", "if", "when", "whenever", "should", "after") and "end" in s.said()
    if s.follows or (is_said_last and s.open.when == ACTIVE):
        return True
    is_a_loss = s.open.when == ACTIVE and s.said()[0] in ("at", "if") and is_price(later.sentences[0].statements)
    if is_said_last or is_a_loss:
        typed = s.typed()
        s.object_to(s.two_meanings(f"Constant: {typed}", f"Then {typed[:1].lower()}{typed[1:]}"))
    return False


def _stands_alone(s: Scope, body: Statements) -> bool:
    """Whether it is plainly a standing fact, in words that 0.1.0 did not have, so that no heading holds it."""
    assert s.open
    gathers = {one.verb for one in found(s.open.sentences, Effect)} == {"add-counters"} and not s.follows
    if (s.open.when != ACTIVE or gathers) and any(count.kind == "counters" for count in found(body, Count)):
        return True
    if s.open.when == ON_PLAY and s.role == ACCESSORY and any(one.verb in ONLY_CONSTANT for one in found(body, Effect)):
        return True
    if s.open.when == ON_PLAY and s.role == ACCESSORY and any(one.per for one in found(body, Effect)):
        openings = [word.key for word in s.source.words[: s.start] if word.key in ("when", ":")]
        if openings[-1:] == ["when"]:  # "When you play this," is no heading to a reader
            return True
    colons = any(word.key == ":" for word in s.source.words[: s.start])  # as the headings of 0.1.0 have
    if s.role == ACCESSORY and s.source.words[s.start].opens_line and not colons and s.open.when != ACTIVE:
        return True
    dashes = any(word.key == DASH for word in s.source.words[: s.start])
    if s.role == ACCESSORY and s.static and dashes and not colons and not s.follows:
        return True
    named = s.said()[0] in ("he", "she") or s.said()[0] in s.source.name.replace(",", " ").split()
    return (
        s.static
        and s.open.when != ACTIVE
        and (
            (named and s.said()[0] not in vocabulary() - {"he", "she"})
            or (s.open.when in AFTER_THE_BATTLE and all(one.verb in ONLY_CONSTANT for one in found(body, Effect)))
        )
    )


def _goes_on(s: Scope, body: Statements, constant: bool) -> bool:
    """Whether the open paragraph reaches this far."""
    assert s.open
    if constant and not s.timed and s.open.when != CONSTANT and _stands_alone(s, body):
        return False
    stands = constant and s.static and not s.timed and any(one.verb in ONLY_CONSTANT for one in found(body, Effect))
    if stands and s.open.when == ACTIVE and s.reach != "topic" and not s.source.words[s.start].opens_line:
        raise s.two_meanings(f"Constant: {s.typed()}", f"{s.typed()} this round")
    if s.reach == "heading":
        return True
    if (s.refers_back or s.follows) and s.open.when != CONSTANT:
        return True
    if s.reach == "sentence" or s.source.words[s.start].opens_line:
        return False
    if (
        s.reach == "topic"
        and isinstance(body[0], May)
        and any(one.verb == "remove-counters" for one in found(body[0], Effect))
    ):
        return False  # a trigger that gathers counters is followed by the ability that spends them
    if s.reach == "topic" and s.open.when == ACTIVE and isinstance(body[0], May) and asks_did(body[1:]):
        return False  # a second thing that can be bought
    if s.reach == "line" or not constant or s.timed:
        return True
    if s.static or s.said()[0] in ("equipped", "enchanted") or any(one.per for one in found(body, Effect)):
        return False
    of_the_wearer = s.role == ACCESSORY and s.open.when == WHENEVER and "wearer" in s.said()[:2]
    if (s.said()[0] in "+-" and s.open.when != ON_PLAY) or (of_the_wearer and "also" not in s.said()):
        typed = s.typed()
        raise s.two_meanings(f"Constant: {typed}", f"Then {typed[:1].lower()}{typed[1:]}")
    return True


def as_heading(s: Scope, paragraph: Paragraph) -> Paragraph:
    """A trigger that the rules have a heading for."""
    if paragraph.when != WHENEVER or len(paragraph.events) != 1 or paragraph.only_if:
        return paragraph
    event = replace(paragraph.events[0], that="who")
    mine = (WEARER,) if s.role == ACCESSORY else (YOU, WEARER)
    if event in (Event("play", which=THIS), Event("play", YOU, which=THIS)):
        return Paragraph(ON_PLAY, paragraph.sentences)
    if event == Event("round-end"):
        return Paragraph(ROUND_END, paragraph.sentences)
    if event in [Event("victor", who) for who in mine]:
        return Paragraph(VICTORY, paragraph.sentences)
    if event in [Event("defeated", who) for who in mine] and {"lose", "loses"} & set(s.said()[:6]):
        return Paragraph(DEFEAT, paragraph.sentences)
    return paragraph
