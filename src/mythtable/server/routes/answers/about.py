"""The server and the games that it offers."""

from typing import Any, Literal

from pydantic import Field

from mythtable.server.routes.answers.common import Answer


class Choice(Answer):
    value: str = Field(description="What to send.")
    label: str = Field(description="Its name for a person.")
    meaning: str = Field(description="What it does to the game.")


class Option(Answer):
    name: str = Field(description="Its key in `options`.")
    label: str = Field(description="Its name for a person.")
    meaning: str = Field(description="What it does to the game.")
    default: Any = Field(description="Its value if it is left out.")
    unset: str | None = Field(description="What null means, in a few words.")
    per_seat: bool = Field(description="Whether each seat has its own. Then `default` and `choices` are one seat's.")
    kind: Literal["choice", "number", "numbers", "seat"] = Field(description="What kind of value it takes.")
    choices: list[Choice] = Field([], description="For a `choice`, the values that it takes.")
    least: int = Field(0, description="For a `number` or `numbers`, the lowest value.")
    most: int = Field(0, description="For a `number` or `numbers`, the highest value.")


class ShortGame(Answer):
    meaning: str = Field(description="How it differs from the whole game.")
    options: dict[str, Any] = Field(description="The options that make it.")


class GameInfo(Answer):
    name: str = Field(description="What to send as `game`.")
    title: str = Field(description="Its name for a person.")
    summary: str = Field(description="A line about the game.")
    guide: str = Field(description="How to play, in short.")
    players: list[int] = Field(description="The numbers of players that it takes.")
    bots: list[str] = Field(description="Those of the server's `bots` that play it.")
    short_game: ShortGame = Field(description="A shorter way to play it.")
    orders: dict[str, str] = Field(description="The standing orders that a seat may give, and what each does.")
    usual_order: str | None = Field(description="The one that the page suggests at a slow table.")
    options: list[Option] = Field(description="Its options, except `players`, which the seats settle.")


class Sharing(Answer):
    shared: bool = Field(description="Whether the server listens beyond loopback, or has a public URL.")
    addresses: list[str] = Field(description="The addresses that friends could open. Only its own machine is told.")
    command: str | None = Field(description="How to start it shared; null behind a proxy, and for other machines.")


class ServerInfo(Answer):
    version: str = Field(description="Mythtable's version.")
    games: list[GameInfo] = Field(description="The games that it plays.")
    bots: dict[str, str] = Field(description="A line about each level of bot.")
    sharing: Sharing = Field(description="How friends can reach it.")


class Health(Answer):
    status: Literal["ok"] = Field(description="The server can serve tables.")


class Qr(Answer):
    rows: list[str] = Field(description="Rows of `0` for light and `1` for dark, without a margin.")
