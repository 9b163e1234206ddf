"""Events at any point of their life, made by the pure steps alone."""

from random import Random

from bot.tables.model import Pace
from bot.tables.terms import Terms
from bot.tournaments import _results, brackets, entering, planning, running, starting
from bot.tournaments.brackets import Format, How, Result
from bot.tournaments.model import Member, Now

NOW = Now(1000.0, 1_800_000_000.0)
BOSS = Member(1, "Olga")
NAMES = ("Ana", "João", "Lucía", "Ștefan", "Mariângela", "Bruno", "xX_zap_Xx", "Fadi", "Zé Carlos")


def member(number, name=""):
    return Member(100 + number, name or f"{NAMES[number % len(NAMES)]}{number // len(NAMES) or ''}")


def entered(people, game="paulista", seats=2, name="", **settings):
    plan = planning.usual_plan(Terms.usual(game, seats))
    plan = plan._replace(starts_at=NOW.wall + 3600, pace=Pace.CASUAL)._replace(**settings)
    plan = plan._replace(places=settings.get("places", planning.most_places(plan.format)))
    event = planning.create(plan, 1, 10, BOSS.user, "en")._replace(number=7, seed="fixed")
    for number in range(people):
        event = entering.enter(event, NOW, member(number, name and f"{name}{number}"))
    return event


def moved_on(event):
    event = running.advance(event, NOW)
    if running.wants_draw(event):
        event = running.with_draw(event, NOW, brackets.draw(event.bracket))
    return running.advance(event, NOW)


def after_rounds(rounds, sides, kind, name="", seats=4):
    heats, random = kind is Format.HEATS, Random(1)
    people = sides if heats else sides * seats // 2
    event = entered(people, "toruro" if heats else "paulista", seats, name, format=kind)
    event = moved_on(starting.start(event, NOW, {}))
    for _ in range(rounds):
        results = {}
        for bout in event.bouts:
            order = random.sample(event.expected(bout), len(event.expected(bout)))
            absent = random.random() < 0.1
            results[bout.tie] = (
                Result(tuple(order[:-1]), How.FORFEIT) if absent else Result(tuple(order))
            )
        event = moved_on(_results.with_bracket(event, brackets.decide(event.bracket, results)))
    return event
