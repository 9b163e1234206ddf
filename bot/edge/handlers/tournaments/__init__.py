"""`/tournament`, and the buttons of a tournament's messages."""

from bot.edge.handlers.tournaments import _creating, _entering, _organising
from bot.edge.routes import Routes

routes = Routes()
for _module in (_creating, _entering, _organising):
    routes.table.update(_module.routes.table)
