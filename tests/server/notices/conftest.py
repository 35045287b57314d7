import pytest

from mythtable.server import limits
from mythtable.server.notices import sender
from mythtable.server.notices.channels import channels_from
from tests.server.harness import running
from tests.server.notices.people import Person
from tests.server.notices.receivers import ChatService, MailServer, PushService


@pytest.fixture(scope="package")
def site(tmp_path_factory):
    with PushService() as push, MailServer() as mail, ChatService() as chat:
        channels = channels_from(f"{mail.url}&bcc=host@example.org", [f"owls={chat.apprise_url}"], [push.url])
        with running(tmp_path_factory.mktemp("notices") / "tables.db", channels=channels) as site:
            site.push, site.mail, site.chat = push, mail, chat
            yield site


@pytest.fixture(autouse=True)
def _only_when_told(monkeypatch):
    """No notice comes due before a test calls `send_due`."""
    for name in ("NOTICE_DELAY_SECONDS", "NOTICE_RETRY_SECONDS"):
        monkeypatch.setattr(limits, name, 1000)
    monkeypatch.setattr(limits, "LOOK_SECONDS", 5000)
    monkeypatch.setattr(sender, "POLL_SECONDS", 0.02)


@pytest.fixture
def person(site):
    made = []

    def make(at=site):
        made.append(Person(at.url))
        return made[-1]

    yield make
    for one in made:
        one.http.close()
