"""What the server answers. The route reference and the client's types are generated from these models.

The answers themselves are built as plain data, mostly in `tables/views.py`, and tests hold them to the models.
"""

from mythtable.server.routes.answers.about import Health, Qr, ServerInfo
from mythtable.server.routes.answers.coach import Advice, Hint, Review, Reviewing, Step
from mythtable.server.routes.answers.common import Answer, Id, Job, Version
from mythtable.server.routes.answers.decks import Kept, NewlyKept
from mythtable.server.routes.answers.play import Event, Move, Receipt, Sample
from mythtable.server.routes.answers.refusals import Mistake, Refused
from mythtable.server.routes.answers.replays import Replay, Scene
from mythtable.server.routes.answers.rules import Legend, Reference
from mythtable.server.routes.answers.seating import Handed, Hosted, Invited, Joined, Made
from mythtable.server.routes.answers.tables import Clock, Message, Summary, Table

__all__ = [
    "Advice",
    "Answer",
    "Clock",
    "Event",
    "Handed",
    "Health",
    "Hint",
    "Hosted",
    "Id",
    "Invited",
    "Job",
    "Joined",
    "Kept",
    "Legend",
    "Made",
    "Message",
    "Mistake",
    "Move",
    "NewlyKept",
    "Qr",
    "Receipt",
    "Reference",
    "Refused",
    "Replay",
    "Review",
    "Reviewing",
    "Sample",
    "Scene",
    "ServerInfo",
    "Step",
    "Summary",
    "Table",
    "Version",
]
