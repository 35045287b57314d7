"""What the coach says of a move in the card game comes true."""

import re

import pytest

from mythtable.coach.hint import advice_for, hint
from mythtable.core.abilities.judge import Drawback, Verdict
from mythtable.gods.rules import faith
from mythtable.gods.rules.moves import END
from mythtable.gods.rules.piece import GONE
from mythtable.gods.rules.state import BATTLE, INITIAL
from tests.checker.decks import DECKS
from tests.coach.claims import Claims, trials
from tests.gods.scene import BLESS, HEX, PEBBLE, SWORD, Seat, accessory, battle, card, entity, spell, table

CLAIMS = Claims()
WHO = r"(you|your|[A-Z]\w+)(?:'s)?"


def seat_of(t, name):
    return t.seat if name in ("you", "your") else t.before.setup.seat_names.index(name)


def goes_on(t):
    return t.after.round == t.before.round and not t.after.over


def hand(t):
    return [t.before.setup.cards[card] for card in t.before.hands[t.seat].cards]


def total(t, pattern):
    return sum(map(int, re.findall(pattern, re.sub(r"“.*”", "", t.why))))


@CLAIMS.of(rf"(raises|lowers) {WHO} Faith from (-?\d+) to (-?\d+)( \(counted)?")
def _(t, verb, who, was, now, below):
    read, seat = faith.sums if below else faith.faiths, seat_of(t, who)
    return (read(t.before)[seat], read(t.after)[seat], now > was) == (was, now, verb == "raises")


@CLAIMS.of(rf"gives {WHO} \+?(-?\d+) Faith at the reveal")
def _(t, who, change):
    return t.after.modifiers[seat_of(t, who)] - t.before.modifiers[seat_of(t, who)] == change


@CLAIMS.of(r"[Yy]ou (?:still )?(lead by |trail by |are level)(\d+)? in the battle(?: for (\d+))?")
def _(t, place, by, island):
    margin = -by if place == "trail by " else by or 0
    return faith.margin(t.after, t.seat) == margin and island in (None, t.after.island)


@CLAIMS.of(r"Followers? (?:to the prize|to the Island|from the Island|on the Island)")
def _(t):
    more = total(t, r"(\d+) Followers? to the (?:prize|Island)") - total(t, r"(\d+) Followers? (?:from|on) the Island")
    return t.after.island - t.before.island == more if goes_on(t) and not t.before.queue else None


@CLAIMS.of(r"for good|to your reserve|steals|sacrifices")
def _(t):
    gained = total(t, r"(?:takes|steals|revives(?= \d+ \w+ to your)) (\d+)") - total(t, r"sacrifices (\d+)")
    return t.after.reserves[t.seat] - t.before.reserves[t.seat] == gained if goes_on(t) else None


@CLAIMS.of(r"(?:draws|lets (\w+) draw) (\d+) card")
def _(t, who, count):
    return len(t.noted("drawn", seat_of(t, who or "you"))) == count if goes_on(t) else None


@CLAIMS.of(rf"(silences|shields|bars) {WHO} (?:Entity|from (\w+))")
def _(t, verb, who, kind):
    marks = {"silences": faith.silenced, "shields": faith.shielded}
    read = marks.get(verb) or (faith.forbidden_spells if kind == "Spells" else faith.forbidden_accessories)
    return [read(s) >> seat_of(t, who) & 1 for s in (t.before, t.after)] == [0, 1] if goes_on(t) else None


@CLAIMS.of(rf"puts {WHO} out of the battle")
def _(t, who):
    return bool(t.noted("defeated", seat_of(t, who)))


@CLAIMS.of(r"(?:destroys|spends) (?:your|\w+'s) ([^.]+)\.")
def _(t, name):
    gone = [t.after.setup.cards[piece.card].name for piece in t.after.table if piece.status == GONE]
    return name in gone if goes_on(t) else None


@CLAIMS.of(rf"costs {WHO} a (?:card|discard)")
def _(t, who):
    return any(t.noted(kind, seat_of(t, who)) for kind in ("discard", "discard-at-random"))


@CLAIMS.of(r"wins you the round")
def _(t):
    return t.after.victor == t.seat


@CLAIMS.of(r"You win the game")
def _(t):
    return t.after.winners == (t.seat,)


@CLAIMS.of(r"collects (?:(\d+) to )?(\d+)")
def _(t, least, most):
    return (most if least is None else least) <= sum(facts[2] for facts in t.noted("collect", t.seat)) <= most


@CLAIMS.of(r"gives up, (\d+) Faith short")
def _(t, short):
    helped = t.before.copy()
    helped.modifiers[t.seat] += short
    return faith.margin(helped, t.seat) == 0 and (len(hand(t)) > 10 or bool(t.noted("defeated", t.seat)))


@CLAIMS.of(r"stays in the battle, (?:level|(\d+) ahead)")
def _(t, margin):
    return faith.margin(t.before, t.seat) == (margin or 0) and not (t.noted("defeated", t.seat) or t.noted("tie"))


@CLAIMS.of(r"holds back (?:(\d+) different cards|(.*)), which you could play now")
def _(t, count, names):
    playable = {move.card_name for move in t.before.moves() if move.kind in ("equip", "cast")}
    return count == len(playable) if count else all(name in names for name in playable) and len(playable) > 0


@CLAIMS.of(r"builds your hand from (\d+) to (\d+)")
def _(t, was, now):
    return [len(s.hands[t.seat].cards) for s in (t.before, t.after)] == [was, now] if t.after.phase == INITIAL else None


@CLAIMS.of(r"(\d+|no) Spells? or Accessor")
def _(t, count):
    return sum(card.type != "Entity" for card in hand(t)) == (0 if count == "no" else count)


@CLAIMS.of(r"keeps (\d+) other ")
def _(t, count):
    return sum(card.type == t.before.setup.cards[t.move.card].type for card in hand(t)) == count + 1


@CLAIMS.of(r"battles for [^.]* with Faith (\d+)(?: to (\d+))?")
def _(t, least, most):
    s = t.after
    while s.phase == INITIAL and goes_on(t):
        t.play(END if END in s.moves() else t.luck.pick(s.moves()))
    rivals = [s.setup.cards[piece.card] for piece in s.table if piece.owner != t.seat]
    meddling = any(re.search("rival|Follower|replace", card.text) for card in rivals) or t.noted("replace")
    if s.phase != BATTLE or s.battling.bit_count() < 2 or meddling:
        return None
    return least <= faith.faiths(s)[t.seat] <= (most or least)


def test_every_claim_comes_true_in_seeded_games():
    tables = [{"players": 5}, {"decks": ["norse", "egyptian", "yoruba"], "goal": 7}, {"decks": DECKS, "goal": 6}]
    for trial in trials("gods", tables, "adept", share=0.6):
        CLAIMS.hold(trial)
    assert not CLAIMS.untried


def why(scene, text):
    view = scene.game.view(scene.to_move)
    return view._knowledge.reason(next(move for move in scene.state.moves() if move.text == text)).why


def test_only_cards_that_can_be_played_are_held_back():
    assert why(battle([5, 2, 3, BLESS], [4]), "end").endswith("It holds back Bless, which you could play now.")
    assert why(battle([5, 2, 3], [4]), "end").endswith("1 ahead, so rivals must answer or fall.")


def test_entities_are_compared_by_their_faith_in_play():
    scene = table([entity("Crow", 2, "Constant: +1 Faith for each Follower in the Graveyard."), 5], [4], graveyard=4)
    assert "with Faith 6 in play (2 printed). That is your highest." in why(scene, "place Crow")
    assert "with Faith 5. It keeps back Crow, at 6." in why(scene, "place Plain 5")
    assert "Faith 5 to 7 in play (9 printed)" in why(table([card("Ra")], [4], [4]), "place Ra")


def test_a_card_played_for_its_victory_ability_says_so():
    torc = accessory("Torc", "+1 Faith. Victory: draw 2 cards.")
    assert why(battle([35, torc]), "equip Torc on Ann") == "It sets up “Victory: draw 2 cards”."
    assert ". It sets up “Victory: draw 2 cards”" in why(battle([35, torc], [4]), "equip Torc on Ann")


def test_the_winner_collects_what_the_last_abilities_leave():
    scene = battle([4], Seat([card("Valkyrie")]), island=3, goal=3).play("end", "end")
    assert why(scene, "end") == "It collects 2 Followers once the round's last abilities have acted."


def test_gains_come_before_costs_and_a_constant_mark_is_told():
    scene = battle([4, spell("Rite", "Discard 1 card. Draw 1 card. Draw 1 card."), SWORD, HEX, card("Aegis")], [4])
    assert why(scene, "cast Rite") == "It draws 2 cards. It costs you a discard."
    assert "shields your Entity" in why(scene, "equip Aegis on Ann")


def test_a_play_that_only_staves_off_a_tie_says_so():
    assert "ending the turn would tie it" in why(battle([4], [4, PEBBLE]).play("end"), "cast Pebble")


def test_declining_is_explained_by_what_accepting_costs():
    scene = battle([entity("Monk", 3, "On Play: you may discard 1 card and draw 1 card."), BLESS, SWORD], [4])
    assert why(scene, "decline") == "Accepting has a price. It costs you a discard."


@pytest.mark.parametrize(
    ("rivals", "text"), [([[4]], "equip Hex on Ann"), ([[4]], "cast Pebble"), ([], "equip Sword on Ann")]
)
def test_a_best_move_is_never_given_only_a_drawback(rivals, text):
    scene = battle([5, HEX, PEBBLE, SWORD], *rivals)
    view = scene.live().view(0)
    verdict = Verdict(next(move for move in view.moves if move.text == text), 0.5)
    assert isinstance(why(scene, text), Drawback)
    assert advice_for(view, verdict, verdict)["reason"].endswith("as well as any move in the coach's search.")
    assert advice_for(view, verdict, Verdict(END, 0.6))["reason"] == why(scene, text)
    best = hint(view, 0.1)["moves"][0]
    assert not isinstance(own := why(scene, best["move"]["text"]), Drawback) or best["reason"] != own
