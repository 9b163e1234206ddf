"""What an event, its sides, its rounds and its rules are called."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from bot.languages import Words
from bot.screens.ids import make_id
from bot.screens.message import Button, Colour, clipped, within
from bot.screens.names import distinct, escaped, plain_name, visible
from bot.screens.terms import rule_label
from bot.tournaments.brackets import Format, Stage, Tie
from bot.tournaments.model import Event, Plan
from cards_art import drawable


def event_name(name: str, number: int, words: Words) -> str:
    return " ".join(map(visible, name.split())).strip() or words("cup-title", number=str(number))


def table_name(game_key: str, seats: int, words: Words) -> str:
    return f"{words(f'game-{game_key}')} · {words('seats', count=seats)}"


def length_name(plan: Plan, words: Words) -> str:
    heats = plan.sides > 2 and plan.best_of > 1
    return words("cup-length-heats" if heats else f"cup-length-{plan.best_of}", count=plan.best_of)


def span_name(minutes: int, words: Words) -> str:
    for unit, size in (("days", 24 * 60), ("hours", 60)):
        if minutes % size == 0:
            return words(f"cup-{unit}", count=minutes // size)
    return words("cup-minutes", count=minutes)


def listed(names: Sequence[str], room: int, words: Words) -> str:
    """As many as fit, and a count of the rest."""
    shown = within(room, [f"{name} " for name in names])
    more = [words("cup-more", count=len(names) - len(shown))] * (len(shown) < len(names))
    return ", ".join((*names[: len(shown)], *more))


class Cast:
    """One event in one language. Names are plain unless a method says that they are markdown."""

    def __init__(self, event: Event, words: Words) -> None:
        self.event = event
        self.words = words
        self.title = event_name(event.plan.name, event.number, words)

    @cached_property
    def sides(self) -> tuple[str, ...]:
        return distinct([" & ".join(self.people(n)) for n in range(len(self.event.entries))])

    def people(self, entrant: int) -> list[str]:
        names = [plain_name(m.name, self.words) for m in self.event.entries[entrant].members]
        if self.event.drawn and len(names) < self.event.plan.team_size:
            names.append(self.words("cup-computer" if names else "cup-computers"))
        return names

    def drawn(self, name: str) -> str:
        return drawable(name) or self.words("nameless")

    def text(self, entrants: Iterable[int], between: str = ", ", longest: int = 100) -> str:
        """In markdown."""
        return between.join(escaped(clipped(self.sides[side], longest)) for side in entrants)

    def round(self, tie: Tie) -> str:
        bracket, key = self.event.bracket, str(tie.stage)
        if tie.stage is Stage.MAIN and bracket.format is Format.DOUBLE:
            key = "winners"
        elif tie.stage is Stage.MAIN and bracket.format is Format.SINGLE:
            key = {1: "semi", 2: "quarter"}.get(bracket.ties[-1].round - tie.round, key)
        return self.words(f"cup-round-{key}", number=tie.round)

    @cached_property
    def rounds(self) -> dict[tuple[Stage, int], list[int]]:
        """The ties of each round."""
        found: dict[tuple[Stage, int], list[int]] = {}
        for index, tie in enumerate(self.event.bracket.ties):
            found.setdefault((tie.stage, tie.round), []).append(index)
        return found

    def tie(self, index: int) -> str:
        if index >= len(self.event.bracket.ties):
            # A correction has taken its round away.
            return self.words(f"cup-format-{self.event.plan.format}")
        tie = self.event.bracket.ties[index]
        others = self.rounds[tie.stage, tie.round]
        if len(others) == 1:
            return self.round(tie)
        key = "cup-heat" if self.event.plan.format is Format.HEATS else "cup-tie"
        return self.words(key, round=self.round(tie), number=index - others[0] + 1)

    def facts(self) -> list[str]:
        """The table, and the shape of the event."""
        plan, words = self.event.plan, self.words
        rules = [
            rule_label(option, value, words)
            for option in plan.game.options
            if option.offered_at(plan.seats)
            and ((value := option.value_in(plan.options)) or option.per_seat)
        ]
        shape = (words(f"cup-format-{plan.format}"), length_name(plan, words))
        return [
            " · ".join((table_name(plan.game_key, plan.seats, words), *rules)),
            " · ".join((*shape, words(f"pace-{plan.pace}"))),
        ]

    def url(self, channel: int, message: int | None = None) -> str:
        place = f"{channel}/{message}" if message else channel
        return f"https://discord.com/channels/{self.event.guild}/{place}"

    def link(self) -> str:
        """In markdown, to the event's own message."""
        return f"[{escaped(self.title)}]({self.url(self.event.channel, self.event.message)})"

    def button(
        self, action: str, *arguments: object, colour: Colour = Colour.GREY, label: str = ""
    ) -> Button:
        button_id = make_id(f"cup-{action}", self.event.id, *arguments)
        return Button(self.words(f"button-cup-{label or action}"), button_id, colour)

    def turning(self, action: str, page: int, pages: int, *arguments: object) -> list[Button]:
        """Previous and Next, if there is more than one page."""
        return [
            Button(
                self.words(f"button-{label}"),
                make_id(f"cup-{action}", self.event.id, to, *arguments),
                enabled=0 <= to < pages,
            )
            for label, to in (("previous", page - 1), ("next", page + 1))
            if pages > 1
        ]
