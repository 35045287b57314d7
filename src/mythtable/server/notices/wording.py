"""What notices say. It is only what a spectator of the table could see."""

from mythtable.core.messages import joined, series, tr, trn
from mythtable.server.model.news import Kind, News
from mythtable.server.model.table import Table, now

STOP = tr("Stop these notices")


def for_player(news: News, table: Table) -> tuple[str, str]:
    """A title and a text."""
    name = table.name or table.rules.title
    match news.kind:
        case Kind.TURN:
            return tr("Your turn: {table}", table=name), joined([_company(news, table), _time_left(table)])
        case Kind.WARNING:
            advice = tr("When it runs out, a bot moves for you.")
            return tr("Your time is running out: {table}", table=name), joined([_time_left(table), advice])
        case Kind.TIMEOUT:
            advice = tr("A bot is playing for you until you take your seat back.")
            return tr("Your time has run out: {table}", table=name), advice
        case Kind.END:
            return tr("The game is over: {table}", table=name), _outcome(table)


def for_chat(news: News, table: Table) -> str:
    name = table.name or table.rules.title
    who = series(_name(table, number) for number, seat in enumerate(table.seats) if seat.profile == news.profile)
    match news.kind:
        case Kind.TURN:
            return joined([tr("{who} is to move in {table}.", who=who, table=name), _time_left(table)])
        case Kind.WARNING:
            return joined([tr("{who} is running out of time in {table}.", who=who, table=name), _time_left(table)])
        case Kind.TIMEOUT:
            return tr("{who} has run out of time in {table}, and a bot stands in.", who=who, table=name)
        case Kind.END:
            return joined([tr("The game is over in {table}.", table=name), _outcome(table)])


def for_mail(text: str, link: str, stop: str) -> str:
    lines = [text, tr("Open the table: {link}", link=link), tr("Stop these emails: {link}", link=stop)]
    return joined(lines, "\n\n")


def for_email_link(link: str, opens_profile: bool) -> tuple[str, str]:
    """It holds nothing that whoever asked for it could have written."""
    if opens_profile:
        title = tr("Your Mythtable profile")
        text = tr("This link brings your profile to the device on which you open it. Send it to nobody else.")
    else:
        title = tr("Confirm your address for Mythtable")
        text = tr("Open this link to be told of your turns here, and to be able to get your profile back.")
    return title, joined([text, link, tr("It works once. If you did not ask for it, you need do nothing.")], "\n\n")


def _company(news: News, table: Table) -> str:
    others = [_name(table, number) for number, seat in enumerate(table.seats) if seat.profile != news.profile]
    if not others:
        return ""
    return tr(
        "Round {round} of {game}, with {others}.", round=table.round, game=table.rules.title, others=series(others)
    )


def _outcome(table: Table) -> str:
    """The result calls seats by their titles, which say little away from the table."""
    winners = [_name(table, number) for number in table.winners]
    won = trn("The winner is {who}.", "The winners are {who}.", len(winners), who=series(winners)) if winners else ""
    return joined([table.result or "", won])


def _name(table: Table, number: int) -> str:
    seat = table.seats[number]
    return seat.name or seat.title or tr("Seat {number}", number=number + 1)


def _time_left(table: Table) -> str:
    """Rounded down, but not by the few seconds that the notice has waited."""
    if table.deadline is None:
        return ""
    minutes = round((table.deadline - now()).total_seconds() / 60)
    if minutes >= 48 * 60:
        return trn("{count} day is left.", "{count} days are left.", minutes // (24 * 60))
    if minutes >= 120:
        return trn("{count} hour is left.", "{count} hours are left.", minutes // 60)
    if minutes < 1:
        return tr("Less than a minute is left.")
    return trn("About {count} minute is left.", "About {count} minutes are left.", minutes)
