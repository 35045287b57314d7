"""The parts of the OpenAPI description that belong to no one route."""

from mythtable.core.io.files import MEGABYTE
from mythtable.server import limits
from mythtable.server.refusals import Code

_CODES = "\n".join(f"| `{code}` | {code.status} | {code.meaning} |" for code in Code)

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
"""

_TAGS = {
    "tables": "Make a table and play at it. Where bots play every seat, they go beyond round "
    f"{limits.UNWATCHED_ROUNDS} only while somebody is connected.",
    "seats": "While the host is not connected, any seat may set the `pace`, start the game, and give a bot a seat that "
    "is open or whose bot cannot play. At a waiting table this begins two minutes after the last player joined. "
    "The host cannot approve their own invitation to a seat that a friend holds.",
    "records": "Download, upload and replay games.",
    "coach": f"At most {limits.WAITING_HINTS} hints and {limits.WAITING_JOBS} long jobs, such as reviews, may wait. "
    f"The {limits.KEPT_JOBS:,} reviews that were read last are stored, up to {limits.KEPT_RESULTS // MEGABYTE} MB.",
    "decks": "A deck's maker is whoever sends its token, or a browser of the profile that saved it.",
    "server": "What a client needs before it has a table.",
    "workshop (internal)": "These routes serve the workshop's page, and may change.",
    "profile (internal)": "These routes serve the page, which they know by its cookie, and may change.",
    "clubs (internal)": "These routes serve the pages of clubs, and may change.",
}
TAGS = [{"name": name, "description": text} for name, text in _TAGS.items()]
