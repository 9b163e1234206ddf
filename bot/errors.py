"""Faults that lie outside the program."""


class OwnerError(Exception):
    """Its message tells the bot's owner what to do, and is shown without a traceback."""


class StoreError(Exception):
    """The database couldn't be read or written. Nothing was changed."""


class Unconfirmed(StoreError):
    """The one exception: the database was lost during a commit, and can't yet say how it went."""
