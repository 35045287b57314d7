"""What the checker knows of Battle of the Gods. It reads positions and events only."""

from collections import Counter

# These can teach the mover something, so undo must stop at them.
REVEALS = {"reveal", "see-hand", "see-entity", "discard-at-random", "discard-all"}
REVEALS |= {"see-cards", "reveal-top", "reveal-hand", "reveal-entity", "show", "none-fits", "send"}
# After one of these an observer rightly knows more, or can work more out.
DISCLOSURES = {*REVEALS, "reshuffle", "fetch-nothing"} - {"send"}
# These can name a card that left a hidden pile with no choice made.
NAMING = {"discard", "fetch-from-deck", "send"}
DEDUCTIONS = {"reshuffle", "fetch-nothing", "none-fits", "shuffle"}
SHOWING = {"fetch-from-deck", "fetch-from-discards", "return", "reveal-top", "reveal-hand", "reveal-entity", "show"}
SHOWING |= {"send", "sent", "see-hand", "see-entity", "see-cards"}


def _hidden(player):
    return player["hand"] + [player["face_down"]] * bool(player["face_down"])


def check_pieces(position, log):
    state, setup = position["state"], position["setup"]
    for seat, (player, deck) in enumerate(zip(state["players"], setup["decks"], strict=True)):
        pieces = [piece for piece in state["table"] if piece["owner"] == seat and "token" not in piece]
        table = [piece["card"] for piece in pieces if piece["card"] and piece["status"] != "returned"]
        found = Counter(_hidden(player) + player["deck"] + player["discards"] + table)
        assert found == {card["name"]: card["copies"] for card in deck["cards"]}, "cards are not conserved"
        assert not _beyond(player["returned"], player["hand"]), "a returned card is not in its hand"
    looks = [event for event in log if event["kind"].startswith("see-")]
    assert all(event.get("audience") == [event["seat"]] for event in looks), "a look is told to others"
    places = [state["island"], state["graveyard"], *(player["reserve"] for player in state["players"])]
    moved = [event["facts"] for event in log if "amount" in event.get("facts", ()) and "from" in event["facts"]]
    arrivals = sum(one["amount"] * ((one["from"] == "supply") - (one["to"] == "supply")) for one in moved)
    granted = state["over"] and any(event["kind"] == "win-game" for event in log)  # which fills a reserve
    assert min(places) >= 0, "Followers are owed"
    assert sum(places) == arrivals or (granted and sum(places) > arrivals), "Followers are not conserved"
    at_goal = [seat for seat, reserve in enumerate(places[2:]) if reserve >= setup["options"]["goal"]]
    assert not at_goal or state["winners"] == at_goal, "the goal did not end the game"


def check_setup(setup):
    assert len(setup["decks"]) == setup["options"]["players"], "a seat has no deck"


def check_knowledge(view, state, history):
    """What a view claims of other hands and of the decks' ends is true, and its history gave grounds for it."""
    for seat, (shown, player) in enumerate(zip(view["players"], state["players"], strict=True)):
        own, claims = seat == view["seat"], {*shown["known_cards"], shown["face_down"]}
        assert not _beyond(shown["known_cards"], _hidden(player)), "a view knows wrongly"
        assert shown["face_down"] in (None, player["face_down"]), "a view knows wrongly"
        assert shown["hand"] == (player["hand"] if own else None), "a view knows wrongly"
        ends = set()
        for end in ("top", "bottom"):
            for card, slot in zip(shown[end], player.get(end, ()), strict=True):
                assert card in (None, slot["card"]), "a view knows wrongly"
                ends.add(card)
        assert not _ungrounded(ends - {None}, seat, history, ()), "a view knows a card that it was never shown"
        if not own:
            assert not _ungrounded(claims - {None}, seat, history), "a view knows a card that it was never shown"


def _beyond(cards, others):
    return any(cards.count(card) > others.count(card) for card in cards)


def _ungrounded(claims, seat, history, deductions=DEDUCTIONS):
    for event in reversed(history if claims else ()):
        if event.kind in SHOWING or event.kind in deductions or event.kind == "look-at-deck":
            facts = dict(event.facts)
            if facts.get("seat", event.seat) != seat:
                continue
            if event.kind in deductions or (deductions and event.kind == "look-at-deck"):
                return set()
            claims -= {facts.get("card"), *facts.get("cards", ())}
            if not claims:
                break
    return claims


def change_secrets(state, setup, observer, rng):
    """Swap every hidden card that the observer has not seen with one from its deck.

    It returns whether the next move may then rightly tell the observer something else. That is so for a slot of the
    observer's own deck, and for slots that are being picked from, so those are changed only half of the time.
    """
    bit, freely, differs = len(state["players"]) if observer is None else observer, rng.random() < 0.5, False
    picking = bool(state["queue"]) and state["queue"][0]["step"] == "pick"
    for seat, (player, deck) in enumerate(zip(state["players"], setup["decks"], strict=True)):
        slots = player.get("top", []) + player.get("bottom", [])
        middle = player["deck"]
        for slot in slots:
            middle.remove(slot["card"])
        if seat != observer:
            _change_hand(player, slots, {card["name"] for card in deck["cards"] if card["type"] == "Entity"}, bit, rng)
        for slot in slots if middle and (freely or not (picking or seat == observer)) else ():
            if bit not in slot["seen"]:
                _swap(player, slots, slot, "card", rng.randrange(len(middle)))
                differs |= picking or seat == observer
        order = [card["name"] for card in deck["cards"]]
        player["deck"] = sorted(middle + [slot["card"] for slot in slots], key=order.index)
    return differs


def _change_hand(player, slots, entities, bit, rng):
    glimpses, hand, middle = player["glimpses"], player["hand"], player["deck"]
    glimpse = glimpses[bit] if glimpses else {}
    # What the other seats have seen is their secret, so it goes too.
    player["glimpses"] = [glimpse if n == bit else glimpses[-1] for n in range(len(glimpses))]
    known = {*glimpse.get("held", ()), *glimpse.get("suspects", ()), *player["returned"], *player["strayed"]}
    marked = player.get("marked", {"cards": [], "seen": []})
    known |= set(marked["cards"] if bit in marked["seen"] else ())
    for place, card in enumerate(hand if middle else ()):
        other = rng.randrange(len(middle))
        if card not in known and not (player["non_entities"] and middle[other] in entities):
            _swap(player, slots, hand, place, other)
            if card in marked["cards"]:
                marked["cards"][marked["cards"].index(card)] = hand[place]
    others = [place for place, card in enumerate(middle) if card in entities]
    if player["face_down"] and player["face_down"] not in known and others:
        _swap(player, slots, player, "face_down", rng.choice(others))


def _swap(player, slots, holder, key, other):
    """Exchange a card with one from the middle of the deck, unless that goes against a clue."""
    middle = player["deck"]
    holder[key], middle[other] = middle[other], holder[key]
    for clue in (clue for glimpse in player["glimpses"] for clue in glimpse.get("clues", ())):
        there = _hidden(player) + [slot["card"] for slot in slots if slot["serial"] in clue["slots"]]
        if (Counter(there) & Counter(clue["cards"])).total() < clue["least"]:
            holder[key], middle[other] = middle[other], holder[key]
            return


def lookalike(move, moves):
    """The move among these that others cannot tell from this one, if the changed hand has one."""
    if move.kind == "place" and "pray" in map(str, moves):
        return next((other for other in moves if other.kind == "place"), None)
    if move.kind == "pick" and move not in moves:
        return next((other for other in moves if other.kind == "pick"), None)
    assert move in moves or move.kind not in ("pray", "end", "keep", "mulligan"), "the move list depends on a secret"
    return move if move in moves else None
