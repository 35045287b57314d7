"""What must hold in any state. A position that breaks one of these is refused."""

from collections.abc import Iterator

from mythtable.core.messages import tr
from mythtable.delphi.rules import components as box
from mythtable.delphi.rules.board import MONSTER, OFFERING, SITES
from mythtable.delphi.rules.components import MEMBERS
from mythtable.delphi.rules.flow import CHOICES
from mythtable.delphi.rules.kinds import StepKind
from mythtable.delphi.rules.opening import opening_steps
from mythtable.delphi.rules.player import Player, loadable_offerings
from mythtable.delphi.rules.state import DelphiState

# The steps of the opening that may change one player's Zeus tiles, or everybody's.
_FOR_ONE: tuple[StepKind, ...] = ("remove-shrine", "fit-out", "pardon")
_FOR_ALL: tuple[StepKind, ...] = ("sides", "remove-statue", "remove-any-shrine", "remove-monster", "remove-offering")
_COLOUR_NAMES = (tr("red"), tr("black"), tr("pink"), tr("blue"), tr("yellow"), tr("green"))


def audit(s: DelphiState) -> Iterator[str]:
    """Each fault. Those that the position editor can lead to are sentences for a player, and the rest are phrases."""
    yield from _counts(s)
    yield from _islands(s)
    for seat in range(len(s.players)):
        yield from _player(s, seat)
    yield from _queue(s)
    yield from _opening(s)


def _counts(s: DelphiState) -> Iterator[str]:
    players, board = s.players, s.setup.board

    def stocked(kind: int, colour: int) -> int:
        return sum(s.stock[island.number] >> colour & 1 for island in board.of_kind[kind])

    def held(colour: int, *names: str) -> int:
        return sum(getattr(player, name) >> colour & 1 for player in players for name in names)

    cards = s.oracle_deck + s.oracle_discards + [c for player in players for c in player.cards]
    cards += [detail for kind, _, detail in s.queue if kind == "discard"]
    injuries = s.injury_deck + s.injury_discards + [c for player in players for c in player.injuries]
    for colour, name in enumerate(_COLOUR_NAMES):
        offerings = stocked(OFFERING, colour) + held(colour, "offerings_aboard", "offerings_made")
        monsters = stocked(MONSTER, colour) + held(colour, "monsters_slain")
        statues = s.statues[colour] + held(colour, "statues_aboard", "statues_raised")
        for what, found, printed in (
            (tr("{colour} Oracle cards", colour=name), cards.count(colour), box.ORACLE_CARDS_A_COLOUR),
            (tr("{colour} injuries", colour=name), injuries.count(colour), box.INJURIES_A_COLOUR),
            (tr("{colour} offerings", colour=name), offerings, len(players)),
            (tr("{colour} monsters", colour=name), monsters, len(players)),
            (tr("{colour} statues", colour=name), statues, box.STATUES_A_COLOUR),
        ):
            if found != printed:
                facts = {"pieces": what, "printed": printed, "found": found}
                yield tr("This game is played with {printed} {pieces}, and the position has {found}.", **facts)
        taken, raised = box.STATUES_A_COLOUR - stocked(SITES, colour), held(colour, "statues_raised")
        if taken != raised:
            yield tr(
                "A raised statue stands on a site of its colour. For {colour}, the players have raised {raised}, "
                "and the sites have {taken}.",
                colour=name,
                raised=raised,
                taken=taken,
            )
    equipment = s.display + s.equipment_deck + [c for player in players for c in box.members(player.equipment)]
    if sorted(equipment) != list(range(len(box.EQUIPMENT))):
        yield tr("Each equipment card is in one place: with a player, on display or in the deck.")
    companions = [companion for player in players for companion in player.companions()]
    ships = [player.ship for player in players if player.ship >= 0] + box.members(s.ships_offered)
    for fault, things in (
        (tr("There is only one of each companion."), companions),
        (tr("There is only one of each ship tile."), ships),
        (tr("There is only one of each island tile."), [tile for tile in s.tiles if tile >= 0]),
        ("a winner is there twice", list(s.winners)),
    ):
        if len(set(things)) < len(things):
            yield fault


def _islands(s: DelphiState) -> Iterator[str]:
    if any(s.stock[island.number] & ~island.colours for island in s.setup.board.of_kind[SITES]):
        yield "an island has a free site that is not printed on it"
    if any(s.tiles[cloud] < 0 for mask in (s.face_up, *(p.looked for p in s.players)) for cloud in MEMBERS[mask]):
        yield "an island that somebody has seen has no tile"
    if s.shrines & ~s.face_up:
        yield "a shrine stands on a face-down island"


def _player(s: DelphiState, seat: int) -> Iterator[str]:
    player, who = s.players[seat], s.setup.seat_names[seat]
    if player.statues_aboard.bit_count() + player.offerings_aboard.bit_count() > player.hold():
        yield tr("{who} carries more than the hold takes, which is {hold}.", who=who, hold=player.hold())
    if player.statues_aboard.bit_count() > player.statues_left or player.statues_aboard & player.statues_raised:
        yield tr("{who} carries a statue that has no open tile. Each statue must be of a new colour.", who=who)
    for colour in MEMBERS[player.offerings_aboard]:
        others = player.offerings_aboard & ~(1 << colour)
        if not loadable_offerings(player.offering_tiles, player.offerings_made, others) >> colour & 1:
            yield tr("{who} carries an offering that has no open tile.", who=who)
            break
    for tiles, done in ((player.offering_tiles, player.offerings_made), (player.monster_tiles, player.monsters_slain)):
        if tiles & done or tiles.bit_count() + done.bit_count() > 3:
            yield f"{who} has more than 3 tasks of a kind, or one colour twice in it"
    if player.statues_left + player.statues_raised.bit_count() > 3:
        yield f"{who} has more than 3 statue tasks"
    built = sum(1 << s.tiles[cloud] for cloud in MEMBERS[s.shrines] if s.tiles[cloud] >= 0)
    islands = player.shrine_islands.bit_count()
    spare = s.setup.rulebook and 0 < player.shrines_left < islands
    if player.shrine_islands & (built | ~(0b111 << 3 * seat)) or not (islands == player.shrines_left or spare):
        yield f"{who} has shrine tiles that do not match the islands left for them"


def _queue(s: DelphiState) -> Iterator[str]:
    kinds = [kind for kind, _, _ in s.queue]
    if (s.over and s.queue) or (s.winners and not s.over):
        yield "the game is both over and not"
    fighters = [seat for kind, seat, _ in s.queue if kind in ("battle", "persist")]
    if len(fighters) != (s.fight is not None):
        yield "the fight and the queue disagree"
    elif s.fight and not (s.stock[s.fight[0]] & s.players[fighters[0]].monsters_needed()) >> s.fight[1] & 1:
        yield "the monster being fought is not there, or not needed"
    if len(s.display) + kinds.count("display") > box.DISPLAY_SIZE:
        yield "the display would get too many cards"
    if any(kind == "uncover" and s.face_up >> cloud & 1 for kind, _, cloud in s.queue):
        yield "a face-up island is about to be explored"
    if any(kind in ("peek", "chart") and clouds.bit_count() > 1 for kind, _, clouds in s.queue):
        yield "a player is about to look at a third island"
    # No turn can come to that, and a bot that weighs every answer to every question would never finish.
    questions = [(kind, seat) for kind, seat, _ in s.queue if kind in CHOICES and kind != "step"]
    if len(set(questions)) < len(questions):
        yield "the same question waits twice for one player"


def _opening(s: DelphiState) -> Iterator[str]:
    kinds = [kind for kind, _, _ in s.queue]
    # The opening runs once and in order, so what is left of it must be its tail.
    opening = [step for step in reversed(opening_steps(s.setup)) if step[0] != "display"]  # also comes in play
    left = [step for step in s.queue if step[0] in {kind for kind, _, _ in opening}]
    if left != opening[: len(left)]:
        yield "the queue has steps of the opening out of their order"
    shipless = [seat for seat, player in enumerate(s.players) if player.ship < 0]
    if shipless != sorted(seat for kind, seat, _ in left if kind in ("draft", "deal-ship")):
        yield "a player has no ship tile, or is about to get a second"
    if "draft" in kinds and s.ships_offered.bit_count() + kinds.count("offer-ship") <= len(shipless):
        yield "too few ship tiles are on offer"
    if left and s.queue[0] != left[0]:
        yield "the queue has steps after the opening's last"
    for kind, seat, _ in s.queue:
        for player in [s.players[seat]] if kind in _FOR_ONE else s.players if kind in _FOR_ALL else []:
            if _has_begun(player) or not _has_tiles_for(player, kind):
                yield f"the step '{kind}' of the opening does not fit a player's Zeus tiles and cargo"


def _has_begun(player: Player) -> bool:
    done = player.statues_raised | player.offerings_made | player.monsters_slain
    return bool(done | player.statues_aboard | player.offerings_aboard)


def _has_tiles_for(player: Player, kind: StepKind) -> bool:
    if kind == "sides":
        return not (player.offering_tiles | player.monster_tiles) & box.ALL_COLOURS
    return {"remove-statue": player.statues_left, "remove-any-shrine": player.shrines_left}.get(kind, 3) == 3
