"""What a solution is about. It is read from what the rules note, so it needs no knowledge of any card."""

from collections.abc import Sequence
from typing import Final

from mythtable.core.abilities.puzzles import Theme
from mythtable.core.messages import tr
from mythtable.gods.puzzles.aims import trails
from mythtable.gods.rules import faith
from mythtable.gods.rules.moves import GodsMove
from mythtable.gods.rules.state import BATTLE, GodsState

THEMES: Final = {
    "win": Theme(tr("Winning at once"), tr("Reach the goal in this turn.")),
    "concede": Theme(tr("Letting it go"), tr("Accept this defeat, since the fight would cost too much.")),
    "prayer": Theme(tr("Prayer"), tr("Stay out of this battle, and draw cards.")),
    "entity": Theme(tr("Entering battle"), tr("This battle is worth entering, with the right Entity.")),
    "tie": Theme(tr("Drawing level"), tr("Being level is enough to stay in the battle.")),
    "reversal": Theme(tr("Reversals"), tr("Swap or set Faith, or replace your Entity.")),
    "removal": Theme(tr("Disarming"), tr("Take away an Accessory or an ability that a rival relies on.")),
    "defence": Theme(tr("Last defence"), tr("A rival in this battle would win the game with the Island.")),
    "followers": Theme(tr("Moving Followers"), tr("A card gains, summons or kills Followers.")),
    "ability": Theme(tr("Active abilities"), tr("A card that is already in play can do something.")),
    "combination": Theme(tr("Combinations"), tr("It takes three plays or more.")),
    "cards": Theme(tr("Finding cards"), tr("Draw or fetch what your hand lacks.")),
    "faith": Theme(tr("Outbidding"), tr("Get more Faith than your rivals.")),
}

_BY_NOTE: Final = {
    **dict.fromkeys(("set", "replace"), "reversal"),
    **dict.fromkeys(("destroy", "return", "move", "silence", "forbid-spells", "forbid-accessories"), "removal"),
    **dict.fromkeys(("summon", "convert", "steal", "revive", "revive-to-reserve"), "followers"),
    **dict.fromkeys(("kill-on-island", "kill-in-reserve"), "followers"),
    **dict.fromkeys(("fetch-from-deck", "fetch-from-discards"), "cards"),
}
_BY_AIM: Final = {"concede": "concede", "pray": "prayer", "battle": "entity", "place": "entity", "use": "ability"}


def themes_of(s: GodsState, moves: Sequence[GodsMove], aims: frozenset[str]) -> list[str]:
    seat, start, s = s.turn, s, s.copy()
    found = {_BY_AIM.get(aim.split()[0]) for aim in aims}
    s.notes = []
    for move in moves:
        if move.kind not in ("end", "pray", "place") or s.queue:
            s.apply(move)
    if start.phase == BATTLE:
        found |= {_BY_NOTE.get(note[0]) for note in s.notes}
        if s.queue and s.queue[-1][:2] == ("draw", seat):
            found.add("cards")
        elif s.winners == (seat,):
            found.add("win")
        elif "concede" not in aims and s.victor < 0 and not trails(s):
            found.add("faith" if faith.margin(s, seat) else "tie")
    rivals = (rival for rival in range(s.setup.players) if rival != seat and start.battling >> rival & 1)
    if start.victor < 0 and any(start.reserves[rival] + start.island >= s.setup.goal for rival in rivals):
        found.add("defence")
    if sum(move.kind in ("cast", "equip", "use") for move in moves) >= 3:
        found.add("combination")
    return [theme for theme in THEMES if theme in found] or ["faith"]
