"""What a ship, a companion or an equipment card would do for this player, and which task to give up."""

from typing import assert_never

from mythtable.core.abilities.judge import Drawback
from mythtable.core.messages import alternatives, joined, series, tr, trn
from mythtable.delphi.coach.islands import unseen_shrines
from mythtable.delphi.coach.plan import Plan
from mythtable.delphi.rules import components as box
from mythtable.delphi.rules import moves, turn
from mythtable.delphi.rules.actions import rewards
from mythtable.delphi.rules.actions.islands import face_down
from mythtable.delphi.rules.board import MONSTER, OFFERING
from mythtable.delphi.rules.components import MEMBERS, count_of
from mythtable.delphi.text.names import COLOUR_NAMES, GOD_NAMES, THE_MONSTERS, cargo_name, space_count

_SHIPS = (
    tr("It starts with shield 2: each roll in a fight is 20 points likelier, and the Titan hurts less often."),
    tr("It starts every god off the ground, so that rivals' rolls raise them from the first turn."),
    tr("It sails 5 spaces a die rather than 3, which shortens every errand."),
    tr("It adds 1 to every gain of favor, which pays for recolouring and fights."),
    tr("It has one task fewer than the rivals, and you choose which."),
    tr("It turns any die one colour on for free, so that fewer rolls are wasted."),
    tr("It starts with the pick of the equipment and an Oracle card."),
    tr("It carries 4 items, so that errands can share a voyage, and recolours both ways."),
)


def why_draft(plan: Plan) -> str:
    return _SHIPS[plan.move.item]


def why_recruit(plan: Plan) -> str:
    colour, kind, player = COLOUR_NAMES[plan.move.item // 3], box.COMPANION_KINDS[plan.move.item % 3], plan.player
    if kind == "demigod":
        return tr("It draws an Oracle card, and makes each {colour} die or card any colour from now on.", colour=colour)
    if kind == "creature":
        spaces = space_count(player.sailing_range() + 3)
        return tr("It lets a {colour} die sail {spaces} and stop on any colour.", colour=colour, spaces=spaces)
    if kind != "hero":
        assert_never(kind)
    monsters, shield = count_of(player.monster_tiles), plan.player_after.shield
    foes = series([trn("your monster", "your {count} monsters", monsters)] * bool(monsters) + [tr("the Titan")])
    armour = tr("It raises your shield to {shield}, against {foes}.", shield=shield, foes=foes)
    cure = tr("It rids you of {colour} injuries for good.", colour=colour)
    return joined([armour, cure]) if shield > player.shield else cure


def why_take(plan: Plan) -> str:
    card, player = plan.move.item, plan.player
    if card in box.AMULETS:
        names = {"colour": COLOUR_NAMES[box.AMULETS[card]], "god": GOD_NAMES[box.AMULETS[card]]}
        return tr("It lets a spare {colour} die bring a card, favor and a step for {god} at once.", **names)
    if card in box.LAURELS:
        colour = COLOUR_NAMES[box.LAURELS[card]]
        return tr("It pays favor whenever your roll shows {colour}, which is 42% of turns.", colour=colour)
    if card in box.MARBLES or card in box.AMPHORAE:
        return _cargo(plan)
    if card in (box.SKIFF, box.CRANE, box.GANGWAY, box.ALTAR):
        return _for_tasks(plan)
    if card == box.SEA_CHART:
        return _sea_chart(plan)
    if card == box.HYMN:
        if gods := alternatives(GOD_NAMES[move.item] for move in rewards.exalt_options(plan.s, plan.seat, 0)):
            return tr("It takes {gods} straight to the top row.", gods=gods)
        return Drawback(tr("It finds its gods on the top row already."))
    after = plan.player_after
    alike, in_all = turn.injury_limits(plan.s, after)
    hurt = {"alike": alike, "in_all": in_all, "injuries": len(player.injuries)}
    now = {"hold": after.hold(), "shield": after.shield, "favor": player.favor}
    return {
        box.OARS: tr("It lets every die sail {spaces} for free.", spaces=space_count(after.sailing_range())),
        box.SALVE: tr("It puts off a lost turn until {alike} alike or {in_all} injuries; you have {injuries}.", **hurt),
        box.FLAT_KEEL: tr("It opens short cuts over the shallows, which count as no space."),
        box.BRONZE_HULL: tr("It gives you a hold of {hold} and shield {shield}.", **now),
        box.WATER_CLOCK: tr("It buys one more action a turn, in any colour, for 3 favor; you have {favor}.", **now),
        box.CORNUCOPIA: tr("It brings favor, an Oracle card and 2 god steps at once."),
    }[card]


def _for_tasks(plan: Plan) -> str:
    card, player = plan.move.item, plan.player
    monsters = count_of(player.monster_tiles) if card in (box.SKIFF, box.ALTAR) else 0
    shrines = player.shrines_left if card == box.SKIFF else 0
    offerings = count_of(player.offering_tiles) if card in (box.GANGWAY, box.ALTAR) else 0
    statues = player.statues_left if card in (box.CRANE, box.ALTAR) else 0
    served = {
        trn("{count} monster", "{count} monsters", monsters): monsters,
        trn("{count} shrine", "{count} shrines", shrines): shrines,
        trn("{count} offering", "{count} offerings", offerings): offerings,
        trn("{count} statue", "{count} statues", statues): statues,
    }
    if not (left := series(tasks for tasks, count in served.items() if count)):
        return Drawback(tr("It helps only with tasks that you have finished."))
    if card == box.ALTAR:
        return tr("It earns a god step with each of these tasks: {tasks} to go.", tasks=left)
    return tr("It saves sailing: you can act from two hexes away, with {tasks} to go.", tasks=left)


def _cargo(plan: Plan) -> str:
    loads = rewards.stow_options(plan.s, plan.seat, plan.move.item)
    if colours := sum({1 << move.item for move in loads if move.kind == "stow"}):
        cargo = cargo_name(plan.move.item in box.MARBLES, colours)
        return tr("It loads a {cargo} at once, which saves the voyage and the die.", cargo=cargo)
    return Drawback(tr("It loads nothing, since you have no room for its cargo, no tile for it, or none is left."))


def _sea_chart(plan: Plan) -> str:
    tiles = [plan.s.tiles[cloud] for cloud in MEMBERS[face_down(plan.s)]]
    if len(tiles) < 2:
        return Drawback(tr("It explores nothing, since fewer than two islands are face down."))
    mine, unseen = unseen_shrines(plan), tiles.count(-1)
    found = any(tile >= 0 and plan.player.needs_shrine_on(tile) for tile in tiles)
    if found or (mine and unseen - mine < 2):
        return tr("It explores an island of yours from here, which builds its shrine.")
    better = tr("It explores the better of two islands from here.")
    if not mine:
        return joined([better, tr("That earns its reward; none of them can take a shrine of yours.")])
    chance = round(100 * (1 - (unseen - mine) * (unseen - mine - 1) / (unseen * (unseen - 1))))
    return joined([better, tr("The chance that one takes your shrine is {percent}%.", percent=chance)])


def why_return(plan: Plan) -> str:
    tile, board = plan.move.item, plan.board
    if tile == moves.STATUE_TILE:
        return tr("It spares you a trip to a city and on to a site, but loses that statue's companion.")
    if tile < moves.OFFERING_TILES:
        return tr("It spares you the search for one of your islands among the clouds.")
    monster = tile >= moves.MONSTER_TILES
    colour = tile - (moves.MONSTER_TILES if monster else moves.OFFERING_TILES)
    if colour == box.WHITE:
        task = tr("a fight") if monster else tr("a delivery")
        return tr("It spares you {task}, though a white tile is the easiest to fill.", task=task)
    if monster:
        spares = tr("It spares you the fight with {foe}, but loses its equipment card.", foe=THE_MONSTERS[colour])
    else:
        spares = tr("It spares you taking a {colour} offering to its temple.", colour=COLOUR_NAMES[colour])
    stocked = [i for i in board.of_kind[MONSTER if monster else OFFERING] if plan.s.stock[i.number] >> colour & 1]
    if not stocked:
        return spares
    spaces = min(map(plan.spaces, stocked))
    far = tr("The nearest is {spaces} away.", spaces=space_count(spaces))
    return joined([spares, far if spaces else tr("The nearest is in reach from here.")])


def why_pass(plan: Plan) -> str:
    if plan.s.queue[-1][0] == "stow":
        return tr("It keeps your hold and your tiles free for handier cargo.")
    return Drawback(tr("It turns down a god step that costs nothing."))
