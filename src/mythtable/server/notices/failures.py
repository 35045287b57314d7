"""The ways in which a notice fails to go. Their words are for the log, and so name no address."""


class Undelivered(Exception):
    """It may go at another try."""


class Gone(Exception):
    """The push service says that the subscription has ended."""
