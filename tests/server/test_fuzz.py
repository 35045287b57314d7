"""Damaged records, as bytes too, through every route that reads one. MYTHTABLE_FUZZ=20 tries 20 times as much."""

import json
import random
from collections import Counter

from tests.core.fuzzing import damaged_record, mistyped, story
from tests.core.test_fuzz import SCALE
from tests.server.harness import Table, ok, refused

ODD_BYTES = [b"", b"\0", b"\xff\xfe", b"\\u0000", b"\\ud800", b'"', b"[" * 2000, b"9" * 5000, b"1e999", b"NaN", b"-"]


def spliced(raw, rng):
    place, start = rng.randrange(len(raw)), rng.randrange(len(raw))
    gift = rng.choice([*ODD_BYTES, raw[start : start + rng.randint(1, 40)]])
    return raw[:place] + gift + raw[place + rng.choice([0, 1, 20, len(raw)]) :]


def use(site, game, record, rng):
    seen = record.see()
    last = len(ok(record.call("GET", "/replay", seat=0))["moments"]) - 1
    for path in ("/legend", "/record", "/replay/0", f"/replay/{last}"):
        ok(record.call("GET", path, seat=1))
    asked = site.ask_for(game, ["human"] * len(seen["seats"]), seed=1, **{"from": {"table": record.id, "moment": last}})
    if seen["over"]:
        return refused(asked, 422, "over")
    table = Table(site, ok(asked))
    seen = table.turn()
    text = mistyped([move["text"] for move in seen["moves"]], rng)
    done = table.move(seen, text or " ")
    return done.status_code == 200 or (refused(done, 422), ok(table.move(seen)))


def test_a_damaged_upload_is_refused_or_can_be_used(site, game):
    outcomes = Counter()
    for seed in range(16 * SCALE):
        rng = random.Random(seed)
        whole = rng.choice(story(game, 0)[2]).encode()
        raw = spliced(whole, rng) if seed % 2 else json.dumps(damaged_record(game, rng, games=1)).encode()
        done = site.call("POST", "/api/records", body=raw)
        outcomes[done.status_code] += 1
        if done.status_code == 200:
            use(site, game, Table(site, done.json()), rng)
        else:
            refused(done, 422)
    assert sorted(outcomes) == [200, 422]
