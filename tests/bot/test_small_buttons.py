"""The buttons that only open another screen, each through the real client."""

from tests.bot.club import english


async def test_help_leads_to_what_is_stored(club):
    told = await club.ana.click((await club.ana.slash("help")).message, "privacy")
    assert "messages already posted" in told.text
    assert "30 days" in told.text


async def test_rules_asks_which_game(club):
    menu = (await club.ana.slash("rules")).message
    await club.ana.select(menu, "rules-of", "touti")
    assert english("game-touti") in menu.text
    assert menu.controls("rules-page")


async def test_the_daily_starts_from_a_levels_button(club):
    menu = (await club.ana.slash("daily")).message
    await club.ana.click(menu, "tb1:daily:easy")
    assert club.stored(menu.find("refresh").split(":")[2]).level == "easy"


async def test_standings_turn_to_another_game(club):
    await club.win([club.ana], [club.bruno])
    page = (await club.ana.slash("standings", game="paulista")).message
    await club.ana.select(page, "board-game", "cruce")
    assert english("standings-empty") in page.text


async def test_a_deck_chosen_in_the_lobby_shows_in_the_settings_under_more(club):
    table_id = await club.lobby(players=[club.ana])
    chooser = (await club.ana.click(await club.ana.options(table_id), "deck")).message
    await club.ana.select(chooser, "choose-deck", "night")
    await club.ana.begin(table_id)
    settings = (await club.ana.click(await club.ana.more(table_id), "settings")).message
    assert english("deck-night") in settings.alt
