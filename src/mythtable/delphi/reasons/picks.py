"""What a ship, a companion or an equipment card would do for this player, and which task to give up."""

from mythtable.core.words import plural, series, yours
from mythtable.delphi import components as box
from mythtable.delphi import moves, turn
from mythtable.delphi.board import MONSTER, OFFERING
from mythtable.delphi.components import COLOURS, GODS, colour_names, count_of
from mythtable.delphi.reasons.plan import Plan, away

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


def _draft(plan: Plan) -> str:
    return _SHIPS[plan.move.item]


def _recruit(plan: Plan) -> str:
    colour, kind = divmod(plan.move.item, 3)
    shade, player = COLOURS[colour], plan.player
    if kind == box.DEMIGOD:
        return f"draws an Oracle card, and makes every {shade} die or card any colour from now on"
    if kind == box.CREATURE:
        return f"lets a {shade} die sail {player.sailing_range() + 3} spaces and stop on any colour"
    monsters, shield = count_of(player.monster_tiles), plan.player_after.shield
    foes = f"{yours(monsters, 'monster')} and " * bool(monsters)
    armour = f"raises your shield to {shield}, against {foes}the Titan, and " * (shield > player.shield)
    return f"{armour}rids you of {shade} injuries for good"


def _take(plan: Plan) -> str:
    card, player = plan.move.item, plan.player
    monsters, offerings = count_of(player.monster_tiles), count_of(player.offering_tiles)
    if card in box.AMULETS:
        colour = box.AMULETS[card]
        return f"lets a spare {COLOURS[colour]} die bring a card, favor and a step for {GODS[colour].title()} at once"
    if card in box.LAURELS:
        return f"pays favor whenever your roll shows {COLOURS[box.LAURELS[card]]}, which is 42% of turns"
    if card in box.MARBLES or card in box.AMPHORAE:
        marble = card in box.MARBLES
        fitting = (box.MARBLES | box.AMPHORAE)[card] & (
            player.statues_needed() if marble else player.offerings_needed()
        )
        if not fitting or not player.has_room():
            return "loads nothing, since you have no room or no tile for its cargo"
        cargo = f"{series(colour_names(fitting), 'or')} {'statue' if marble else 'offering'}"
        return f"loads a {cargo} at once, which saves the voyage and the die"
    left = {
        box.SKIFF: f"{plural(monsters, 'monster')} and {plural(player.shrines_left, 'shrine')}",
        box.CRANE: plural(player.statues_left, "statue"),
        box.GANGWAY: plural(offerings, "offering"),
    }
    if card in left:
        return f"saves sailing: you can act from two hexes away, with {left[card]} to go"
    alike, in_all = turn.injury_limits(plan.s, plan.player_after)
    tasks = monsters + offerings + player.statues_left
    return {
        box.OARS: f"lets every die sail {player.sailing_range() + 1} spaces for free",
        box.ALTAR: f"earns a god step with each offering, statue and monster: {tasks} to go",
        box.SALVE: f"puts off a lost turn until {alike} alike or {in_all} injuries; you have {len(player.injuries)}",
        box.FLAT_KEEL: "opens short cuts over the shallows, which count as no space",
        box.BRONZE_HULL: f"gives you a hold of {player.hold() + 1} and shield {plan.player_after.shield}",
        box.WATER_CLOCK: f"buys one more action a turn, in any colour, for 3 favor; you have {player.favor}",
        box.HYMN: "takes Poseidon, Hermes, Artemis or Aphrodite straight to the top row",
        box.SEA_CHART: f"shows two islands and explores one, with {plural(player.shrines_left, 'shrine')} to build",
        box.CORNUCOPIA: "brings favor, an Oracle card and 2 god steps at once",
    }[card]


def _return(plan: Plan) -> str:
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


def _pass(plan: Plan) -> str:
    if plan.s.queue[-1][0] == "stow":
        return "keeps your hold and your tiles free for handier cargo"
    return "turns down a god step that costs nothing"


WHY = {"draft": _draft, "recruit": _recruit, "take": _take, "return": _return, "pass": _pass}
