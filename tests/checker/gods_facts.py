"""What the checker knows of Battle of the Gods. It reads positions and events only."""

from collections import Counter

# These can teach the mover something, so undo must stop at them.
REVEALS = {"reveal", "see-hand", "see-entity", "discard-at-random", "discard-all"}
# After one of these an observer rightly knows more, or can work more out.
DISCLOSURES = {*REVEALS, "reshuffle", "fetch-nothing"}
SHOWN_INTO_HAND = {"fetch-from-deck", "fetch-from-discards", "return"}


def _hidden(player):
    return player["hand"] + [player["face_down"]] * bool(player["face_down"])


def check_pieces(position, log):
    state, setup = position["state"], position["setup"]
    for seat, (player, deck) in enumerate(zip(state["players"], setup["decks"], strict=True)):
        table = [p["card"] for p in state["table"] if p["owner"] == seat and p["card"] and p["status"] != "returned"]
        found = Counter(_hidden(player) + player["deck"] + player["discards"] + table)
        assert found == {card["name"]: card["copies"] for card in deck["cards"]}, "cards are not conserved"
        assert Counter(player["returned"]) <= Counter(player["hand"]), "a returned card is not in its hand"
    places = [state["island"], state["graveyard"], *(player["reserve"] for player in state["players"])]
    arrivals = sum(event["facts"]["amount"] for event in log if event["kind"] in ("roll", "summon"))
    assert min(places) >= 0, "Followers are owed"
    assert sum(places) == arrivals, "Followers are not conserved"
    at_goal = [seat for seat, reserve in enumerate(places[2:]) if reserve >= setup["options"]["goal"]]
    assert not at_goal or state["winners"] == at_goal, "the goal did not end the game"


def check_setup(setup):
    assert len(setup["decks"]) == setup["options"]["players"], "a seat has no deck"


def check_knowledge(view, state, history):
    """What a view claims of other hands is true, and its history gave grounds for it."""
    for seat, (shown, player) in enumerate(zip(view["players"], state["players"], strict=True)):
        claims = {*shown["known_cards"], shown["face_down"]} - {None}
        assert Counter(shown["known_cards"]) <= Counter(_hidden(player)), "a view knows wrongly"
        assert shown["face_down"] in (None, player["face_down"]), "a view knows wrongly"
        assert shown["hand"] == (player["hand"] if seat == view["seat"] else None), "a view knows wrongly"
        if seat == view["seat"] or not claims:
            continue
        for event in reversed(history):
            if event.seat == seat and event.kind in ("reshuffle", "fetch-nothing"):
                claims.clear()
            elif event.seat == seat and event.kind in SHOWN_INTO_HAND:
                claims.discard(dict(event.facts)["card"])
            elif event.kind in ("see-hand", "see-entity") and dict(event.facts)["seat"] == seat:
                claims -= set(dict(event.facts)["cards"])
            if not claims:
                break
        assert not claims, "a view knows a card that it was never shown"


def change_secrets(state, setup, observer, rng):
    """Swap every hidden card that the observer has not seen with one from its deck."""
    for seat, (player, deck) in enumerate(zip(state["players"], setup["decks"], strict=True)):
        if seat == observer:
            continue
        entities = {card["name"] for card in deck["cards"] if card["type"] == "Entity"}
        glimpses = player["glimpses"]
        glimpse = glimpses[-1 if observer is None else observer] if glimpses else {}
        # What the other seats have seen is their secret, so it goes too.
        player["glimpses"] = [glimpse if n == observer else glimpses[-1] for n in range(len(glimpses))]
        known = {*glimpse.get("held", ()), *glimpse.get("suspects", ()), *player["returned"], *player["strayed"]}
        hand, pile = player["hand"], player["deck"]
        for place, card in enumerate(hand if pile else ()):
            other = rng.randrange(len(pile))
            if card not in known and not (player["non_entities"] and pile[other] in entities):
                hand[place], pile[other] = pile[other], card
        others = [place for place, card in enumerate(pile) if card in entities]
        if player["face_down"] and player["face_down"] not in known and others:
            other = rng.choice(others)
            player["face_down"], pile[other] = pile[other], player["face_down"]


def lookalike(move, moves):
    """The move among these that others cannot tell from this one, if the changed hand has one."""
    if move.kind == "place" and "pray" in map(str, moves):
        return next((other for other in moves if other.kind == "place"), None)
    assert move in moves or move.kind not in ("pray", "end", "keep", "mulligan"), "the move list depends on a secret"
    return move if move in moves else None
