"""What an action at an island is worth."""

from mythtable.core.abilities.judge import Drawback
from mythtable.core.words import plural
from mythtable.delphi.coach.descriptions import cargo_name, subject
from mythtable.delphi.coach.plan import Plan, away
from mythtable.delphi.rules.actions import tasks
from mythtable.delphi.rules.board import CITY, SITES
from mythtable.delphi.rules.components import MEMBERS
from mythtable.delphi.rules.gains import favor_gained
from mythtable.delphi.rules.geography.hexes import LABELS
from mythtable.delphi.text.explanations import island_reward
from mythtable.delphi.text.narration import island_name


def unseen_shrines(plan: Plan) -> int:
    """How many of the islands that the player has not seen would take one of their shrines."""
    return sum(tile not in plan.s.tiles for tile in MEMBERS[plan.player.shrine_islands])


def _a_task(plan: Plan) -> str:
    left = plan.player.tasks_left() - 1
    return f"a task ({left} to go)" if left else "your last task"


def why_load(plan: Plan) -> str:
    colour, name = subject(plan.move), cargo_name(plan.s, plan.move)
    if plan.move.kind == "hermes" or plan.island.kind == CITY:
        goal, places = "a free site", [i for i in plan.board.of_kind[SITES] if plan.s.stock[i.number] >> colour & 1]
    else:
        goal, places = "its temple", [plan.board.temples[colour]]
    if not places:
        return Drawback(f"loads {name}, which has no free site left")
    nearest = min(places, key=plan.spaces)
    spaces = plan.spaces(nearest)
    distance = f"{plural(spaces, 'space')} from" if spaces else "already in reach of"
    saved = "" if plan.move.kind == "load" else " without a die"
    return f"loads {name}{saved}, {distance} {goal} at {LABELS[nearest.at]}"


def why_deliver(plan: Plan) -> str:
    reward = "a companion" if plan.move.kind == "raise" else f"{favor_gained(plan.player, 3)} favor"
    room = "" if plan.player.has_room() or plan.player.tasks_left() == 1 else ", makes room in your full hold"
    return f"completes {_a_task(plan)}{room} and earns {reward}"


def why_build(plan: Plan) -> str:
    return f"completes {_a_task(plan)} and earns a god step"


def _odds(needed: int, favor: int) -> str:
    """Of the next roll, and of fighting on with all this favor."""
    miss = 1.0
    for paid in range(min(favor, needed) + 1):
        miss *= (needed - paid) / 10
    first = f"{10 * (10 - needed)}%"
    if not favor or not needed:
        return f"{first} to win" + ", with no favor to fight on" * (needed > 0)
    if not miss:
        return f"{first} to win at once, and you have the favor to make sure"
    return f"{first} to win at once, and {min(99, round(100 * (1 - miss)))}% if you fight on with {favor} favor"


def why_fight(plan: Plan) -> str:
    odds = _odds(tasks.strength(plan.after, plan.seat), plan.player_after.favor)
    return f"goes for {_a_task(plan)} and an equipment card: {odds}"


def why_ares(plan: Plan) -> str:
    odds = 10 * (10 - tasks.strength(plan.s, plan.seat))
    return f"wins {_a_task(plan)} and an equipment card for certain, where a first roll wins only {odds}%"


def why_retreat(plan: Plan) -> str:
    odds = 10 * (10 - max(0, tasks.strength(plan.s, plan.seat) - 1))
    return f"keeps your {plan.player.favor} favor rather than pay 1 for a {odds}% roll; the monster recovers"


def why_explore(plan: Plan) -> str:
    tile, mine, unseen = plan.s.tiles[plan.island.number], unseen_shrines(plan), plan.s.tiles.count(-1)
    far = f", and saves a voyage of {plural(spaces, 'space')}" if (spaces := plan.spaces(plan.island)) else ""
    if tile >= 0 and plan.player.needs_shrine_on(tile):
        return f"turns up your own island, whose shrine completes {_a_task(plan)}{far}"
    if tile >= 0:
        return f"turns up {island_name(tile)}, which you have seen, for {island_reward(plan.s, tile)}"
    if mine == unseen:
        return f"turns up an island that must be yours, whose shrine completes {_a_task(plan)}{far}"
    if mine:
        return f"has a {mine} in {unseen} chance to find your island and build its shrine; any other gives a reward"
    return "earns the island's reward: cards, favor, god steps or a shield"


def why_look(plan: Plan) -> str:
    if plan.s.queue and plan.s.queue[-1][0] == "chart":
        return _sea_chart_look(plan)
    mine, unseen = unseen_shrines(plan), plan.s.tiles.count(-1)
    where = f"{LABELS[plan.move.at]}, {away(plan.spaces(plan.island))},"
    if not mine:
        return f"shows what reward {where} would give"
    return f"shows whether {where} is worth the trip: your shrines need {mine} of the {unseen} unseen islands"


def _sea_chart_look(plan: Plan) -> str:
    """A sea chart explores one of its two islands from where the ship lies, so distance speaks for an island."""
    tile, mine, unseen = plan.s.tiles[plan.island.number], unseen_shrines(plan), plan.s.tiles.count(-1)
    spaces = plan.spaces(plan.island)
    lets = f"lets you explore {LABELS[plan.move.at]} at once" + f", without sailing {plural(spaces, 'space')}" * bool(
        spaces
    )
    if tile >= 0 and not plan.player.needs_shrine_on(tile):
        return f"{lets}: you have seen that it is {island_name(tile)}, for {island_reward(plan.s, tile)}"
    if tile >= 0 or mine == unseen:
        return f"{lets}: it is your own island, whose shrine completes {_a_task(plan)}"
    return f"{lets}: it has a {mine} in {unseen} chance to be yours" if mine else f"{lets}, for its reward"
