"""The parts of the OpenAPI description that belong to no one route."""

from mythtable.core.io.files import MEGABYTE
from mythtable.server import limits
from mythtable.server.refusals import Code

_CODES = "\n".join(f"| `{code}` | {code.status} | {code.meaning} |" for code in Code)
_ALLOWANCES = "\n".join(f"- {one.most:,} {one.what}" for one in limits.ALLOWANCES.values())

OVERVIEW = f"""\
The server speaks JSON over HTTP, and pushes changes over a WebSocket. Send a token as `Authorization: Bearer TOKEN`.
Without one you are a spectator.

## Refusals

A refusal has a `code` for programs and a `detail` for people. It changes nothing, unless the `detail` says that it may
have. A move can always be sent again, since its version lets it count only once. Later releases may add codes.

| code | status | meaning |
| --- | --- | --- |
{_CODES}

## Live updates

Connect to `/api/tables/{{id}}/live` and send `{{token, since}}`; either may be null. If you add `brief: true`, only the
first `view` holds what never changes: `options`, and `board` or `decks`. The server then sends these messages.

| message | when |
| --- | --- |
| `{{type: "table", table}}` | At once, and after every change. Its `log` goes on from the last one sent. |
| `{{type: "chat", messages}}` | At once with the messages so far, and then with each new one. |
| `{{type: "heartbeat"}}` | After {limits.HEARTBEAT_SECONDS} seconds of silence, if you also sent `heartbeat: true`. |

| close code | meaning |
| --- | --- |
| 4401 | The token is not valid, or has stopped being so. |
| 4404 | There is no such table. |
| 4422 | Your message was malformed, took over {limits.GREETING_SECONDS} seconds to come, or was followed by another. |
| 4429 | The client is past a limit. Connect again later. |
| 1009 | Your message was over {limits.SOCKET_MESSAGE:,} bytes. |
| 1012, 4503 | The server is stopping, or its database has failed. Connect again. |
| 1013 | You fell {limits.UNREAD} messages behind. Connect again. |

## Limits

A request may have {limits.HEAD // 1024} kB of headers, sent within {limits.HEAD_SECONDS} seconds. Its body may take
{limits.BODY_SECONDS} seconds per {limits.SHEET // MEGABYTE} MB, nest {limits.NESTING} levels and hold
{limits.BODY // MEGABYTE} MB, unless its route says more. In a body with decks, all but {limits.BODY // MEGABYTE} MB
must be in strings.

A profile may keep {limits.STUDIES_OF_AN_OWNER} studies, {limits.DRAFTS_OF_AN_OWNER:,} drafts of
{limits.DRAFT // MEGABYTE} MB each, and {limits.SETTINGS // 1024} kB of settings. A link for a device lasts
{limits.LINK_SECONDS // 60} minutes.

Reviews, balance runs, tuning and PDFs are long jobs, which run at low priority so that no move waits for them. Two run
at once, or up to four on a larger machine. The server stores the {limits.KEPT_JOBS:,} reviews and
{limits.KEPT_JOBS:,} balance runs that were read last, up to {limits.KEPT_RESULTS // MEGABYTE} MB of each.

A client is an IPv4 address or an IPv6 /64. It may have {limits.OPEN_SOCKETS} sockets, {limits.OPEN_REQUESTS} requests
and {limits.JOBS_OF_A_CLIENT} waiting jobs at once. Each server process also allows it:

{_ALLOWANCES}

An allowance can be used all at once, and grows back evenly. Requests from loopback are not counted unless the server
has a public URL.
"""

_TAGS = {
    "tables": "Make a table and play at it. Where bots play every seat, they go beyond round "
    f"{limits.UNWATCHED_ROUNDS} only while somebody is connected.",
    "seats": "While the host is not connected, any seat may set the `pace`, start the game, and give a bot a seat that "
    "is open or whose bot cannot play. At a waiting table this begins two minutes after the last player joined. "
    "The host cannot approve their own invitation to a seat that a friend holds.",
    "records": "Download, upload and replay games.",
    "coach": f"At most {limits.WAITING_HINTS} hints and {limits.WAITING_JOBS} long jobs, such as reviews, may wait.",
    "decks": "A deck's maker is whoever sends its token, or a browser of the profile that saved it.",
    "server": "What a client needs before it has a table.",
    "position editor (internal)": "These routes serve the position editor's page, and may change.",
    "workshop (internal)": "These routes serve the workshop's page, and may change.",
    "profile (internal)": "These routes serve the page, which they know by its cookie, and may change.",
    "studies (internal)": "These routes serve the study board, and may change.",
    "practice (internal)": "These routes serve the pages of puzzles and mistakes, and may change.",
    "clubs (internal)": "These routes serve the pages of clubs, and may change.",
}
TAGS = [{"name": name, "description": text} for name, text in _TAGS.items()]
