"""Logging to standard error, with nothing secret in it."""

import logging
import re

# At DEBUG these quote whole messages and SQL values: hands and tokens among them.
_TALKATIVE = ("discord", "aiosqlite", "aiohttp", "asyncio", "PIL", "filelock", "psycopg")
_INTERACTION_TOKEN = re.compile(r"(/(?:webhooks|interactions)/\d+/)[^/\s'\"?]+")


class Redacting(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        text = _INTERACTION_TOKEN.sub(r"\1[token]", super().format(record))
        return text.replace(self._token, "[token]") if self._token else text


def start_logging(level: str, token: str = "") -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Redacting(token))
    logging.basicConfig(level=level, handlers=[handler], force=True)
    for name in _TALKATIVE:
        logging.getLogger(name).setLevel(max(logging.INFO, logging.getLogger().level))
    # It logs three lines for each read, and repeats what the bot says of an outage.
    logging.getLogger("psycopg.pool").setLevel(logging.ERROR)
