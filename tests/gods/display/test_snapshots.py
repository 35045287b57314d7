"""The tables that a page is sent between the events of a move."""

import random
from collections import Counter

import pytest

import mythtable
from mythtable.core.records.journal import Journal, Pieces
from mythtable.core.records.record import Record
from mythtable.core.records.replay import Replay
from mythtable.registry import GAMES
from mythtable.server.tables.views import snapshots_for
from tests.gods.cards.invention import random_deck
from tests.gods.scene import ANN, BOB, SWORD, accessory, battle, entity, spell

FROM_HAND = ("place", "equip", "cast", "replace", "discard", "discard-at-random")
TO_HAND = ("return", "fetch-from-deck", "fetch-from-discards")


def play(journal, move, seat):
    """Each public event of the move, with the table that the seat is shown after it."""
    game = journal.game
    game.play(move)
    events = [event for event in journal.next_entry().events if "audience" not in event]
    shown = [one["view"] for one in snapshots_for(journal.snapshots, seat).get("snapshots", [])]
    return list(zip(events, [*shown, game.view(seat).to_dict()][: len(events)], strict=True))


def journal_of(game):
    return Journal(Pieces.of(game), GAMES)


def counts(view):
    found = Counter(island=view["island"], graveyard=view["graveyard"])
    found["in play"] = sum(piece["status"] == "in play" for piece in view["table"])
    for seat, player in enumerate(view["players"]):
        found["hand", seat], found["reserve", seat] = player["hand_size"], player["reserve"]
    return found


def gone(view):
    return sum(piece["status"] == "gone" for piece in view["table"])


def told_by(event):
    """What the event says has changed in `counts`."""
    kind, hand, facts = event["kind"], ("hand", event["seat"]), event.get("facts", {})
    change = Counter()
    for end, sign in (("from", -1), ("to", 1)):
        place = facts.get(end, "supply")
        if kind == "send":  # a card that is to be played waits in the hand
            change[hand] += sign * (place == "hand" or (end, place) == ("to", "play"))
            change["in play"] -= (end, place) == ("from", "play")
        elif "amount" in facts and place != "supply":
            change[(place, facts[f"{end}_seat"]) if place == "reserve" else place] += sign * facts["amount"]
    change[hand] += (kind in TO_HAND) - (kind in FROM_HAND)
    change[hand] += facts["count"] if kind == "draw" else -len(facts["cards"]) if kind == "discard-all" else 0
    change["in play"] += (kind in ("place", "equip", "cast")) - (kind in ("destroy", "spend", "return"))
    return change


@pytest.mark.parametrize("seed", range(6))
def test_each_table_differs_from_the_last_by_what_its_event_tells(seed):
    rng = random.Random(seed)
    decks = {"decks": [random_deck(name, rng) for name in "ABC"]} if seed % 2 else {}
    journal = journal_of(mythtable.new_game("gods", 3, seed=seed, **decks))
    game = journal.game
    for _ in range(200):
        if game.over:
            break
        before = counts(last := game.view(None).to_dict())
        shown = play(journal, rng.choice(game.moves()), None)
        for number, (event, view) in enumerate(shown):
            before.update(told_by(event))
            if event["kind"] == "return":  # even a card that has already left play can come back
                before["in play"] += gone(last) - gone(view)
            last = view
            after = counts(view)
            if event["kind"] in ("round", "end"):
                before["in play"] = after["in play"]
            if "reshuffle" not in [event["kind"] for event, _ in shown[number + 1 : number + 2]]:  # a draw goes on
                assert after == before, event


def test_faith_between_events_counts_lasting_effects():
    smith = entity("Smith", 3, "Constant: +1 Faith for each Accessory on your Entity.")
    snatch = spell("Snatch", "Destroy a chosen Accessory. Summon 1 Follower.")
    journal = journal_of(battle([smith, SWORD, snatch], [3]).play("equip Sword on Ann").live())
    cast = next(move for move in journal.game.moves() if move.kind == "cast")
    faiths = [(event["kind"], view["players"][ANN]["faith"]) for event, view in play(journal, cast, BOB)]
    assert faiths == [("cast", 6), ("destroy", 3), ("summon", 3)]


@pytest.mark.parametrize(
    ("card", "kind", "hand"),
    [
        (accessory("Test", "On play: Summon 1 Follower."), "equip", ["Sword"]),
        (spell("Test", "Return your Entity to your hand. Summon 1 Follower."), "return", ["Plain 3", "Sword"]),
        (spell("Test", "Discard 2 cards. Summon 1 Follower."), "discard-all", []),
    ],
)
def test_a_hand_changes_with_its_event_and_only_its_holder_sees_it(card, kind, hand):
    for seat, expected in ((ANN, hand), (BOB, None)):
        journal = journal_of(battle([3, card, SWORD], [3], [3]).live())
        move = next(move for move in journal.game.moves() if "Test" in move.text)
        hands = {event["kind"]: view["players"][ANN]["hand"] for event, view in play(journal, move, seat)}
        assert (hands[kind] and sorted(hands[kind])) == expected


def test_a_replay_has_the_snapshots_that_the_table_had():
    journal, rng, live = journal_of(mythtable.new_game("gods", 3, seed=1)), random.Random(1), []
    game = journal.game
    for _ in range(40):
        game.play(rng.choice(game.moves()))
        journal.next_entry()
        live.append(snapshots_for(journal.snapshots, ANN))
    replay = Replay(Record(game.record(), GAMES))
    assert any(live)
    assert [snapshots_for(replay.snapshots(number), ANN) for number in range(41)] == [{}, *live]
