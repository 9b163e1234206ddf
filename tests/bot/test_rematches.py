"""Rematch and New teams do what they say, and nobody is left out in silence."""

from bot.tables.latecomers import YOUNG_FOR
from tests.bot.club import english


def partner_of(club, table_id, player):
    table = club.stored(table_id)
    return table.seats[table.allies(table.seat_of(player.id))[0]].name


async def test_the_choice_of_teams_that_stands_is_shown_and_can_be_changed(club):
    ana, bruno, carla, dinu = club.players
    old = await club.win([ana, carla], [bruno, dinu])
    await ana.click(club.public(old), "Rematch")
    told = (await bruno.click(club.public(old), "New teams")).message
    new = club.stored(old).rematch
    assert english("rematch-same-teams") in told.text
    assert english("rematch-same-teams") in club.public(new).text
    await bruno.click(told, "teams")
    assert partner_of(club, new, ana) != "Carla"
    assert english("rematch-new-teams") in club.public(new).text
    assert english("rematch-other-choice") in (await dinu.click(club.public(old), "Rematch")).text
    await dinu.click(club.public(new), "Same teams")
    assert partner_of(club, new, ana) == "Carla"


async def test_a_held_player_is_told_and_offered_their_seat_while_the_match_is_young(club):
    ana, bruno = club.ana, club.bruno
    old = await club.win([ana], [bruno])
    await ana.click(club.public(old), "Rematch")
    new = club.stored(old).rematch
    await ana.click(club.public(new), "start")
    [call] = club.mentions()
    assert call.pings == [bruno.id]
    assert (await bruno.click(call, "join")).message.controls("take-seat")
    assert (await bruno.hand(new)).controls("take-seat")
    offer = (await bruno.click(club.public(old), "Rematch")).message
    await bruno.click(offer, "take-seat")
    assert club.sql("SELECT id FROM tables WHERE live") == [(new,)]
    assert club.stored(new).seat_of(bruno.id) == club.stored(old).seat_of(bruno.id)
    assert [panel.id for panel in bruno.panels(new)] == [offer.id]
    assert not call.exists


async def test_later_they_are_told_that_it_went_on(club):
    old = await club.win([club.ana], [club.bruno], "cruce")
    await club.ana.click(club.public(old), "Rematch")
    new = club.stored(old).rematch
    await club.ana.click(club.public(new), "start")
    while club.stored(new).match.deals <= YOUNG_FOR and await club.move(new):
        pass
    assert "too late to sit down" in (await club.bruno.click(club.public(old), "Rematch")).text
    assert club.sql("SELECT id FROM tables WHERE live") == [(new,)]
    assert not club.mentions()


async def test_a_rematch_from_the_private_result_brings_a_panel(club):
    ana, bruno = club.ana, club.bruno
    old = await club.win([ana], [bruno])
    result = (await bruno.forge(club.public(old), f"tb1:hand:{old}")).message
    await ana.click(club.public(old), "Rematch")
    await bruno.click(result, "Rematch")
    new = club.stored(old).rematch
    await ana.click(club.public(new), "start")
    assert len(bruno.panels(new)) == 1
