"""Every way in which the grammar fits a text, and what each way means.

English needs unlimited lookahead and has real ambiguity, which rules out an LALR parser. This one works top down,
tries only the rules that can begin with the next word, and finds each phrase at each place once.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import accumulate
from operator import attrgetter
from typing import Any, Final, NamedTuple

from mythtable.gods.cards.language.effort import MOST_FOR_A_TEXT
from mythtable.gods.cards.language.grammar import TERMINALS, Part, Rule, by_first_word
from mythtable.gods.cards.language.mistakes import Misworded, Unfit
from mythtable.gods.cards.language.scope import Scope
from mythtable.gods.cards.language.tokens import Word, forms

# Only its likeliest readings are kept, or those of a long sentence would multiply.
_DECISIVE: Final = "clause"
_STEPS_A_READING: Final = 8
_ORDER: Final = attrgetter("number")

Phrases = tuple[tuple[str, str, int, int], ...]  # of a rule: each one's name, symbol, start and end
Terminals = Mapping[tuple[str, int], Mapping[int, Any]]  # by symbol and start: its value by its end


class TooInvolved(Exception):
    pass


class Reading(NamedTuple):
    doubt: int
    value: Any
    scope: Scope


class Chart:
    """Unless it is `thorough`, it skips the rules that need a word which is not to come, and so expects too little."""

    def __init__(self, words: Sequence[Word], terminals: Terminals, thorough: bool = False) -> None:
        self._thorough = thorough
        self._forms = [{*forms(word.key), ""} for word in words] + [{""}]
        self._found: list[dict[str, Mapping[int, Any]]] = [{} for _ in self._forms]
        for (symbol, start), values in terminals.items():
            self._forms[start].add(f"<{symbol}>")
            self._found[start][symbol] = values
        self._to_come = list(accumulate(reversed(self._forms), lambda later, own: later | own))[::-1]
        self._read: dict[tuple[str, int, int, Scope], list[Reading]] = {}
        self._tried: list[set[Part]] = [set() for _ in self._forms]
        self.steps = 0
        self.refusals: list[tuple[tuple[bool, int], Callable[[], Misworded]]] = []

    def ends(self, symbol: str, start: int) -> Mapping[int, Any]:
        """Where the symbol can end, if it starts there."""
        if symbol in self._found[start]:
            return self._found[start][symbol]
        found: dict[int, list[tuple[Rule, Phrases]]] = {}
        self._found[start][symbol] = found
        index, to_come = by_first_word(symbol), self._to_come[start]
        for rule in sorted({rule for form in self._forms[start] for rule in index.get(form, ())}, key=_ORDER):
            if self._thorough or not any(map(to_come.isdisjoint, rule.needs)):
                for end, phrases in self._match(rule.part, [(start, ())]):
                    found.setdefault(end, []).append((rule, phrases))
        return found

    def _match(self, choice: Part, states: list[tuple[int, Phrases]]) -> list[tuple[int, Phrases]]:
        self._spend(len(states))
        after = []
        for way in choice.ways:
            reached = states
            for part in way:
                if self._thorough:
                    for place, _ in reached:
                        self._tried[place].add(part)
                first = part.first
                if not (reached := [state for state in reached if not first.isdisjoint(self._forms[state[0]])]):
                    break
                if part.words:
                    reached = [(place + 1, phrases) for place, phrases in reached]
                elif part.ways:
                    reached = self._match(part, reached)
                else:
                    reached = [
                        (end, (*phrases, (part.name, part.symbol, place, end)) if part.name else phrases)
                        for place, phrases in reached
                        for end in self.ends(part.symbol, place)
                    ]
                    self._spend(len(reached))
            after += reached
        return list(dict.fromkeys(after)) if len(after) > 1 else after

    def _spend(self, steps: int) -> None:
        self.steps += steps
        if self.steps > MOST_FOR_A_TEXT:
            raise TooInvolved

    def farthest(self) -> int:
        """The last place at which the grammar has looked for a word."""
        return max((place for place, tried in enumerate(self._tried) if tried), default=0)

    def expected(self, place: int) -> set[str]:
        """The words and <terminals> that the grammar has looked for there."""
        return {word for part in self._tried[place] for word in part.first} - {""}

    def readings(self, symbol: str, start: int, end: int, scope: Scope) -> list[Reading]:
        """The meanings of these words, each with the scope that it leaves. Those that fail go to `refusals`."""
        if symbol in TERMINALS:
            return [Reading(0, self._found[start][symbol][end], scope)]
        key = symbol, start, end, scope
        if key not in self._read:
            found = [
                one
                for rule, phrases in self._found[start][symbol][end]
                for one in self._meant(rule, phrases, start, end, scope)
            ]
            kept = self._read[key] = []
            for one in sorted(found, key=lambda one: one.doubt):
                self._spend(len(kept))
                if symbol == _DECISIVE and kept and one.doubt > kept[0].doubt:
                    break
                if not any(one.value == other.value and one.scope.same_as(other.scope) for other in kept):
                    kept.append(one)
        return self._read[key]

    def _meant(self, rule: Rule, phrases: Phrases, start: int, end: int, scope: Scope) -> list[Reading]:
        begun = [Reading(rule.doubt, rule.given, scope)]
        for name, symbol, first, last in phrases:
            begun = [
                Reading(so_far.doubt + part.doubt, {**so_far.value, name: part.value}, part.scope)
                for so_far in begun
                for part in self.readings(symbol, first, last, so_far.scope)
            ]
            self._spend(len(begun))
        whole = []
        for doubt, arguments, before in begun:
            self._spend(_STEPS_A_READING)
            after = before.at(start, end)
            try:
                value = rule.meaning(after, **arguments)
            except Unfit:
                self.refusals.append(((False, end), after.unfit))
            except Misworded as refusal:
                self.refusals.append(((True, end), partial(after.placed, refusal)))
            else:
                whole.append(Reading(doubt + after.doubt, value, after))
        return whole
