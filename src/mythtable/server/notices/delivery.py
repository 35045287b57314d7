"""Sending one notice, if it is still news, and noting how that went. It blocks, so it runs in a thread."""

import logging
from typing import Final, TypeVar
from urllib.parse import urlsplit

from mythtable.core.language import ENGLISH, catalogue_files, worded
from mythtable.server import limits, tokens
from mythtable.server.model.news import Kind, News, still_holds
from mythtable.server.model.table import Table
from mythtable.server.notices import push, services, wording
from mythtable.server.notices.channels import Channels
from mythtable.server.notices.failures import Gone, Undelivered
from mythtable.server.refusals import Missing
from mythtable.server.storage.notices.emails import Emails
from mythtable.server.storage.notices.keys import key_named
from mythtable.server.storage.notices.outbox import Channel, Notice, Outbox
from mythtable.server.storage.notices.subscriptions import Subscriptions
from mythtable.server.storage.store import Store

log = logging.getLogger(__name__)

T = TypeVar("T")

_NO_CONTACT: Final = "mailto:mythtable@example.org"  # push services want one, even of a server with no public name


class Delivery:
    def __init__(self, store: Store, channels: Channels, home: str) -> None:
        """`home` is the address of the first page, with no slash at its end."""
        self.channels = channels
        self.outbox, self.emails, self.subscriptions = Outbox(store), Emails(store), Subscriptions(store)
        self._store, self._home = store, home

    def push_key(self) -> str:
        return push.public_key(self._push_secret())

    def deliver(self, notice: Notice) -> None:
        try:
            wait = self._send(notice)
        except Exception as cause:
            return self._retry(notice, str(cause) if isinstance(cause, Undelivered) else type(cause).__name__)
        return self.outbox.put_off(notice, wait, failed=False) if wait else self.outbox.remove(notice)

    def _retry(self, notice: Notice, reason: str) -> None:
        if notice.tries + 1 >= limits.NOTICE_TRIES:
            log.error("Gave up a notice by %s: %s.", notice.channel, reason)
            return self.outbox.remove(notice)
        seconds = min(limits.NOTICE_RETRY_SECONDS * 2**notice.tries, limits.NOTICE_LONGEST_RETRY_SECONDS)
        log.warning("Could not send a notice by %s: %s. The next try is in %d s.", notice.channel, reason, seconds)
        return self.outbox.put_off(notice, seconds, failed=True)

    def _send(self, notice: Notice) -> float | None:
        """The seconds for which it must wait, if it can be neither sent nor dropped yet."""
        if notice.kind is None or notice.table_id is None:
            return self._mail_link(notice.target)
        try:
            table = self._store.table(notice.table_id)
        except Missing:
            return None
        news = News(Kind(notice.kind), notice.profile)
        send = {Channel.PUSH: self._push, Channel.MAIL: self._mail, Channel.CHAT: self._chat}[Channel(notice.channel)]
        return send(notice.target, news, table) if still_holds(news, table) else None

    def _push(self, device: str, news: News, table: Table) -> float | None:
        subscription = self.subscriptions.of(news.profile or "").get(device)
        if subscription and self.channels.may_push_to(subscription.endpoint):
            title, text = wording.for_player(news, table)
            content = {"title": title, "text": text, "stop": wording.STOP, "kind": news.kind, "table": table.id}
            topic = tokens.digest(table.id)[:32]  # the service can read this, and an id lets anybody watch
            host = urlsplit(self._home).hostname or ""
            contact = f"https://{host}" if self._home.startswith("https:") and "." in host else _NO_CONTACT
            try:
                push.send(subscription, _said(content, subscription.language), topic, self._push_secret(), contact)
            except Gone:
                self.subscriptions.drop_gone(subscription.endpoint)
        return None

    def _mail(self, address: str, news: News, table: Table) -> float | None:
        email = self.emails.of(news.profile or "")
        if not (email and email.notices and email.address == address):
            return None
        if wait := self.emails.take_turn(email):
            return wait
        token, (title, text) = self.emails.stop_token(email), wording.for_player(news, table)
        text = wording.for_mail(text, self._link_to(table), f"{self._home}/profile#stop={token}")
        headers = {
            "List-Unsubscribe": f"<{self._home}/api/notices/stop/{token}>",
            "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
            "References": f"<{table.id}@mythtable.invalid>",  # one thread for each table
        }
        title, text = _said([title, text], email.language)
        services.send_mail(self.channels.mail or "", address, title, text, headers)
        return None

    def _chat(self, name: str, news: News, table: Table) -> float | None:
        chat = self.outbox.chat_of(table.club)
        if chat and chat.name == name and (url := self.channels.chats.get(name)):
            services.send_chat(
                url, _said(wording.for_chat(news, table), chat.language or ENGLISH), self._link_to(table)
            )
        return None

    def _mail_link(self, address: str) -> float | None:
        secret, digest = tokens.new_secret()
        if wanted := self.emails.renew_link(address, digest):
            language, opens_profile = wanted
            title, text = _said(wording.for_email_link(f"{self._home}/profile#email={secret}", opens_profile), language)
            services.send_mail(self.channels.mail or "", address, title, text, {})
        return None

    def _link_to(self, table: Table) -> str:
        return f"{self._home}/t/{table.id}"

    def _push_secret(self) -> bytes:
        return key_named(self._store, "push")


def _said(words: T, language: str) -> T:
    """The server may have lost a language since it was asked for."""
    return worded(words, language if language in catalogue_files() else ENGLISH)
