"""Standings, statistics, what managers may do to them, and being forgotten."""

import csv
import io

import pytest
from openpyxl import load_workbook

from bot.standings.rating import RATED_A_DAY
from bot.tables.model import Ending
from tests.bot.club import DAY, english
from tests.databases import refusing


async def as_manager(club, action):
    boss = club.member("Boss", manager=True)
    return boss, (await boss.click((await boss.slash("setup")).message, action)).message


async def test_a_result_shows_in_the_last_message_the_standings_and_the_stats(club):
    ana, bruno, carla, dinu = club.players
    table_id = await club.win([ana, carla], [bruno, dinu])
    changes = club.stored(table_id).ratings
    assert f"Ana {changes[0].after} (+{changes[0].after - 1000})" in club.public(table_id).text
    page = (await bruno.slash("standings", game="paulista", period="week")).message
    assert f"**1.** Ana: 1 won, 0 lost · rating {changes[0].after}?" in page.text
    assert "👉 **3.** Bruno: 0 won, 1 lost" in page.text
    assert page.files
    await bruno.click(page, "Partnerships")
    assert "**1.** Ana & Carla: 1 won" in page.text
    stats = (await bruno.slash("stats", player=ana)).message
    assert "Best partner: Carla (1 won, 0 lost)" in stats.text
    assert "Rivals: Bruno" in stats.text
    assert stats.alt.endswith(f"from 1000 to {changes[0].after}")


async def test_a_server_never_sees_anothers_standings(club):
    await club.win([club.ana], [club.bruno])
    away = club.elsewhere(club.ana)
    assert english("standings-empty") in (await away.slash("standings")).text
    assert english("stats-empty") in (await away.slash("stats")).text


async def test_only_the_first_matches_of_a_day_among_the_same_people_are_rated(club):
    matches = [await club.win([club.ana], [club.bruno]) for _ in range(RATED_A_DAY + 1)]
    await club.wait(DAY)
    matches.append(await club.win([club.ana], [club.bruno]))
    rated = [bool(club.stored(table_id).ratings) for table_id in matches]
    assert rated == [True] * RATED_A_DAY + [False, True]
    assert f"Ana: {len(matches)} won" in (await club.ana.slash("standings")).text


@pytest.mark.both_databases
async def test_a_result_that_cannot_be_written_undoes_its_move(club, errors_expected):
    table_id = await club.start(players=club.players[:2])
    await club.contest(table_id)
    with refusing(club.path, "INSERT ON ratings"):
        await club.resign(club.ana, table_id)
    assert club.stored(table_id).live
    assert not club.sql("SELECT * FROM results")
    await club.resign(club.ana, table_id)
    assert len(club.sql("SELECT * FROM results")) == 1


async def test_a_manager_voids_a_result(club):
    await club.win([club.ana], [club.bruno])
    before = (await club.ana.slash("standings", game="paulista")).text
    await club.win([club.bruno], [club.ana])
    boss, menu = await as_manager(club, "void")
    asked = await boss.fill(await boss.click(menu, "number"), "#2")
    await boss.click([*asked.messages, menu][0], "void-yes")
    assert (await club.ana.slash("standings", game="paulista")).text == before


async def test_a_manager_leaves_a_player_out_and_puts_them_back(club):
    await club.win([club.ana], [club.bruno])
    boss = club.member("Boss", manager=True)
    menu = (await boss.slash("setup")).message
    await boss.select(menu, "left-out", club.ana)
    assert "**1.** Bruno" in (await boss.slash("standings")).text
    await boss.select(menu, "left-out", club.ana)
    assert "**1.** Ana" in (await boss.slash("standings")).text


async def test_a_new_season_starts_once_and_keeps_the_old(club):
    await club.win([club.ana], [club.bruno])
    boss, question = await as_manager(club, "season")
    yes = question.find("season-yes")
    await boss.click(question, yes)
    await boss.forge(question, yes)
    page = (await club.ana.slash("standings")).message
    assert english("standings-empty") in page.text
    assert "Season 2" not in page.choices("board-period")
    await club.ana.select(page, "board-period", page.choices("board-period")["Season 1"])
    assert "Ana: 1 won" in page.text


@pytest.mark.parametrize("name", ["=SUM(A1)", "+1", "@x", "-2", "1-2", 'a";=1'])
async def test_a_name_stays_text_in_the_export(club, name):
    await club.win([club.member(name)], [club.bruno])
    _, export = await as_manager(club, "export")
    rows = list(csv.reader(io.StringIO(export.files[1].decode("utf-8-sig"))))
    assert {row[0] for row in rows[1:]} == {f"'{name}", "Bruno"}
    names = load_workbook(io.BytesIO(export.files[0])).active["A"][1:]
    assert {(cell.value, cell.data_type) for cell in names} == {(name, "s"), ("Bruno", "s")}


async def test_forget_me_erases_a_person_and_keeps_their_matches_for_the_others(club):
    gone, bruno = club.member("Zebedeu"), club.bruno
    await gone.prefer("deck", "night")
    finished = await club.win([bruno], [gone])
    under_way = await club.start("cruce", [gone, bruno])
    await club.lobby("touti", [bruno, gone])
    await gone.slash("daily", level="easy")
    await gone.click((await gone.slash("forget-me")).message, "forget-yes")
    assert club.stored(under_way).ending is Ending.RESIGNED
    everything = club.dump()
    assert "Zebedeu" not in everything
    assert str(gone.id) not in everything
    assert "Bruno: 2 won" in (await bruno.slash("standings", game="all")).text
    assert "Player 2" in (await bruno.click(club.public(finished), "replay")).message.alt
    assert (await gone.slash("daily", level="easy")).text == english("daily-used")


async def test_forget_me_posts_no_name_and_leaves_the_table_in_its_language(club):
    gone, bruno = club.member("Zebedeu"), club.bruno
    club.locales |= {gone.id: "pt-BR", bruno.id: "pt-BR"}
    table_id = await club.start("toruro", [gone, club.carla, bruno], seats=3)
    await club.resign(club.carla, table_id)
    await gone.click((await gone.slash("forget-me")).message, "forget-yes")
    result = club.public(table_id)
    assert "Revanche" in result.labels
    assert "Zebedeu" not in result.text + result.alt
    assert club.stored(table_id).host == bruno.id
