"""Damaging positions, records and move text at random, and trying whatever is still accepted."""

import json
import random
from functools import cache

import mythtable
from mythtable.core.io.json_fields import Field
from mythtable.core.records.record import Record
from mythtable.registry import GAMES
from tests.checker.decks import DECKS

OPTIONS = {
    "delphi": [{"players": 2, "tasks": 8, "ships": "draft"}, {"players": 3, "rules": "rulebook", "max_rounds": 14}],
    "gods": [{"decks": DECKS}, {"decks": DECKS, "goal": 20, "max_rounds": 9}],
}
ODDITIES = [None, True, False, 0, 1, 2, 3, -1, 7, 99, 10**6, 10**30, 1.5, "", "x", "\x1b[2J\ud800", [], {}, [[]], [0]]


@cache
def story(name, number):
    """One game as JSON text: its position at each step, chance steps included, by step; and some early records."""
    game = mythtable.new_game(name, seed=number, **OPTIONS[name][number % 2])
    bots = [mythtable.new_bot(level, number) for level in ["novice"] * (4 if name == "delphi" else 1) + ["random"]]
    rng, states, records = random.Random(number), {}, []
    state = game._rules.read_state(game._setup, Field(game.record()["start"], "start"))
    while not game.over:
        game.play(rng.choice(bots).choose(game.view(game.to_move)))
        if len(records) < 25:
            records.append(json.dumps(game.record(private=True)))
    for _, text in [*game.record()["steps"], (None, None)]:
        data = game._rules.write_state(state)
        states.setdefault(data["queue"][0]["step"] if data["queue"] else str(state.over), []).append(json.dumps(data))
        if text:
            state.apply(next(m for m in state.moves() or dict(state.chance_outcomes()) if m.text == text))
    return json.dumps(game.position()), list(states.values()), records


def places(data, path=()):
    """The path to everything in the data."""
    for key in data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ():
        yield (*path, key)
        yield from places(data[key], (*path, key))


def at(data, path):
    for key in path:
        data = data[key]
    return data


def damage(data, donor, rng):
    """One change, mostly a believable one: a value from the same place, or a like one, in another position."""
    top = rng.choice([*data, *[key for key in ("queue", "players", "table") if key in data] * 5])
    path = rng.choice([(top,), *places(data[top], (top,))] if rng.random() < 0.8 else [(top,)])
    parent, key = at(data, path[:-1]), path[-1]
    value, roll = parent[key], rng.random()
    shape = [part for part in path if isinstance(part, str)], len(path)
    alike = [p for p in places(donor.get(top), (top,)) if ([k for k in p if isinstance(k, str)], len(p)) == shape]
    if roll < 0.15:
        parent[key] = json.loads(json.dumps(rng.choice(ODDITIES)))
    elif roll < 0.25 and len(data) > 1:
        del parent[key]
    elif roll < 0.5 and isinstance(value, int):
        parent[key] = not value if isinstance(value, bool) else value + rng.choice([-2, -1, 1, 2])
    elif top in donor:
        gift = json.loads(json.dumps(at(donor, rng.choice(alike or [(top,)]))))
        if isinstance(parent, list) and roll < 0.75:
            parent.insert(rng.randint(0, len(parent)), gift)
        elif isinstance(value, list) and isinstance(gift, list) and roll < 0.75:
            parent[key] = gift[: rng.randint(1, 3)] + value
        else:
            parent[key] = gift


def damaged_position(name, rng, games=2):
    last, states, _ = story(name, rng.randrange(games))
    position = json.loads(last)
    position["state"] = json.loads(rng.choice(rng.choice(states)))
    part = rng.choice(["state"] * 8 + ["setup", None])
    for _ in range(rng.choice([1, 1, 2, 3])):
        donor = json.loads(last) | {"state": json.loads(rng.choice(rng.choice(states)))}
        damage(position[part] if part else position, donor[part] if part else donor, rng)
    return position


def damaged_record(name, rng, games=2):
    records = story(name, rng.randrange(games))[2]
    record, donor = (json.loads(rng.choice(records)) for _ in range(2))
    part = rng.choice([None, None, "start"])
    damage(record[part] if part else record, donor[part] if part else donor, rng)
    return record


def mistyped(texts, rng):
    words = rng.choice(texts).split()
    for _ in range(rng.randint(1, 3)):
        place, other = rng.randint(0, len(words)), rng.choice(rng.choice(texts).split())
        odd = rng.choice([">", ":", "card:", "extra", "on", "#2", "(1)", "Z99", "²", "\0", "\ud800", "{0}", "9" * 5000])
        words[place : place + rng.randint(0, 1)] = rng.choice([[], [other], [other[:-1]], [odd], [other + odd]])
    return " ".join(words)


def exercise(game, rng, steps=40):
    """An accepted game can be played on, viewed, sampled and saved, and what it saves opens again."""
    for step in range(steps):
        if step % 10 == 0:
            for seat in [*range(game.players), None]:
                view = game.view(seat)
                assert view.sample(step).view(seat).to_dict() == view.to_dict()
        if game.over:
            assert game.result
            break
        view = game.view(game.to_move)
        assert view._knowledge.question()
        move = mythtable.new_bot(rng.choice(["random"] * 8 + ["novice"] * 3 + ["adept"]), step).choose(view)
        assert view._knowledge.explain(move).aim
        game.play(move)
    saved = json.loads(json.dumps(game.record(private=True)))
    assert Record(saved, GAMES).game().record(private=True) == saved
