"""What the installation remembers about itself."""

from bot.store import meta
from bot.usecases.house import Storage


async def commands_digest(storage: Storage) -> str | None:
    """Of the slash commands as they were last registered."""
    digest: str | None = await storage.read(meta.get, "commands")
    return digest


async def commands_registered(storage: Storage, digest: str) -> None:
    await storage.write(meta.put, "commands", digest)
