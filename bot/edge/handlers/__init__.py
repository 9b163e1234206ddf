"""What each command and button does."""

from collections.abc import Mapping

from bot.edge.handlers import (
    calling,
    coaching,
    daily,
    finding,
    gathering,
    learning,
    lessons,
    lobby,
    menu,
    newcomers,
    opening,
    outreach,
    play,
    replay,
    series,
    settings,
    setup,
    standings,
    tournaments,
    usual_tables,
)
from bot.edge.routes import Route

_MODULES = (
    calling,
    coaching,
    daily,
    finding,
    gathering,
    learning,
    lessons,
    lobby,
    menu,
    newcomers,
    opening,
    outreach,
    play,
    replay,
    series,
    settings,
    setup,
    standings,
    tournaments,
    usual_tables,
)

ROUTES: Mapping[str, Route] = {
    name: route for module in _MODULES for name, route in module.routes.table.items()
}
