"""The guided first game: three turns that finish one task of each kind."""

from functools import cache
from typing import Final

from mythtable.core.abilities.lesson import LEARNER, Lesson, Rehearsal
from mythtable.core.game_type import GameType
from mythtable.core.messages import tr
from mythtable.delphi.rules.components import MONSTER_STRENGTH
from mythtable.delphi.rules.state import DelphiState
from mythtable.delphi.rules.turn import injury_limits
from mythtable.delphi.text.names import space_count

_MAP: Final = 21  # a seed whose sea has all that the first two turns need within one voyage of Zeus


@cache
def lesson(rules: GameType[DelphiState]) -> Lesson:
    r = Rehearsal(rules, _MAP, {"players": 2, "tasks": 8})
    _set_up(r)
    _first_turn(r)
    _second_turn(r)
    _third_turn(r)
    _farewell(r)
    return r.lesson()


def _set_up(r: Rehearsal[DelphiState]) -> None:
    r.then(*(f"display {card}" for card in ("oars", "altar", "skiff", "red-laurel", "salve", "bronze-hull")))
    r.then("monsters red black", "remove shrine omega", "remove shrine omega")
    r.then("remove monster black", "remove offering blue", "ship armoured", "ship favored")
    r.then("roll red black yellow", "injury blue", "roll red blue green", "injury pink")


def _first_turn(r: Rehearsal[DelphiState]) -> None:
    text = tr(
        "Zeus has set you 8 tasks, one on each of these tiles: shrines to build, statues to raise, "
        "offerings to deliver and monsters to fight. Finish them and sail back to him first, and you win."
    )
    r.tell(tr("A race for Zeus"), text, "tasks")

    text = tr(
        "You are Red, and your ship lies with Zeus. A die's colour says what it can do. The red die sails you up "
        "to {spaces}, to a red space.",
        spaces=space_count(r.state.players[LEARNER].sailing_range()),
    )
    r.ask(tr("Each die is one action"), text, tr("Pick the red die, then the ringed space (I10)."), "sail red I10")

    text = tr(
        "You act on the islands next to your ship. One of your tasks is a yellow offering, and here is one. "
        "It takes a yellow die."
    )
    r.ask(tr("Load an offering"), text, tr("Pick the yellow die, then the ringed island (H10)."), "load yellow H10")

    text = tr(
        "Nothing here is black. But a die of any colour can draw an Oracle card, take 2 favor (the game's money), "
        "or look under two clouds."
    )
    r.ask(tr("No die is wasted"), text, tr("Pick the black die, then “Card”."), "draw black")
    r.then("oracle pink")

    text = tr(
        "You may play one Oracle card a turn. Yours is pink, like the border of the cloud next to you. "
        "Clouds hide islands, and your shrines belong on two of them."
    )
    r.ask(
        tr("A card is a fourth die"),
        text,
        tr("Pick the pink card, then the ringed cloud (I11)."),
        "explore card:pink I11",
    )
    r.then("island red phi")

    text = tr(
        "The island is yours, so your shrine is built. (Any other gives a gift.) Each task has a reward, and a "
        "shrine's is a step up for one god. At the top, a god does you a great service."
    )
    r.ask(tr("Your first task is done"), text, tr("Choose Poseidon, the blue god."), "step poseidon")

    text = tr("Your dice are spent. They are rolled again as your turn ends, so you can plan while Yellow plays.")
    r.ask(tr("End your turn"), text, tr("Press “End turn”."), "end")
    r.then("roll red blue yellow", "sail blue H5", "explore red I6", "island green psi", "favor green")
    r.then("end", "roll pink blue blue")

    text = tr(
        "When a rival rolls, you may raise one god of a colour that came up, unless that god is still on the "
        "bottom row. Yellow has rolled blue."
    )
    r.ask(tr("Your rival's roll helps you"), text, tr("Choose Poseidon again."), "step poseidon")
    r.then("titan 4", "injury black", "injury red")


def _second_turn(r: Rehearsal[DelphiState]) -> None:
    you = r.state.players[LEARNER]
    alike, in_all = injury_limits(r.state, you)
    text = tr(
        "After each round the Titan rolls a die. His 4 beat your shield of {shield}, so you have a second "
        "injury. With {in_all} injuries, or {alike} of one colour, you would lose a turn.",
        shield=you.shield,
        in_all=in_all,
        alike=alike,
    )
    r.tell(tr("The Titan strikes"), text, "injuries")

    text = tr(
        "The yellow temple lies by a green space, and you have no green die. Each favor turns a die one step round "
        "the wheel: blue, yellow, green costs 2. Keep the yellow die for the temple."
    )
    r.ask(
        tr("Favor changes a die's colour"),
        text,
        tr("Pick the blue die, then the ringed space (J11)."),
        "sail blue>green J11",
    )

    text = tr(
        "An offering goes to the temple of its colour, with a die of that colour. That is your second task, "
        "and it pays 3 favor."
    )
    r.ask(
        tr("Deliver the offering"), text, tr("Pick the yellow die, then the ringed temple (K11)."), "offer yellow K11"
    )

    needed = MONSTER_STRENGTH - you.shield
    text = tr(
        "The red Cyclops is on one of your tiles. You roll a die from 0 to 9, and need 9 less your "
        "shield: {needed} or more.",
        needed=needed,
    )
    r.ask(tr("Fight a monster"), text, tr("Pick the red die, then the ringed monster (J12)."), "fight red J12")
    r.then("battle 4")

    text = tr(
        "You rolled 4. For 1 favor you roll again and need one less: {needed}. So bring some favor to a fight.",
        needed=needed - 1,
    )
    r.ask(tr("A miss is not the end"), text, tr("Press “Fight on”."), "persist")
    r.then("battle 8")

    text = tr(
        "The Cyclops falls: three tasks done. A monster's reward is a piece of equipment. Oars take you one space "
        "further on every voyage."
    )
    r.ask(tr("Take your prize"), text, tr("Choose the Oars."), "take oars")
    r.then("display cornucopia")

    text = tr("One voyage brought you next to two tasks. Look for such spaces: they are how this race is won.")
    r.ask(tr("A good turn"), text, tr("Press “End turn”."), "end")
    r.then("roll black green green", "sail blue K5", "explore blue K4", "island yellow sigma", "step hermes")
    r.then("draw pink", "oracle red", "end", "roll red blue yellow")

    text = tr("Yellow has rolled blue again. You can also raise a god yourself, with a die of that god's colour.")
    r.ask(tr("Poseidon reaches the top"), text, tr("Choose Poseidon."), "step poseidon")
    r.then("titan 2", "injury green")


def _third_turn(r: Rehearsal[DelphiState]) -> None:
    text = tr(
        "Your shield held off the Titan. Now use Poseidon: he carries your ship anywhere, and takes no die. Then "
        "he drops to the bottom row."
    )
    r.ask(
        tr("Call on a god"),
        text,
        tr("Pick Poseidon, press “Choose where”, then pick the ringed space (N9)."),
        "poseidon N9",
    )

    text = tr("Statues wait in the cities. Your statue tiles are white, which means any colour, but no colour twice.")
    r.ask(tr("Load a statue"), text, tr("Pick a green die, then the ringed city (N10)."), "load green N10")

    text = tr(
        "A statue needs a building site of its own colour. That is usually a voyage away, but here is a green one."
    )
    r.ask(tr("Raise it"), text, tr("Pick the other green die, then the ringed island (N8)."), "raise green N8")

    text = tr(
        "A statue's reward is a companion of its colour, who stays all game. A hero's shield helps against "
        "monsters and the Titan alike."
    )
    r.ask(tr("Gain a companion"), text, tr("Choose Hektor."), "recruit hektor")


def _farewell(r: Rehearsal[DelphiState]) -> None:
    text = tr(
        "A die discards all your injuries of its colour: pick the die, then the injury. That is a good use for a "
        "spare die, such as this turn's black one. From now on you may play as you like."
    )
    r.tell(tr("Heal in good time"), text, "injuries")

    text = tr(
        "You have done one task of each kind, which is half of them. Touch a tile to see where it can be done. "
        "With the last one done, sail back to Zeus."
    )
    r.tell(tr("Half way"), text, "tasks")

    text = tr(
        "From here the luck is real, and Yellow plays to win. Picking a die shows all that it can do. When you "
        "have a choice, Hint (the lamp) suggests a move and says why. Rules (the book) explains every piece."
    )
    r.tell(tr("The helm is yours"), text, "hint")
