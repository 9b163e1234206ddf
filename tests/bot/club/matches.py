"""Playing whole matches through the buttons."""

from random import Random

from bot.tables.endings import contested
from bot.tables.turns import awaited


class Matches:
    """A part of `Club`."""

    async def lobby(self, game="paulista", players=None, *, level="easy", switches=None, **options):
        """Returns the table's id. The first player is host."""
        host, *guests = players or self.players
        styled = game in ("paulista", "mineiro", "argentino", "uruguayo")
        options |= {"style": game} if styled else {}
        lobby = (await host.slash("truco" if styled else game, **options)).message
        menu = (await host.click(lobby, "options")).message
        await host.select(menu, "level", level)
        if switches is not None:
            await host.select(menu, "switches", *switches)
        for guest in guests:
            await guest.click(lobby, "join")
        return lobby.find("join").split(":")[2]

    async def start(self, game="paulista", players=None, *, button="start", **options):
        table_id = await self.lobby(game, players, **options)
        await (players or self.players)[0].begin(table_id, button)
        return table_id

    async def next_player(self, table_id):
        """Lets the computers play until a person is needed. None when the match is over."""
        while (table := await self.table(table_id)).live:
            present = [seat for seat in table.people if table.seats[seat].present]
            for seat in present if table.match.needs_deal else awaited(table):
                return self.everyone[table.seats[seat].user]
            await self.wait(1.6)
        return None

    async def panel(self, player, table_id):
        for panel in player.panels(table_id)[-1:]:
            kept = self.bot.panels.get(table_id, player.id)
            if not kept or kept.message != panel.id:
                await player.click(panel, "refresh")
            return panel
        return await player.hand(table_id)

    async def move(self, table_id, random=None):
        """The awaited person taps something that their panel offers. False once it is over."""
        player = await self.next_player(table_id)
        if player is None:
            return False
        before = (await self.table(table_id)).match.version
        panel = await self.panel(player, table_id)
        offered = panel.controls("move", "pick", "next")
        control = (random or Random(before)).choice(_sensible(offered))
        if "options" in control:
            answer = await player.select(
                panel, control["custom_id"], control["options"][0]["value"]
            )
        else:
            answer = await player.click(panel, control["custom_id"])
            if control["custom_id"].endswith(":drop"):
                answer = await player.click(panel, control["custom_id"])
        assert (await self.table(table_id)).match.version > before, answer.text
        return True

    async def moves(self, table_id, count):
        for _ in range(count):
            await self.move(table_id)

    async def finish(self, table_id, random=None):
        while await self.move(table_id, random):
            pass
        return self.stored(table_id)

    async def finish_deal(self, table_id):
        while await self.in_a_deal(table_id):
            await self.move(table_id)

    async def in_a_deal(self, table_id):
        await self.next_player(table_id)
        return not (await self.table(table_id)).match.state.deal_over

    async def version(self, table_id):
        return (await self.table(table_id)).match.version

    async def seated_from_turn(self, table_id):
        """The people in playing order, from the one who is awaited."""
        first = await self.next_player(table_id)
        table = await self.table(table_id)
        people = [self.everyone[table.seats[seat].user] for seat in table.people]
        return people[people.index(first) :] + people[: people.index(first)]

    async def win(self, winners, losers, game="paulista"):
        """A short match between two pairs, or two people with computers for partners."""
        seated = [player for pair in zip(winners, losers, strict=True) for player in pair]
        table_id = await self.start(game, seated)
        await self.contest(table_id)
        for loser in losers:
            await self.resign(loser, table_id)
        return table_id

    async def contest(self, table_id):
        """Plays just enough for the result to be rated."""
        while not contested(await self.table(table_id)):
            await self.move(table_id)

    async def resign(self, player, table_id):
        menu = await player.more(table_id)
        await player.click(menu, "resign")
        await player.click(menu, "resign-yes")


def _sensible(offered):
    """The lowest bid, and only as the first: random bidders would never reach the target."""
    bids = [c for c in offered if c["custom_id"].split(":")[-1].startswith("bid")]
    if not bids:
        return offered
    if bids[0]["custom_id"].endswith(("bid 1", "bid 70")):
        return bids[:1]
    return [control for control in offered if control not in bids]
