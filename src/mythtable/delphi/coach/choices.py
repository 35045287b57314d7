"""What a ship, a companion or an equipment card would do for this player, and which task to give up."""

from typing import assert_never

from mythtable.core.abilities.judge import Drawback
from mythtable.core.words import plural, series, yours
from mythtable.delphi.coach.islands import unseen_shrines
from mythtable.delphi.coach.plan import Plan, away
from mythtable.delphi.rules import components as box
from mythtable.delphi.rules import moves, turn
from mythtable.delphi.rules.actions import rewards
from mythtable.delphi.rules.actions.islands import face_down
from mythtable.delphi.rules.board import MONSTER, OFFERING
from mythtable.delphi.rules.components import COLOURS, GODS, MEMBERS, count_of

_SHIPS = (
    "starts with shield 2: each roll in a fight is 20 points likelier, and the Titan hurts less often",
    "starts every god off the ground, so that rivals' rolls raise them from the first turn",
    "sails 5 spaces a die rather than 3, which shortens every errand",
    "adds 1 to every gain of favor, which pays for recolouring and fights",
    "has one task fewer than the rivals, and you choose which",
    "turns any die one colour on for free, so that fewer rolls are wasted",
    "starts with the pick of the equipment and an Oracle card",
    "carries 4 items, so that errands can share a voyage, and recolours both ways",
)


def why_draft(plan: Plan) -> str:
    return _SHIPS[plan.move.item]


def why_recruit(plan: Plan) -> str:
    colour, kind = plan.move.item // 3, box.COMPANION_KINDS[plan.move.item % 3]
    name, player = COLOURS[colour], plan.player
    if kind == "demigod":
        return f"draws an Oracle card, and makes every {name} die or card any colour from now on"
    if kind == "creature":
        return f"lets a {name} die sail {player.sailing_range() + 3} spaces and stop on any colour"
    if kind != "hero":
        assert_never(kind)
    monsters, shield = count_of(player.monster_tiles), plan.player_after.shield
    foes = f"{yours(monsters, 'monster')} and " * bool(monsters)
    armour = f"raises your shield to {shield}, against {foes}the Titan, and " * (shield > player.shield)
    return f"{armour}rids you of {name} injuries for good"


def why_take(plan: Plan) -> str:
    card, player = plan.move.item, plan.player
    monsters, offerings = count_of(player.monster_tiles), count_of(player.offering_tiles)
    if card in box.AMULETS:
        colour = box.AMULETS[card]
        return f"lets a spare {COLOURS[colour]} die bring a card, favor and a step for {GODS[colour].title()} at once"
    if card in box.LAURELS:
        return f"pays favor whenever your roll shows {COLOURS[box.LAURELS[card]]}, which is 42% of turns"
    if card in box.MARBLES or card in box.AMPHORAE:
        return _cargo(plan)
    if card == box.SEA_CHART:
        return _sea_chart(plan)
    if card == box.HYMN:
        gods = series((GODS[move.item].title() for move in rewards.exalt_options(plan.s, plan.seat, 0)), "or")
        return f"takes {gods} straight to the top row" if gods else Drawback("finds its gods on the top row already")
    served = {
        box.SKIFF: {"monster": monsters, "shrine": player.shrines_left},
        box.CRANE: {"statue": player.statues_left},
        box.GANGWAY: {"offering": offerings},
        box.ALTAR: {"monster": monsters, "offering": offerings, "statue": player.statues_left},
    }
    if card in served:
        left = series(plural(count, task) for task, count in served[card].items() if count)
        if not left:
            return Drawback("helps only with tasks that you have finished")
        if card == box.ALTAR:
            return f"earns a god step with each of these tasks: {left} to go"
        return f"saves sailing: you can act from two hexes away, with {left} to go"
    alike, in_all = turn.injury_limits(plan.s, plan.player_after)
    return {
        box.OARS: f"lets every die sail {player.sailing_range() + 1} spaces for free",
        box.SALVE: f"puts off a lost turn until {alike} alike or {in_all} injuries; you have {len(player.injuries)}",
        box.FLAT_KEEL: "opens short cuts over the shallows, which count as no space",
        box.BRONZE_HULL: f"gives you a hold of {player.hold() + 1} and shield {plan.player_after.shield}",
        box.WATER_CLOCK: f"buys one more action a turn, in any colour, for 3 favor; you have {player.favor}",
        box.CORNUCOPIA: "brings favor, an Oracle card and 2 god steps at once",
    }[card]


def _cargo(plan: Plan) -> str:
    loads = (move for move in rewards.stow_options(plan.s, plan.seat, plan.move.item) if move.kind == "stow")
    colours = series(dict.fromkeys(COLOURS[move.item] for move in loads), "or")
    if not colours:
        return Drawback("loads nothing, since you have no room for its cargo, no tile for it, or none is left")
    cargo = "statue" if plan.move.item in box.MARBLES else "offering"
    return f"loads a {colours} {cargo} at once, which saves the voyage and the die"


def _sea_chart(plan: Plan) -> str:
    clouds = MEMBERS[face_down(plan.s)]
    if len(clouds) < 2:
        return Drawback("explores nothing, since fewer than two islands are face down")
    tiles = [plan.s.tiles[cloud] for cloud in clouds]
    mine, unseen = unseen_shrines(plan), tiles.count(-1)
    found = any(tile >= 0 and plan.player.needs_shrine_on(tile) for tile in tiles)
    if found or (mine and unseen - mine < 2):
        return "explores an island of yours from here, which builds its shrine"
    if not mine:
        return "explores the better of two islands from here, for its reward; none of them can take a shrine of yours"
    chance = round(100 * (1 - (unseen - mine) * (unseen - mine - 1) / (unseen * (unseen - 1))))
    return f"explores the better of two islands from here, and the chance that one takes your shrine is {chance}%"


def why_return(plan: Plan) -> str:
    tile, board = plan.move.item, plan.board
    if tile == moves.STATUE_TILE:
        return "spares you a trip to a city and on to a site, but loses that statue's companion"
    if tile < moves.OFFERING_TILES:
        return "spares you the search for one of your islands among the clouds"
    monster = tile >= moves.MONSTER_TILES
    colour = tile - (moves.MONSTER_TILES if monster else moves.OFFERING_TILES)
    if colour == box.WHITE:
        return f"spares you {'a fight' if monster else 'a delivery'}, though a white tile is the easiest to fill"
    stocked = [i for i in board.of_kind[MONSTER if monster else OFFERING] if plan.s.stock[i.number] >> colour & 1]
    nearest = f", the nearest {away(min(map(plan.spaces, stocked)))}" if stocked else ""
    if monster:
        return f"spares you the fight with a {box.MONSTERS[colour]}{nearest}, but loses its equipment card"
    return f"spares you fetching a {COLOURS[colour]} offering{nearest}, and taking it to its temple"


def why_pass(plan: Plan) -> str:
    if plan.s.queue[-1][0] == "stow":
        return "keeps your hold and your tiles free for handier cargo"
    return Drawback("turns down a god step that costs nothing")
