"""What `trucobot doctor` can learn of a PostgreSQL database, without changing it."""

from contextlib import closing
from typing import NamedTuple

from bot.database_url import DatabaseUrl
from bot.errors import OwnerError
from bot.store.postgres import schema, session

_STATE = """
    SELECT current_setting('transaction_read_only')::boolean, current_setting('fsync')::boolean,
    coalesce(has_schema_privilege(current_schema(), 'CREATE'), FALSE),
    pg_database_size(current_database())
"""


class Findings(NamedTuple):
    version: int
    set_aside: list[str]  # the ids of corrupt tables
    size: int  # bytes
    syncs: bool


def examine(url: DatabaseUrl) -> Findings:
    with session.told_to_owner(url), closing(session.connect(url)) as link:
        version = schema.version_of(link, url)
        [(read_only, syncs, may_create, size)] = link.execute(_STATE)
        if read_only:
            raise OwnerError(f"{url} is read-only. Name the primary server, not a replica.")
        if not may_create:
            raise OwnerError(
                f"The user of {url} may not make tables there. Make it the database's owner: "
                "ALTER DATABASE name OWNER TO user."
            )
        aside = link.execute("SELECT id FROM tables WHERE phase = 'corrupt'") if version else ()
        return Findings(version, [table_id for (table_id,) in aside], size, syncs)
