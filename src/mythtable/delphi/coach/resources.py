"""What favor, cards, gods and health are wanted for."""

from mythtable.core.abilities.judge import Drawback
from mythtable.core.messages import joined, series, tr, trn
from mythtable.delphi.coach.descriptions import deed, subject
from mythtable.delphi.coach.plan import Plan
from mythtable.delphi.rules import components as box
from mythtable.delphi.rules import turn
from mythtable.delphi.rules.actions.prices import price
from mythtable.delphi.rules.components import TOP_ROW, count_of
from mythtable.delphi.rules.gains import can_draw, favor_gained, next_row
from mythtable.delphi.rules.moves import NOTHING
from mythtable.delphi.text.explanations import amulet_gifts
from mythtable.delphi.text.names import COLOUR_NAMES, GOD_NAMES, card_count, dice_count, favor_amount


def why_favor(plan: Plan) -> str:
    player, amount = plan.player, turn.uninjured_favor(plan.s) if plan.s.queue else 2
    gained, total = favor_gained(player, amount), plan.player_after.favor
    if total < player.favor:
        return Drawback(tr("It pays 3 favor to take {count}.", count=gained))
    for s, move in plan.later:
        if move.source != NOTHING and price(s, move) > s.players[plan.seat].favor - (total - player.favor):
            facts = {"favor": favor_amount(gained), "move": deed(s, move)}
            return tr("It brings {favor}, without which you could not pay for “{move}” this turn.", **facts)
    favor = favor_amount(total)
    if plan.ends_at_zeus:
        return tr("It brings you to {favor}, which breaks a tie at Zeus between equal Oracle cards.", favor=favor)
    if any(move.kind == "fight" for _, move in plan.later):
        return tr("It brings you to {favor} before the fight, where each buys another, easier roll.", favor=favor)
    if plan.last_round:
        return tr("It brings you to {favor}.", favor=favor)
    if player.monster_tiles:
        return tr("It brings you to {favor}, to recolour dice, fight on or sail further.", favor=favor)
    return tr("It brings you to {favor}, to recolour dice or sail further.", favor=favor)


def why_draw(plan: Plan) -> str:
    if plan.s.is_home(plan.seat) or (plan.last_round and plan.after.card_played):
        cards = card_count(len(plan.player_after.cards) + 1)
        return tr("It gives you {cards} in all, which breaks a tie at Zeus.", cards=cards)
    soon = tr("this turn") if plan.last_round else tr("this turn or a later one")
    when = tr("a later turn") if plan.after.card_played else soon
    if plan.move.kind == "trade":
        god = GOD_NAMES[plan.move.item]
        return tr("It turns {god}'s power into a card, which is one more action on {turn}.", god=god, turn=when)
    if plan.move.source in plan.player.dice:
        return tr("It saves this die's action for when it counts: a card is a fourth die on {turn}.", turn=when)
    if plan.move.source == box.EXTRA:
        return tr("It buys a card for 3 favor, to use as a fourth die on {turn}.", turn=when)
    return tr("It brings a new card, maybe of a better colour, to use as a fourth die on {turn}.", turn=when)


def why_amulet(plan: Plan) -> str:
    return tr("It gets {gifts} for one action.", gifts=amulet_gifts(plan.s, plan.move.colour))


def _power(plan: Plan, god: int) -> str:
    """What the god could do for this player from the top row."""
    player = plan.player
    monsters, hurt = count_of(player.monster_tiles), len(player.injuries)
    if god == box.ARES and monsters:
        prey = trn("your last monster", "one of your {count} monsters", monsters)
        return tr("There he can slay {monster} without a roll.", monster=prey)
    if god == box.HERMES and player.statues_needed():
        return tr("There he can load any statue from beside any city.")
    if god == box.ARTEMIS and count_of(plan.s.face_up) < len(plan.s.tiles):
        return tr("There she can explore any island from afar.")
    if god == box.POSEIDON and player.tasks_left():
        return tr("There he can carry you anywhere on the sea.")
    if god == box.POSEIDON and not plan.s.is_home(plan.seat):
        return tr("There he can carry you straight to Zeus.")
    if god == box.APHRODITE and hurt:
        return tr("There she can heal all your injuries ({count} now).", count=hurt)
    if god == box.APHRODITE:
        return tr("There she can heal all your injuries.")
    if god == box.APOLLO:
        return tr("There he can draw a card and make every die any colour.")
    return tr("There the god can be traded for an Oracle card.")


def why_advance(plan: Plan) -> str:
    god, row = subject(plan.move), plan.player.gods[subject(plan.move)]
    reached = TOP_ROW if plan.move.kind == "exalt" else next_row(plan.s, row)
    facts = {"god": GOD_NAMES[god], "row": reached, "steps": trn("{count} step", "{count} steps", TOP_ROW - reached)}
    if reached == TOP_ROW and any(move.kind == box.GODS[god] for _, move in plan.later):
        climb = tr("It takes {god} to the top row, to be used this very turn.", **facts)
    elif reached == TOP_ROW:
        climb = tr("It takes {god} to the top row.", **facts)
    elif row:
        climb = tr("It leaves {god} {steps} from the top row.", **facts)
    else:
        climb = tr(
            "It starts {god} on row {row}, where rivals' rolls give free steps; {steps} more to the top.", **facts
        )
    return joined([climb, _power(plan, god)])


def why_heal(plan: Plan) -> str:
    before, after = plan.player, plan.player_after
    left, (alike, in_all) = len(after.injuries), turn.injury_limits(plan.s, before)
    healed = trn("{count} injury", "{count} injuries", len(before.injuries) - left)
    facts = {"injuries": healed, "left": left, "most": after.most_alike()}
    limits = tr("{alike} alike or {in_all} in all cost a turn.", alike=alike, in_all=in_all)
    if plan.move.kind == "recover":
        if left > 1:
            facts["colour"] = COLOUR_NAMES[max(after.injuries, key=after.injuries.count)]
            kept = tr("It discards {injuries} and leaves you {left}, at most {most} of a colour ({colour}).", **facts)
        elif left:
            kept = tr("It discards {injuries} and leaves you 1.", **facts)
        else:
            kept = tr("It discards {injuries} and leaves you none.", **facts)
        return joined([kept, plan.with_time(limits)])
    if plan.last_round:
        return Drawback(tr("It discards {injuries}, which no longer matters in the last round.", **facts))
    if turn.must_recover(plan.s, before) and not turn.must_recover(plan.s, after):
        return tr("It discards {injuries}, without which you would lose your next turn.", **facts)
    if not left:
        return tr("It discards {injuries}, leaving none: a turn begun unhurt earns favor or a god step.", **facts)
    return joined([tr("It discards {injuries}, leaving {left}, before the Titan strikes.", **facts), limits])


def why_apollo(plan: Plan) -> str:
    s, player = plan.s, plan.player
    card = not s.card_played and bool(player.cards or can_draw(s))
    freed = [trn("your die", "your {count} dice", len(player.dice))] * bool(player.dice) + [tr("a card")] * card
    frees = tr("It lets {dice} be any colour for free.", dice=series(freed)) if freed else ""
    return joined([tr("It draws an Oracle card.") if can_draw(s) else "", frees])


def why_end(plan: Plan) -> str:
    player = plan.player
    cards = trn("your Oracle card", "your {count} Oracle cards", len(player.cards))
    if player.dice:
        return Drawback(tr("It leaves {dice} unused.", dice=dice_count(len(player.dice))))
    if player.cards and plan.s.is_home(plan.seat):
        return tr("It keeps {cards}, since more cards wins a tie at Zeus.", cards=cards)
    kept = [GOD_NAMES[god] for god in box.MEMBERS[player.top_gods()]]
    kept += [cards] * (bool(player.cards) and not plan.s.card_played)
    if kept and plan.last_round:
        return Drawback(tr("It leaves {things} unused in the last round.", things=series(kept)))
    if kept:
        return tr("It saves {things} for a turn with more to gain.", things=series(kept))
    if player.favor:
        return tr("It keeps your {favor}, with every die spent.", favor=favor_amount(player.favor))
    return tr("It is all that is left to do.")
