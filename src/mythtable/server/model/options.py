"""A table's options. The game checks them; here they are kept from naming files, and in step with the seats."""

from dataclasses import replace
from typing import Any

from mythtable.api import new_game
from mythtable.core.game_type import GameType
from mythtable.core.io.json_fields import Data
from mythtable.core.messages import alternatives, joined, tr
from mythtable.core.options import Option, check_options
from mythtable.core.words import did_you_mean, quote
from mythtable.server.model.table import Table
from mythtable.server.refusals import Malformed

PLAYERS = "players"


def settle(table: Table, given: Data) -> Table:
    """The table with these options, if a game can be dealt from them for its seats."""
    rules, count = table.rules, len(table.seats)
    if count not in rules.player_counts:
        fewest, most = rules.player_counts[0], rules.player_counts[-1]
        raise Malformed(
            tr(
                "{title} is for {fewest} to {most} players, not {count}.",
                title=rules.title,
                fewest=fewest,
                most=most,
                count=count,
            )
        )
    shares = {option.name: _shares(option, given.get(option.name), count) for option in _for_each_seat(rules)}
    options = check_options(rules.title, rules.options, given | shares)
    if options.pop(PLAYERS) != count and given.get(PLAYERS) is not None:
        raise Malformed(
            tr(
                "The option players says {given}, but the table has {count} seats.",
                given=quote(given[PLAYERS]),
                count=count,
            )
        )
    trial = new_game(rules.name, count, 0, **options)._setup
    options = {name: list(value) if isinstance(value, tuple) else value for name, value in options.items()}  # as stored
    shown, whole = dict(options), trial.as_options()
    for name, values in shares.items():
        # The game's own copy of a whole deck is kept, since it has nothing in it that was not checked.
        options[name] = [value if isinstance(value, str) else whole[name][n] for n, value in enumerate(values)]
        names = [_unlike_a_choice(rules, name, one) for one in trial.options[name]]
        shown[name] = [value if isinstance(value, str) else names[n] for n, value in enumerate(values)]
    return replace(table, options=options, shown_options=shown)


def possible(table: Table) -> list[Data]:
    """The table's options, and again with each choice that chance may yet make for a seat."""
    found = [table.options]
    for option in _for_each_seat(table.rules):
        by_chance, *others = (choice.value for choice in option.choices)
        if by_chance in (values := table.options[option.name]):
            found += [with_share(table, values.index(by_chance), {option.name: other}) for other in others]
    return found


def without_players(options: Data) -> Data:
    return {name: value for name, value in options.items() if name != PLAYERS}


def with_seat_added(table: Table) -> Data:
    return table.options | {name: [*table.options[name], None] for name in table.rules.seat_options}


def with_seat_removed(table: Table, gone: int) -> Data:
    """The options in which every other seat keeps what it had, under its new number."""
    options = dict(table.options)
    for option in table.rules.options:
        value: Any = options.get(option.name)
        if option.name in table.rules.seat_options:
            options[option.name] = value[:gone] + value[gone + 1 :]
        elif option.kind == "seat" and value is not None:
            options[option.name] = None if value == gone else value - (value > gone)
    return options


def with_share(table: Table, seat: int, share: Data) -> Data:
    options = dict(table.options)
    for name, value in share.items():
        if name not in table.rules.seat_options:
            raise Malformed(
                tr(
                    "{title} has no option {name} that is chosen for each seat.",
                    title=table.rules.title,
                    name=quote(name),
                )
            )
        options[name] = [value if n == seat else other for n, other in enumerate(options[name])]
    return options


def _for_each_seat(rules: GameType[Any]) -> list[Option]:
    return [option for option in rules.options if option.name in rules.seat_options]


def _unlike_a_choice(rules: GameType[Any], option: str, name: str) -> str:
    """A deck from norse.csv must not pass for the built-in one."""
    listed = (choice.value for one in rules.options if one.name == option for choice in one.choices)
    return name.capitalize() if name in listed else name


def _shares(option: Option, given: object, count: int) -> list[object]:
    """A value for each seat. Any other string than a listed choice might be taken for a path."""
    values = [None] * count if given is None else given
    if not isinstance(values, list) or len(values) != count:
        raise Malformed(
            tr(
                "The option {name} takes a list with one entry for each of the {count} seats.",
                name=option.name,
                count=count,
            )
        )
    choices = [choice.value for choice in option.choices]
    for value in values:
        if value is not None and not isinstance(value, dict) and value not in choices:
            allowed = alternatives([*choices, tr("one sent whole")])
            hint = did_you_mean(value, choices) if isinstance(value, str) else ""
            fault = tr(
                "The option {name} takes {allowed}, not {value}.", name=option.name, allowed=allowed, value=quote(value)
            )
            raise Malformed(joined([fault, hint]))
    return [choices[0] if value is None else value for value in values]
