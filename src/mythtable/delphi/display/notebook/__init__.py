"""A game of Delphi in a notebook: the sea, and each player's board beside it."""

from collections.abc import Callable, Iterator
from typing import Final

from mythtable.core.io.svg import MUTED, Canvas, wrapped
from mythtable.core.language import worded
from mythtable.core.messages import tr
from mythtable.delphi.display.notebook.holdings import WIDTH, draw_holdings
from mythtable.delphi.display.notebook.sea import draw_legend, draw_sea, extent
from mythtable.delphi.rules.actions.tasks import strength
from mythtable.delphi.rules.components import members
from mythtable.delphi.rules.setup import TITLE
from mythtable.delphi.rules.state import DelphiState
from mythtable.delphi.text import names

_MARGIN: Final = 20
_TOP: Final = 56
_NARROWEST_SEA: Final = 690  # the legend needs this much


def draw(s: DelphiState, seat: int | None, result: Callable[[DelphiState], str]) -> str:
    c = Canvas()
    left, top, across, down = extent(s.setup.board)
    sea = max(across + 12, _NARROWEST_SEA)
    side, y = sea + 2 * _MARGIN + 6, float(_TOP)
    for other in range(len(s.players)):
        with c.at(side, y):
            y += draw_holdings(c, s, other, other == seat) + 10
    for line in [line for note in _notes(s) for line in wrapped(worded(note), 12, WIDTH - 8)]:
        c.text(side + 4, y + 12, line, 12, MUTED)
        y += 17
    height = max(y, _TOP + down + 72) + _MARGIN - 6
    with c.at(_MARGIN + (sea - across) / 2 - left, (_TOP + height - 78 - down) / 2 - top):
        draw_sea(c, s)
    with c.at(_MARGIN, height - 62):
        draw_legend(c, sea)
    if s.to_move >= 0:
        state = tr("Round {round}: {who} to move", round=s.round, who=s.setup.seat_names[s.to_move])
    else:
        state = result(s) if s.over else tr("Round {round}: chance decides", round=s.round)
    return c.picture(side + WIDTH + _MARGIN, height, worded(TITLE), worded(state))


def _notes(s: DelphiState) -> Iterator[str]:
    who = s.setup.seat_names[s.turn]
    if s.display:
        yield names.on_display(s)
    if s.ships_offered:
        yield tr("On offer: {ships}.", ships=names.listing(names.SHIP_NAMES[ship] for ship in members(s.ships_offered)))
    if s.fight is not None:
        foe, needed = names.THE_MONSTERS[s.fight[1]], strength(s, s.turn)
        yield tr("{who} fights {monster}, now at strength {strength}.", who=who, monster=foe, strength=needed)
    if s.apollo:
        yield tr("{who} has called on Apollo: any colour serves.", who=who)
