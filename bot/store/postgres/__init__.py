"""The store on PostgreSQL. It is imported only for a URL, since its driver is an extra."""

from bot.errors import OwnerError

try:
    import psycopg  # noqa: F401
    import psycopg_pool  # noqa: F401
except ImportError:
    raise OwnerError(
        "PostgreSQL needs its driver. Install Trucobot with the extra: "
        "pip install 'trucobot[postgres]', or in a checkout pip install '.[postgres]'."
    ) from None
