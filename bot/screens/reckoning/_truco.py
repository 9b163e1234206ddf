"""Truco's scores: the hand, the envido and the flor."""

from __future__ import annotations

from itertools import pairwise
from typing import TYPE_CHECKING

from bot.screens.reckoning._common import addition, of_kind
from engine.events import Event, Events, Kind
from engine.seats import team_of
from engine.truco.envido import FALTA_ENVIDO
from engine.truco.flor import AL_RESTO, CONTRAFLOR_WORTH, EACH_FLOR, FLOR
from engine.truco.state import Topic, topic_of
from engine.truco.uruguayo import CON_FLOR_ENVIDO, ENVIDO_ADDS, Uruguayo

if TYPE_CHECKING:
    from bot.screens.telling import Telling


def scored(telling: Telling, hand: Events, event: Event) -> str:
    explain = {Topic.ENVIDO: _envido, Topic.FLOR: _flor}.get(topic_of(event.detail), _stake)
    duellists = [seat for duel in of_kind(hand, Kind.DUEL) for seat in duel.numbers]
    team = telling.people(seat for seat in duellists if team_of(seat) == event.team)
    gain = telling.words("event-scored", amount=event.amount, team=team or telling.side(event.team))
    return f"{gain} {explain(telling, hand, event)}."


def _calls(hand: Events, topic: Topic) -> list[Event]:
    return [call for call in of_kind(hand, Kind.CALLED) if topic_of(call.detail) is topic]


def _chain(telling: Telling, calls: list[Event]) -> str:
    return ", ".join(telling.call(call.detail) for call in calls)


def _decliner(telling: Telling, hand: Events) -> str:
    return telling.names[of_kind(hand, Kind.DECLINED)[-1].speaker]


def _stake(telling: Telling, hand: Events, event: Event) -> str:
    words, calls, eleven = telling.words, _calls(hand, Topic.TRUCO), of_kind(hand, Kind.ELEVEN)
    call = telling.call(calls[-1].detail) if calls else ""
    brink = eleven[0].amount if eleven else 0
    match event.detail:
        case "declined" if eleven:
            return words("why-ran-eleven", name=_decliner(telling, hand), number=brink)
        case "declined":
            name, style = _decliner(telling, hand), telling.game.pack.style
            return words("why-ran", name=name, call=call, sum=event.amount, detail=style)
        case "caller-tied":
            return words("why-caller-tied", name=telling.names[calls[-1].speaker], call=call)
        case "all-tied" if eleven:
            return words("why-all-tied-eleven", number=brink)
        case "all-tied":
            why = words("why-all-tied")
        case "dropped" | "dropped-early":
            out = [e.seat for e in of_kind(hand, Kind.DROPPED) if team_of(e.seat) != event.team]
            why = words("why-dropped", names=telling.people(out), count=len(out))
        case _:
            why = _rounds(telling, hand, event.team)
    if event.detail == "dropped-early":
        return words("why-dropped-early", why=why, sum=addition((event.amount - 1, 1)))
    if eleven:
        return words("why-in-eleven", why=why, number=brink)
    return words("why-at-stake", why=why, call=call) if call else why


def _rounds(telling: Telling, hand: Events, team: int) -> str:
    won = [e.amount for e in of_kind(hand, Kind.WON_ROUND) if team_of(e.seat) == team]
    if len(won) == 1:
        return telling.words("why-round-and-tie", number=won[0])
    return telling.words("why-rounds", first=won[0], second=won[1])


def _counts(telling: Telling, hand: Events) -> str:
    """Only the counts that were said aloud: one that beat nothing is in no event."""
    *earlier, best = of_kind(hand, Kind.COUNTED)
    beaten = [count.amount for count in earlier if team_of(count.seat) != team_of(best.seat)]
    if not beaten:
        return telling.words("counts-unbeaten", first=best.amount)
    if beaten[-1] < best.amount:
        return telling.words("counts-beaten", first=best.amount, second=beaten[-1])
    # At 0 the face cards may have decided it, and nobody has shown those.
    return telling.words("counts-tied" if best.amount else "counts-tied-at-0", first=best.amount)


def _envido(telling: Telling, hand: Events, event: Event) -> str:
    words, calls = telling.words, _calls(hand, Topic.ENVIDO)
    chain = _chain(telling, calls)
    adds = [after - before for before, after in pairwise((0, *(call.amount for call in calls)))]
    if event.detail != Topic.ENVIDO:
        total = addition(adds[:-1] or (event.amount,))
        return words("why-declined", calls=chain, name=_decliner(telling, hand), sum=total)
    counts = _counts(telling, hand)
    if calls[-1].detail != FALTA_ENVIDO.verb:
        return words("why-compared", calls=chain, counts=counts, sum=addition(adds))
    rest = _rest(telling, hand, event.amount)
    if calls[-1].numbers:
        rest = words("rest-to-win", amount=event.amount, malas=words("half-malas"))
    return words("why-falta", calls=telling.call(FALTA_ENVIDO.verb), counts=counts, rest=rest)


def _rest(telling: Telling, hand: Events, amount: int) -> str:
    return telling.words("rest-duel" if of_kind(hand, Kind.DUEL) else "rest-lacked", amount=amount)


def _flor(telling: Telling, hand: Events, event: Event) -> str:
    words, calls = telling.words, _calls(hand, Topic.FLOR)
    flors = [flor.seat for flor in of_kind(hand, Kind.FLOR)]
    chain, declined = _chain(telling, calls), event.detail != Topic.FLOR
    agreed = [call.detail for call in (calls[:-1] if declined else calls)]
    if all(team_of(seat) == event.team for seat in flors):
        total = addition([EACH_FLOR] * len(flors))
        return words("why-flor", names=telling.people(flors), count=len(flors), sum=total)
    parts = _flor_parts(telling, flors, agreed[-1] if agreed else FLOR.verb, event.team)
    if declined:
        name = _decliner(telling, hand)
        if not calls:
            return words("why-backed-down", name=name, sum=event.amount)
        if isinstance(telling.game, Uruguayo):
            return words("why-declined-own-flors", calls=chain, name=name, sum=addition(parts))
        return words("why-declined", calls=chain, name=name, sum=event.amount)
    counts = _counts(telling, hand)
    if not calls:
        return words("why-flors-compared", counts=counts, sum=addition(parts))
    if agreed[-1] != AL_RESTO.verb:
        return words("why-compared", calls=chain, counts=counts, sum=addition(parts))
    lacking = event.amount - sum(parts)
    rest, total = _rest(telling, hand, lacking), addition((*parts, lacking))
    return words(
        "why-al-resto", calls=telling.call(AL_RESTO.verb), counts=counts, rest=rest, sum=total
    )


def _flor_parts(telling: Telling, flors: list[int], call: str, team: int) -> list[int]:
    """What the call is worth to the team, leaving out what the leader lacks."""
    every = [EACH_FLOR] * len(flors)
    if not isinstance(telling.game, Uruguayo):
        return every if call == FLOR.verb else [CONTRAFLOR_WORTH]
    if call == AL_RESTO.verb:
        return every
    own = [EACH_FLOR for seat in flors if team_of(seat) == team]
    return [*own, ENVIDO_ADDS] if call == CON_FLOR_ENVIDO.verb else own
