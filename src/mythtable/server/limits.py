"""Every limit on what a client sends or the server keeps. description.py states them."""

from dataclasses import dataclass
from typing import Final

from mythtable.core.io.files import MEGABYTE
from mythtable.core.messages import tr

HEAD: Final = 64 * 1024
BODY: Final = MEGABYTE
DECKS: Final = 16 * MEGABYTE  # a body that may hold the largest deck for every seat
DRAFT: Final = 4 * MEGABYTE  # more than the largest deck that can be played
RECORD: Final = 16 * MEGABYTE
STUDY: Final = 8 * MEGABYTE
SHEET: Final = 32 * MEGABYTE  # a workbook, with its pictures
ZIP: Final = 400 * MEGABYTE  # a sheet with its photographs
SOCKET_MESSAGE: Final = 1024
NESTING: Final = 32
HEAD_SECONDS: Final = 30  # for a request's headers to arrive
BODY_SECONDS: Final = 120  # and as long again for each further `SHEET` of it

NAME: Final = 40
FILE_NAME: Final = 255
CHAT: Final = 500
MOVE: Final = 400
TOKEN: Final = 100
SETTINGS: Final = 64 * 1024  # of a profile, as JSON
EMAIL: Final = 254
ENDPOINT: Final = 2000  # of a push subscription
QR_TEXT: Final = 500
CARD_TEXT: Final = 1000  # that is sent for completion
TAGS: Final = 200
CELLS: Final = 500  # of a column, whose numbers are read at once
DECK_TOKENS: Final = 5000
SEATS: Final = 16
SUMMARIES: Final = 200
LISTED_GAMES: Final = 1000
RECAP_SCENES: Final = 60
PUZZLE_MOVES: Final = 60  # of one try
RECENT_PUZZLES: Final = 10
CHAT_SHOWN: Final = 200
CLUB_MEMBERS: Final = 500
OPEN_TABLES: Final = 50  # of a club
SHOWN_RESULTS: Final = 20  # on a club's page
LEAGUE_MEMBERS: Final = 100
LEAGUE_ROUNDS: Final = 50
SLOWEST_PACE: Final = 5
CLOCK_SECONDS: Final = 365 * 86_400

UNREAD: Final = 256  # messages that wait for a socket before it is given up
GREETING_SECONDS: Final = 10
HEARTBEAT_SECONDS: Final = 1.5  # of silence on a socket that asks for heartbeats
PATIENCE_SECONDS: Final = 120  # after which the others may go on without whoever keeps them waiting
LINK_SECONDS: Final = 600  # for which a link lets a device in
BOT_SECONDS: Final = 60  # for one decision
DATABASE_SECONDS: Final = 5  # that a request waits for a lock or a connection
UNWATCHED_ROUNDS: Final = 200  # that bots play among themselves; weak ones might never finish

NOTICE_DELAY_SECONDS: Final = 5  # in which a page can say that it is in view
LOOK_SECONDS: Final = 25  # for which that holds
NOTICE_LEASE_SECONDS: Final = 30  # after which a notice whose sender has died is sent again
NOTICE_RETRY_SECONDS: Final = 5  # and twice as long each time
NOTICE_LONGEST_RETRY_SECONDS: Final = 3600
NOTICE_TRIES: Final = 80  # about three days
MAILS_AN_HOUR: Final = 60  # notices to one address; more wait
EMAIL_LINK_DAYS: Final = (
    1,
    7,
    30,
)  # for which the first unused link to a mailbox lasts, the second, and each later one

WAITING_HINTS: Final = 32
KEPT_HINTS: Final = 256
STUDIES_OF_AN_OWNER: Final = 500
STUDY_MOMENTS: Final = 20_000  # in memory, of all studies
STUDY_EFFORT: Final = 4
CANDIDATES: Final = 8  # that are judged or rolled out together
PLAN: Final = 20  # moves of one candidate
TRIALS: Final = 1000  # of a rollout
ROLLOUT_SECONDS: Final = 1  # after which a request starts no further trial
DRAFTS_OF_AN_OWNER: Final = 1000
PICTURE_STORAGE: Final = 2000  # MB for all pictures, unless the host sets another limit
UNUSED_PICTURE_DAYS: Final = 30  # after which one that nothing shows is removed
DRAFT_HISTORY: Final = 50  # pages whose edits a draft remembers
BALANCE_GAMES: Final = 1000  # at each player count
WAITING_JOBS: Final = 16  # long ones, such as reviews
KEPT_JOBS: Final = 1000  # of each kind, that have ended
KEPT_RESULTS: Final = 200 * MEGABYTE  # of each kind

IDLE_TABLES: Final = 512  # kept in memory with no socket open and no bot to move
IDLE_SECONDS: Final = 600


@dataclass(frozen=True)
class Allowance:
    most: int
    seconds: int  # in which it grows back
    what: str


# The rest are for each client, which may be a club of a hundred behind one address.
OPEN_REQUESTS: Final = 600  # a browser makes six at once
OPEN_SOCKETS: Final = 500
JOBS_OF_A_CLIENT: Final = WAITING_JOBS // 2  # that wait
ALLOWANCES: Final = {
    "requests": Allowance(12_000, 60, tr("requests a minute")),
    "chat": Allowance(300, 60, tr("chat messages a minute")),
    "hints": Allowance(300, 60, tr("hints a minute")),
    "analyses": Allowance(1200, 60, tr("questions to the study board a minute")),
    "studies": Allowance(200, 3600, tr("new studies an hour")),
    "puzzles": Allowance(2000, 60, tr("requests for puzzles a minute")),
    "tables": Allowance(500, 3600, tr("new tables an hour")),
    "profiles": Allowance(500, 3600, tr("new profiles an hour")),
    "codes": Allowance(500, 3600, tr("uses of device links and recovery codes an hour")),
    "clubs": Allowance(50, 3600, tr("new clubs and leagues an hour")),
    "invitations": Allowance(500, 3600, tr("uses of clubs' invitations an hour")),
    "emails": Allowance(200, 86_400, tr("links by email a day")),
    "exports": Allowance(100, 3600, tr("downloads of a profile an hour")),
    "recaps": Allowance(100, 60, tr("recaps a minute")),
    "jobs": Allowance(500, 3600, tr("long jobs an hour")),
    "decks": Allowance(200, 86_400, tr("new decks a day")),
    "drafts": Allowance(100, 86_400, tr("MB of new drafts a day")),
    "pictures": Allowance(2000, 3600, tr("new pictures an hour")),
    "picture storage": Allowance(300, 86_400, tr("MB of stored pictures a day")),
    "files": Allowance(500, 3600, tr("MB of uploads an hour")),
    "bodies": Allowance(1000, 3600, tr("MB of other requests an hour")),
}
