"""What an action at an island is worth."""

from math import prod

from mythtable.core.abilities.judge import Drawback
from mythtable.core.messages import joined, tr
from mythtable.delphi.coach.descriptions import cargo_of, subject
from mythtable.delphi.coach.plan import Plan
from mythtable.delphi.rules.actions import tasks
from mythtable.delphi.rules.board import CITY, SITES
from mythtable.delphi.rules.components import MEMBERS
from mythtable.delphi.rules.gains import favor_gained
from mythtable.delphi.rules.geography.hexes import LABELS
from mythtable.delphi.text.explanations import island_reward
from mythtable.delphi.text.names import ISLAND_NAMES, favor_amount, space_count


def unseen_shrines(plan: Plan) -> int:
    """How many of the islands that the player has not seen would take one of their shrines."""
    return sum(tile not in plan.s.tiles for tile in MEMBERS[plan.player.shrine_islands])


def _a_task(plan: Plan) -> str:
    left = plan.player.tasks_left() - 1
    return tr("a task ({count} to go)", count=left) if left else tr("your last task")


def why_load(plan: Plan) -> str:
    colour, cargo = subject(plan.move), cargo_of(plan.s, plan.move)
    statue, sites = plan.move.kind == "hermes" or plan.island.kind == CITY, plan.board.of_kind[SITES]
    places = [i for i in sites if plan.s.stock[i.number] >> colour & 1] if statue else [plan.board.temples[colour]]
    if not places:
        return Drawback(tr("It loads the {cargo}, which has no free site left.", cargo=cargo))
    nearest = min(places, key=plan.spaces)
    facts = {"cargo": cargo, "place": tr("a free site") if statue else tr("its temple"), "hex": LABELS[nearest.at]}
    if spaces := plan.spaces(nearest):
        loads = tr("It loads the {cargo}, {spaces} from {place} at {hex}.", spaces=space_count(spaces), **facts)
    else:
        loads = tr("It loads the {cargo}, already in reach of {place} at {hex}.", **facts)
    return loads if plan.move.kind == "load" else joined([loads, tr("That takes no die.")])


def why_complete(plan: Plan) -> str:
    kind, player = plan.move.kind, plan.player
    rewards = {"build": tr("a god step"), "raise": tr("a companion"), "offer": favor_amount(favor_gained(player, 3))}
    earns = tr("It completes {task} and earns {reward}.", task=_a_task(plan), reward=rewards[kind])
    if kind == "build" or player.has_room() or player.tasks_left() == 1:
        return earns
    return joined([earns, tr("It makes room in your full hold.")])


def _odds(needed: int, favor: int) -> str:
    """Of the next roll, and of fighting on with all this favor."""
    miss = prod((needed - paid) / 10 for paid in range(min(favor, needed) + 1))
    facts = {"first": 10 * (10 - needed), "later": min(99, round(100 * (1 - miss))), "favor": favor_amount(favor)}
    if not needed:
        return tr("Any roll wins.")
    if not favor:
        return tr("It is {first}% to win, with no favor to fight on.", **facts)
    if not miss:
        return tr("It is {first}% to win at once, and you have the favor to make sure.", **facts)
    return tr("It is {first}% to win at once, and {later}% if you fight on with {favor}.", **facts)


def why_fight(plan: Plan) -> str:
    odds = _odds(tasks.strength(plan.after, plan.seat), plan.player_after.favor)
    return joined([tr("It goes for {task} and an equipment card.", task=_a_task(plan)), odds])


def why_ares(plan: Plan) -> str:
    facts = {"task": _a_task(plan), "percent": 10 * (10 - tasks.strength(plan.s, plan.seat))}
    return tr("It wins {task} and an equipment card for certain, where a first roll wins only {percent}%.", **facts)


def why_retreat(plan: Plan) -> str:
    odds = 10 * (10 - max(0, tasks.strength(plan.s, plan.seat) - 1))
    facts = {"favor": favor_amount(plan.player.favor), "percent": odds}
    return tr("It keeps your {favor} rather than pay 1 for a {percent}% roll; the monster recovers.", **facts)


def why_explore(plan: Plan) -> str:
    """Also for a sea chart's look, since it explores one of its two islands from where the ship lies."""
    tile, mine, unseen = plan.s.tiles[plan.island.number], unseen_shrines(plan), plan.s.tiles.count(-1)
    if tile >= 0 and not plan.player.needs_shrine_on(tile):
        seen = {"island": ISLAND_NAMES[tile], "reward": island_reward(plan.s, tile)}
        return tr("It turns up {island}, which you have seen, for {reward}.", **seen)
    if tile >= 0:
        found = tr("It turns up your own island, whose shrine completes {task}.", task=_a_task(plan))
    elif mine == unseen:
        found = tr("It turns up an island that must be yours, whose shrine completes {task}.", task=_a_task(plan))
    elif mine:
        chance = tr("It has a {mine} in {all} chance to find your island and build its shrine.", mine=mine, all=unseen)
        return joined([chance, tr("Any other gives a reward.")])
    else:
        return tr("It earns the island's reward: cards, favor, god steps or a shield.")
    spaces = plan.move.kind != "peek" and plan.spaces(plan.island)
    return joined([found, tr("That saves a voyage of {spaces}.", spaces=space_count(spaces))]) if spaces else found


def why_look(plan: Plan) -> str:
    mine, unseen, spaces = unseen_shrines(plan), plan.s.tiles.count(-1), plan.spaces(plan.island)
    facts = {"hex": LABELS[plan.move.at], "spaces": space_count(spaces)}
    if plan.s.queue and plan.s.queue[-1][0] == "chart":
        far = tr("It lets you explore {hex} at once, without sailing {spaces}.", **facts)
        return joined([far if spaces else tr("It lets you explore {hex} at once.", **facts), why_explore(plan)])
    island = tr("{hex} ({spaces} away)", **facts) if spaces else tr("{hex} (in reach from here)", **facts)
    if not mine:
        return tr("It shows what reward {island} would give.", island=island)
    need = tr("Your shrines need {mine} of the {all} unseen islands.", mine=mine, all=unseen)
    return joined([tr("It shows whether {island} is worth the trip.", island=island), need])
