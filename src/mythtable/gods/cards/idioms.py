"""Other card games' ways to say what the grammar says. Only wording with one possible meaning belongs here.

A pattern is a regular expression over folded words, each with a space after it, and numbers as digits. In what
replaces it, $1 is a group's words, and +$1, -$1, $1+1 and $1-1 are made from a group's number.
"""

import re
from bisect import bisect_left
from collections.abc import Collection, Iterator
from functools import cache
from itertools import accumulate
from typing import Final

from mythtable.gods.cards.tokens import NUMBERS, Word

_PARTS: Final = {
    "START": r"(?:^|(?<=[.:\n] ))",  # of a sentence
    "CLAUSE": r"(?:^|(?<=[.:,\n] )|(?<= and )|(?<= then )|(?<= may ))",
    "STOP": r"(?=[.\n] |$)",
    "THIS": r"this (?:card |entity |accessory |spell )?",
    "GROUP": r"(?:rival|battler|opponent|player)",
    "TAG": r"(?:[^ .,:\n]+ )??",
    "SORT": r"(?:[^ .,:\n]+ ){1,2}?",
    "NUM": r"[0-9]{1,3} ",
    "FIGHT": r"(?:(?:a|the|this) (?:battle|round) )?",
    "COST": r"(?:discard|sacrifice) (?:a|\d+) (?:card|follower)s? ",
    "SIMPLE": r"(?:(?!and |then |if )[^ .,:\n]+ )+",  # one clause, so that it is clear what a condition covers
    "LASTING": r"(?:(?:for )?this (?:round|battle) |until (?:the )?end of (?:the )?(?:round|battle) )",
}
# In order: a later one may build on an earlier one.
_IDIOMS: Final = (
    (r"START[•*] ", ""),
    (r"! ", "."),
    (r"& ", "and"),
    (r"can (?:' t|not) ", "cannot"),
    (r"must (?=discard |draw )", ""),
    # When
    (r"STARTwhen (?:played |you play THIS|THIS(?:is played |is revealed |enters (?:play )?))[,:] ", "on play :"),
    (r"STARTwhile THISis in play [,:] ", "constant :"),
    (r"STARTwhen(?:ever)? you win FIGHT[,:] ", "when you win :"),
    (r"STARTwhen(?:ever)? you (?:lose FIGHT|are defeated )[,:] ", "when you lose :"),
    (r"START(?:at )?(?:the )?end of (?:the |this )?round [,:] ", "at the end of the round :"),
    (r"START(once |twice )(?:a|per) round [,:] (?:you may )?(COST)(?:to|:) ", "active ( $2 , $1 a round ) :"),
    (r"START(once |twice )(?:a|per) round [,:] (?:you may )?", "active ( $1 a round ) :"),
    (r"(once |twice |times )per round ", "$1 a round"),
    # Who
    (r"(opponents |rivals |players )' (?=hand|reserve|discard)", "$1 's"),
    (r"the (GROUP )(?=with the (?:most|fewest|highest|lowest) )", "a chosen $1"),
    (r"(?:all other players|each other player|every other player|(?:all )?your opponents) ", "each opponent"),
    (r"(?:all (?:your )?|your )rivals ", "each rival"),
    (r"CLAUSE(opponents |rivals )", "each $1"),
    (r"(?:all|every) (TAG(?:GROUPs?|accessory|accessories) )", "each $1"),
    (r"(?:a )?target ", "a chosen"),
    (r"an? (TAG(?:GROUP|accessory) )of your choice ", "a chosen $1"),
    (r"STARTchoose an? (GROUP )\. (?:\n )?(?:that GROUP|they) ", "a chosen $1"),
    (r"(from |with |look at |silence |give |set |reduce |lower |CLAUSE)an? (GROUP )", "$1 a chosen $2"),
    (r"(destroy |move )an? (?!chosen )(TAGaccessory )", "$1 a chosen $2"),
    (r"(?:the )?equipped entity ", "the wearer"),
    (r"this card (?=gets |gains |has |loses )", "this entity"),
    # What
    (r"CLAUSEgains? (?:(NUM)|(\+NUM))faith ", "+$1 $2 faith"),
    (r"CLAUSEloses? (NUM)faith ", "-$1 faith"),
    (r"gains? (?:(NUM)|(\+NUM))faith ", "gets +$1 $2 faith"),
    (r"loses? (NUM)faith ", "gets -$1 faith"),
    (r"(?:has|have) ([+-]NUM)faith ", "gets $1 faith"),
    (r"CLAUSEgive (SIMPLE)([+-]NUM)faith ", "$1 gets $2 faith"),
    (r"CLAUSE(?:get |STARTgets )([+-]NUM)faith ", "$1 faith"),
    (r"CLAUSE(?:reduce|lower) (SIMPLE)'s faith by (NUM)", "$1 gets -$2 faith"),
    (r"CLAUSE(?:increase|raise) your faith by (NUM)", "you get +$1 faith"),
    (r"(?:switch|exchange) faith ", "swap faith"),
    (r"CLAUSEadd ((?:a |NUM)followers? )to the island ", "summon $1"),
    (r"([+-]NUMfaith |cannot (?:cast|play) (?:spells|accessories) )LASTING", "$1"),
    (r"(spell |entity |accessory )card ", "$1"),
    (r"START(\+NUM)cards? ", "draw $1+0 cards"),
    (r"((?:draws?|discards?) NUM)(?=[.,\n] |and |then |$)", "$1 cards"),
    (r"(discards? )(a |NUM)random cards? ", "$1 $2 cards at random"),
    (r"(discards? (?:a |NUM)cards? )from their hand ", "$1"),
    (r"CLAUSE(discard (?:a |NUM)cards? )from your hand ", "$1"),
    (r"(converts? (?:a |NUM)followers? )(?:from|on) the island ", "$1"),
    (r"(summon (?:a |NUM)followers? )(?:to|on|onto) the island ", "$1"),
    (r"(revive (?:a |NUM)followers? )from the graveyard ", "$1"),
    (
        r"search your (deck |discard pile )for an? (SORT)(?:, )?(?:reveal it (?:, )?)?(?:and )?"
        r"(?:put|add) it (?:in|into|to) your hand (?:[.,] (?:then )?shuffle (?:your deck )?)?",
        "fetch a $2 from your $1",
    ),
    (r"(?:return|put) an? (SORT)from your discard pile (?:in)?to your hand ", "fetch a $1 from your discard pile"),
    # How much, and if
    (r"(?:for every|per) (?!round |turn |\d)", "for each"),
    (r"(for each follower )you have ", "$1 in your reserve"),
    (r"(accessory |accessories )attached to ", "$1 on"),
    (r"\( (?:max (?:\. )?|maximum (?:of )?|up to )(NUM)\) ", "up to $1"),
    (r"(?:, )?(?:up )?to a maximum of (NUM)", "up to $1"),
    (r"(NUM)or more ", "at least $1"),
    (r"(NUM)or (?:fewer|less) ", "at most $1"),
    (r"no more than (NUM)", "at most $1"),
    (r"more than (NUM)", "at least $1+1"),
    (r"(?:fewer|less) than (NUM)", "at most $1-1"),
    (r"START(SIMPLE)(?:, )?if (SIMPLE)STOP", "if $2 , $1"),
    # After a condition or a "may", "Then" might or might not depend on it.
    (r"START((?:(?!if |may )[^ .:\n]+ )+\. )then (?:, )?", "$1"),
)


@cache
def _compiled() -> list[tuple[re.Pattern[str], list[str]]]:
    part = re.compile("|".join(_PARTS))
    return [
        (re.compile("(?<![^ ])" + part.sub(lambda name: _PARTS[name[0]], pattern)), plain.split())
        for pattern, plain in _IDIOMS
    ]


def in_plain_words(words: list[Word], kept: Collection[str]) -> list[Word]:
    """The words with each idiom replaced. One that would swallow a `kept` word, such as a tag, is left alone."""
    line, starts = _line(words)
    for pattern, plain in _compiled():
        matches = list(pattern.finditer(line))
        reworded = list(words)
        for match in reversed(matches):
            spans = [slice(*(bisect_left(starts, edge) for edge in span)) for span in match.regs]
            old, *groups = (words[span] for span in spans)
            if old and not any(word.key in kept and all(word not in group for group in groups) for word in old):
                reworded[spans[0]] = _filled(plain, groups, Word("", old[0].start, old[-1].end, borrowed=True))
        if matches:
            words = reworded
            line, starts = _line(words)
    return words


def _line(words: list[Word]) -> tuple[str, list[int]]:
    keys = [f"{NUMBERS.get(word.key, word.key.replace(' ', ''))} " for word in words]
    return "".join(keys), list(accumulate(map(len, keys), initial=0))


def _filled(plain: list[str], groups: list[list[Word]], place: Word) -> Iterator[Word]:
    for piece in plain:
        if not (slot := re.fullmatch(r"([+-]?)\$(\d)([+-]\d)?", piece)):
            yield place._replace(key=piece)
            continue
        for word in groups[int(slot[2]) - 1]:
            if slot[1] or slot[3]:
                number = int(NUMBERS.get(word.key, word.key.replace(" ", ""))) + int(slot[3] or 0)
                word = word._replace(key=f"{slot[1]}{number}")
            yield word
