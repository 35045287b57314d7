"""A club's chat channel."""

from types import SimpleNamespace

from mythtable.server.storage.schema import clubs
from tests.server.clubs.members import Club, at
from tests.server.harness import ok
from tests.server.notices.people import send_due


def test_a_clubs_channel_hears_of_turns_and_ends_with_names_as_text(site, person):
    names = "@everyone [a](http://b.org)", "<!channel> **Bo**"
    tied, other = Club(person, *names), Club(person, "Cy", "Di")
    with site.engine.begin() as connection:
        connection.execute(clubs.update().where(clubs.c.id == tied.id).values(chat="owls"))
    for club in (other, tied):
        table = SimpleNamespace(id=club.table(*club.people))
        assert [one.look(table) for one in club.people].count(True) == (club is tied)
        send_due(site, table)
        assert site.chat.lines == []
        send_due(site, table, seconds=6000)
        ok(at(table.id, club.organiser, "POST", "/resign"))
        send_due(site, table)
    turn, end = site.chat.lines
    assert ("is to move" in turn, "game is over" in end) == (True, True)
    assert "everyone" in turn or "channel" in turn
    for line in site.chat.lines:
        text, link = line.splitlines()
        assert not set(text) & set("@<>[]*/")
        assert link == f"{site.url}/t/{table.id}"
