"""The part of `/setup` that sets the server's usual tables."""

from functools import partial

from bot.edge.request import Request, one_of
from bot.edge.routes import Routes
from bot.screens.usual_tables import usual_screen
from bot.usecases import usual_tables
from engine.games import FAMILIES

routes = Routes(managers_only=True)


async def _show(request: Request, family: str, lost: tuple[tuple[str, int], ...] = ()) -> None:
    shown = await usual_tables.for_host(request.house, request.asker, family)
    is_set = family in await usual_tables.of_server(request.house, request.guild)
    await request.show(partial(usual_screen, shown, is_set, lost))


@routes.on("usual-of")
async def show_usual(request: Request, family: str = "") -> None:
    await _show(request, one_of(family or request.value, FAMILIES))


@routes.on("usual")
async def change_usual(request: Request, family: str, setting: str) -> None:
    house, asker, family = request.house, request.asker, one_of(family, FAMILIES)
    if setting in ("keep", "clear"):
        kept = await usual_tables.for_host(house, asker, family) if setting == "keep" else None
        await usual_tables.set_for_server(house, request.guild, family, kept)
        await _show(request, family)
        return
    old, new = await usual_tables.choose_for_server(house, asker, family, setting, request.values)
    await _show(request, family, old.lost_in(new))
