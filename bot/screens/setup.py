"""The menus of those who manage a server."""

from collections.abc import Sequence

from bot.languages import Words
from bot.preferences import ServerSettings
from bot.screens.finding import table_choice
from bot.screens.ids import make_id
from bot.screens.message import (
    CHOICES_A_SELECT,
    Button,
    Choice,
    Colour,
    Field,
    Form,
    Reader,
    Screen,
    Select,
    Source,
    heading,
    lines,
    rows,
    within,
)
from bot.screens.names import distinct, plain_name, text_name
from bot.screens.settings import language_choices
from bot.screens.usual_tables import usual_lines
from bot.tables.model import Person, Table
from bot.tables.terms import by_family
from engine.games import FAMILIES

_NAMES_ROOM = 1500
_LONGEST_NUMBER, _LONGEST_NAME = 10, 40


def channel_list(channels: Sequence[int]) -> str:
    return " ".join(f"<#{channel}>" for channel in channels)


def setup_screen(server: ServerSettings, left_out: Sequence[str], reader: Reader) -> Screen:
    words = reader.words
    found = [words("setup-channels-any"), words("setup-season", number=server.season)]
    if server.channels:
        found[0] = words("setup-channels", channels=channel_list(server.channels))
    found += usual_lines(by_family(server.usual_tables), words)
    if left_out:
        names = list(within(_NAMES_ROOM, [text_name(name, words) for name in left_out]))
        if len(names) < len(left_out):
            names.append(words("and-more", count=len(left_out) - len(names)))
        found.append(words("setup-left-out", names=", ".join(names)))
    languages = language_choices(words, words("setup-language-automatic"), server.language)
    threads = [
        Choice(words(f"setup-threads-{state}"), state, server.threads == (state == "on"))
        for state in ("off", "on")
    ]

    def select(setting: str, choices: Sequence[Choice] = ()) -> Select:
        return Select(words(f"select-{setting}"), make_id("setup", setting), choices)

    def button(action: str, colour: Colour = Colour.GREY) -> Button:
        return Button(words(f"button-{action}"), make_id(action), colour)

    usual = Button(words("button-usual"), make_id("usual-of", next(iter(FAMILIES))))
    turn = "on" if server.quiet else "off"
    shouts = Button(words(f"button-shouts-{turn}"), make_id("setup", "shouts", turn))
    anywhere = Button(words("button-any-channel"), make_id("setup", "channels", "any"))
    return [
        lines(heading(words("setup-title")), *found),
        select("language", languages),
        select("threads", threads),
        select("channels")._replace(
            least=0, most=CHOICES_A_SELECT, source=Source.CHANNELS, channels=server.channels
        ),
        *rows([anywhere] if server.channels else []),
        select("left-out")._replace(most=CHOICES_A_SELECT, source=Source.PEOPLE),
        *rows([button("find-member"), button("shut", Colour.RED), button("void", Colour.RED)], 2),
        *rows([usual, button("season"), button("export"), shouts, button("outreach")], 2),
    ]


def pick_table_screen(purpose: str, tables: Sequence[Table], reader: Reader) -> Screen:
    """`purpose` is `shut` or `void`. The select holds the newest; the form reaches any."""
    words = reader.words
    choices = [table_choice(table, reader) for table in tables]
    select = Select(words("select-any-table"), make_id("ask-about", purpose), choices)
    by_number = Button(words("button-by-number"), make_id("number", purpose))
    return [words(f"{purpose}-which"), *([select] if choices else []), *rows([by_number])]


def number_form(purpose: str, words: Words) -> Form:
    field = Field(words("form-number"), _LONGEST_NUMBER)
    return Form(words(f"button-{purpose}"), make_id("numbered", purpose), [field])


def member_form(words: Words) -> Form:
    field = Field(words("form-member-name"), _LONGEST_NAME)
    return Form(words("button-find-member"), make_id("members-named"), [field])


def members_screen(found: Sequence[tuple[Person, bool]], reader: Reader) -> Screen:
    """Each with whether they are left out. Discord's own picker lacks those who have left."""
    words, found = reader.words, found[:CHOICES_A_SELECT]
    names = distinct([plain_name(person.name, words) for person, _ in found])
    choices = [
        Choice(name, str(person.id), about=words("member-put-back" if out else "member-leave-out"))
        for name, (person, out) in zip(names, found, strict=True)
    ]
    select = Select(words("select-left-out"), make_id("setup", "member"), choices)
    return [words("members-which"), select]
