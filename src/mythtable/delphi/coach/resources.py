"""What favor, cards, gods and health are wanted for."""

from mythtable.core.abilities.judge import Drawback
from mythtable.core.words import as_clause, plural, series, yours
from mythtable.delphi.coach.descriptions import deed, subject
from mythtable.delphi.coach.plan import Plan
from mythtable.delphi.rules import turn
from mythtable.delphi.rules.actions.prices import price
from mythtable.delphi.rules.components import (
    APHRODITE,
    APOLLO,
    ARES,
    ARTEMIS,
    COLOURS,
    EXTRA,
    EXTRA_PRICE,
    GODS,
    HERMES,
    POSEIDON,
    TOP_ROW,
    count_of,
)
from mythtable.delphi.rules.gains import can_draw, favor_gained, next_row
from mythtable.delphi.rules.moves import NOTHING
from mythtable.delphi.text.explanations import amulet_gifts

_TIE_BREAK = "which breaks a tie at Zeus"


def why_favor(plan: Plan) -> str:
    player, amount = plan.player, turn.uninjured_favor(plan.s) if plan.s.queue else 2
    gained, total = favor_gained(player, amount), plan.player_after.favor
    if total < player.favor:
        return Drawback(f"pays {EXTRA_PRICE} favor to take {gained}")
    for s, move in plan.later:
        if move.source != NOTHING and price(s, move) > s.players[plan.seat].favor - (total - player.favor):
            return f"brings {gained} favor, without which you could not {as_clause(deed(s, move))} this turn"
    if plan.ends_at_zeus:
        return f"brings you to {total} favor, {_TIE_BREAK} between equal Oracle cards"
    if plan.next_deed(["fight"]):
        return f"brings you to {total} favor before the fight, where each buys another, easier roll"
    uses = f", to recolour dice{', fight on' * bool(player.monster_tiles)} or sail further"
    return f"brings you to {total} favor{plan.with_time(uses)}"


def why_draw(plan: Plan) -> str:
    s, player = plan.s, plan.player
    if s.is_home(plan.seat) or (plan.last_round and plan.after.card_played):
        return f"gives you {plural(len(plan.player_after.cards) + 1, 'Oracle card')} in all, {_TIE_BREAK}"
    when = "a later turn" if plan.after.card_played else f"this turn{plan.with_time(' or a later one')}"
    if plan.move.kind == "trade":
        return f"turns {GODS[plan.move.item].title()}'s power into a card, which is one more action on {when}"
    if plan.move.source in player.dice:
        return f"saves this die's action for when it counts: a card is a fourth die on {when}"
    if plan.move.source == EXTRA:
        return f"buys a card for {EXTRA_PRICE} favor, to use as a fourth die on {when}"
    return f"brings a new card, maybe of a better colour, to use as a fourth die on {when}"


def why_amulet(plan: Plan) -> str:
    return f"gets {amulet_gifts(plan.s, plan.move.colour)} for one action"


def _power(plan: Plan, god: int) -> str:
    player = plan.player
    monsters, hurt = count_of(player.monster_tiles), len(player.injuries)
    if god == ARES and monsters:
        return f"slay {'your last monster' if monsters == 1 else f'one of your {monsters} monsters'} without a roll"
    if god == HERMES and player.statues_needed():
        return "load any statue from beside any city"
    if god == ARTEMIS and count_of(plan.s.face_up) < len(plan.s.tiles):
        return "explore any island from afar"
    if god == POSEIDON and not plan.s.is_home(plan.seat):
        return "carry you anywhere on the sea" if player.tasks_left() else "carry you straight to Zeus"
    if god == APHRODITE:
        return "heal all your injuries" + f" ({hurt} now)" * (hurt > 0)
    return "draw a card and make every die any colour" if god == APOLLO else "be traded for an Oracle card"


def why_advance(plan: Plan) -> str:
    god, row = subject(plan.move), plan.player.gods[subject(plan.move)]
    name, reached = GODS[god].title(), TOP_ROW if plan.move.kind == "exalt" else next_row(plan.s, row)
    if reached == TOP_ROW:
        now = " this very turn" * any(move.kind == GODS[god] for _, move in plan.later)
        return f"takes {name} to the top row, ready to {_power(plan, god)}{now}"
    short = plural(TOP_ROW - reached, "step")
    if not row:
        return (
            f"starts {name} on row {reached}, where rivals' rolls give free steps; {short} more to {_power(plan, god)}"
        )
    return f"leaves {name} {short} from being able to {_power(plan, god)}"


def why_heal(plan: Plan) -> str:
    before, after = plan.player, plan.player_after
    healed, left = len(before.injuries) - len(after.injuries), len(after.injuries)
    alike, in_all = turn.injury_limits(plan.s, before)
    what = f"discards {plural(healed, 'injury', 'injuries')}"
    if plan.move.kind == "recover":
        most = max(after.injuries, key=after.injuries.count, default=0)
        kept = (
            f"{left}, at most {after.most_alike()} of a colour ({COLOURS[most]})" if left > 1 else str(left or "none")
        )
        return f"{what} and leaves you {kept}" + plan.with_time(f"; {alike} alike or {in_all} in all cost another turn")
    if plan.last_round:
        return Drawback(f"{what}, which no longer matters in the last round")
    if turn.must_recover(plan.s, before) and not turn.must_recover(plan.s, after):
        return f"{what}, without which you would lose your next turn"
    if not left:
        return f"{what}, leaving none: a turn begun unhurt earns favor or a god step"
    return f"{what}, leaving {left}, before the Titan strikes: {alike} alike or {in_all} in all cost a turn"


def why_apollo(plan: Plan) -> str:
    s, player = plan.s, plan.player
    card = not s.card_played and bool(player.cards or can_draw(s))
    freed = [yours(len(player.dice), "die", "dice")] * bool(player.dice) + ["a card"] * card
    gifts = ["draws an Oracle card"] * can_draw(s) + [f"lets {series(freed)} be any colour for free"] * bool(freed)
    return ", and ".join(gifts)


def why_end(plan: Plan) -> str:
    player = plan.player
    if player.dice:
        return Drawback(f"leaves {plural(len(player.dice), 'die', 'dice')} unused")
    if player.cards and plan.s.is_home(plan.seat):
        return f"keeps {yours(len(player.cards), 'Oracle card')}, since more cards wins a tie at Zeus"
    kept = [GODS[god].title() for god, row in enumerate(player.gods) if row == TOP_ROW]
    kept += [yours(len(player.cards), "Oracle card")] * (bool(player.cards) and not plan.s.card_played)
    if kept and plan.last_round:
        return Drawback(f"leaves {series(kept)} unused in the last round")
    if kept:
        return f"saves {series(kept)} for a turn with more to gain"
    return f"keeps your {player.favor} favor, with every die spent" if player.favor else "is all that is left to do"
