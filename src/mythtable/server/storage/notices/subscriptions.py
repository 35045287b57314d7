"""Where each device takes pushes. A subscription ends when its device is signed out."""

from dataclasses import asdict, dataclass

import sqlalchemy as sa

from mythtable.server.storage.schema import devices, subscriptions
from mythtable.server.storage.transactions import Transactions, put


@dataclass(frozen=True)
class Subscription:
    device: str
    endpoint: str
    p256dh: str
    auth: str
    language: str


class Subscriptions:
    def __init__(self, database: Transactions) -> None:
        self._database = database

    def of(self, profile: str) -> dict[str, Subscription]:
        """By device."""
        query = sa.select(subscriptions).join(devices).where(devices.c.profile == profile)
        with self._database.reading() as connection:
            return {row.device: Subscription(**row._asdict()) for row in connection.execute(query)}

    def keep(self, subscription: Subscription) -> None:
        """A browser that lost its cookie keeps its endpoint, and must not go on getting the old profile's notices."""
        with self._database.writing() as connection:
            connection.execute(subscriptions.delete().where(subscriptions.c.endpoint == subscription.endpoint))
            put(connection, subscriptions, asdict(subscription))

    def end(self, device: str) -> None:
        with self._database.writing() as connection:
            connection.execute(subscriptions.delete().where(subscriptions.c.device == device))

    def drop_gone(self, endpoint: str) -> None:
        with self._database.writing() as connection:
            connection.execute(subscriptions.delete().where(subscriptions.c.endpoint == endpoint))
