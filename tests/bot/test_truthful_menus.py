"""A menu does what it shows, however old it is, and results say what became of them."""

from bot.tables.model import Away, Ending
from tests.bot.club import DAY, HOUR, MINUTE, english
from tests.bot.test_daily import begin, wait_for_midnight
from tests.bot.test_standings import as_manager


async def test_an_older_settings_message_changes_only_what_is_tapped(club):
    older = (await club.ana.slash("settings")).message
    await club.ana.prefer("switches", "text_only", *ticked(older, "switches"))
    await club.ana.select(older, "switches", "confirm", *ticked(older, "switches"))
    assert {"text_only", "confirm"} <= set(ticked(older, "switches"))
    await club.ana.select(older, "switches", "confirm")
    assert ticked(older, "switches") == ["confirm"]


def ticked(message, wanted):
    select = next(part for part in message.parts if part.get("custom_id") == message.find(wanted))
    options = [option["value"] for option in select.get("options", ()) if option.get("default")]
    return options + [int(value["id"]) for value in select.get("default_values", ())]


async def test_setup_shows_the_chosen_channels_and_forgets_deleted_ones(club):
    boss = club.member("Boss", manager=True)
    first, second = (club.guild.create_text_channel(name) for name in ("one", "two"))
    menu, older = [(await boss.slash("setup")).message for _ in range(2)]
    await boss.select(menu, "channels", first)
    assert ticked(menu, "channels") == [first.id]
    await boss.select(older, "channels", second)
    assert ticked(older, "channels") == [first.id, second.id]
    await club.delete_channel(first)
    assert (await club.ana.slash("cruce")).text == english(
        "wrong-channel", channels=f"<#{second.id}>"
    )
    await club.delete_channel(second)
    assert (await club.ana.slash("cruce")).message.controls("join")
    assert english("setup-channels-any") in (await boss.slash("setup")).text


async def test_someone_who_has_left_the_server_can_be_left_out(club):
    await club.win([club.ana], [club.bruno])
    await club.remove(club.ana)
    boss = club.member("Boss", manager=True)
    menu = (await boss.slash("setup")).message
    found = [*(await boss.fill(await boss.click(menu, "find-member"), "an")).messages, menu][0]
    await boss.select(found, "member", found.choices("member")["Ana"])
    assert "Ana" not in (await boss.slash("standings", game="paulista")).text


async def test_a_manager_is_refused_before_being_asked_to_confirm(club):
    finished, live = await club.win([club.ana], [club.bruno]), await club.start()
    for purpose, table_id, why in (("void", live, "no-result"), ("shut", finished, "table-over")):
        boss, menu = await as_manager(club, purpose)
        answer = await boss.fill(
            await boss.click(menu, "number"), str(club.stored(table_id).number)
        )
        assert answer.text == english(why)


async def test_a_voided_result_says_so_where_it_was_posted(club):
    first, second = [await club.win([club.ana], [club.bruno]) for _ in range(2)]
    messages = [club.public(first), club.public(second)]
    await club.wait(2 * HOUR)
    boss, menu = await as_manager(club, "void")
    await boss.select(menu, "ask-about", first)
    await boss.click(menu, "void-yes")
    assert english("result-void") in messages[0].text
    assert "Ana" not in messages[0].text + messages[0].alt
    after = club.stored(second).ratings[0].after
    assert f"Ana {after} (+{after - 1000})" in messages[1].text


async def test_standings_can_be_narrowed_to_a_seat_count_and_follow_a_new_name(club):
    await club.win([club.ana], [club.bruno])
    club.env.backend.get_member(club.guild.id, club.ana.id).nick = "Anita"
    page = (await club.ana.slash("standings", game="paulista")).message
    await club.ana.select(page, "board-seats", "2")
    assert english("standings-empty") in page.text
    await club.ana.select(page, "board-seats", "4")
    await club.ana.select(page, "board-period", "all")
    assert "Anita: 1 won" in page.text
    assert ticked(page, "board-seats") == ["4"]


async def test_the_menu_says_what_calling_early_gives_up_and_then_offers_the_win(club):
    table_id = await club.start(players=club.players[:2], seats=2, pace="casual")
    slow, waiting = await club.seated_from_turn(table_id)
    assert english("stand-in-cost") in (await waiting.more(table_id)).text
    await club.wait(10 * MINUTE + 0.5)
    assert (
        club.stored(table_id).seats[club.stored(table_id).seat_of(slow.id)].away is Away.TIMED_OUT
    )
    claimed = await waiting.click(await waiting.more(table_id), "claim")
    assert claimed.text == english("claimed")
    assert club.stored(table_id).ending is Ending.CLAIMED
    assert english("result-uncontested") in club.public(table_id).text


async def test_an_invitation_honours_alerts_off(club):
    await club.bruno.prefer("alerts", "off")
    table_id = await club.lobby(players=[club.ana])
    menu = (await club.ana.click(club.public(table_id), "options")).message
    await club.ana.select(menu, "invite", club.bruno, club.carla)
    assert [mention.pings for mention in club.mentions()] == [[club.carla.id]]


async def test_a_second_daily_says_that_the_attempt_is_used(club):
    await wait_for_midnight(club, 1)
    await club.lobby()
    table_id = await begin(club, club.ana)
    assert "against the easy level" in (await club.ana.slash("daily", level="hard")).text
    await club.resign(club.ana, table_id)
    again = (await club.ana.slash("daily")).message
    assert "You have used today's one attempt" in again.text
    assert "<t:" in again.text
    result = (await club.ana.click(again, "hand")).message
    assert "#2" not in result.text + result.alt
    await club.wait(2 * DAY)
    board = (await club.ana.click(result, "daily-board")).message
    await club.ana.click(board, "Hard")
    await club.ana.click(board, "Easy")
    assert "Ana: **0**" in board.text
