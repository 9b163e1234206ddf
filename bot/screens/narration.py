"""Records and their faults in words, for the command line."""

from collections.abc import Iterator

from bot.languages import Words
from bot.screens.names import distinct, visible
from bot.screens.reckoning import verdict
from bot.screens.telling import Telling, refusal_text
from engine.cards import Pack
from engine.events import Kind
from engine.records.faults import RecordError
from engine.records.replaying import Replay


def fault_text(error: RecordError, pack: Pack | None, words: Words) -> str:
    why = refusal_text(words, pack, error.refusal) if error.refusal and pack else ""
    place = {"deal": str(error.deal), "move": str(error.move)}
    allowed = ", ".join(map(str, error.allowed))
    return words(f"fault-{error.fault}", value=error.value, why=why, allowed=allowed, **place)


def _names(replay: Replay, words: Words) -> tuple[str, ...]:
    # Names are decoration: whatever is wrong with them, the match can still be told.
    given = dict.get(replay.record.document, "names")
    listed = dict(enumerate(given)) if isinstance(given, list) else {}
    names = []
    for seat in range(replay.record.setup.seats):
        name = listed.get(seat)
        names.append((isinstance(name, str) and visible(name)) or words("record-seat", number=seat))
    return distinct(names)


def story(replay: Replay, words: Words) -> Iterator[str]:
    game, state = replay.game, replay.state
    telling = Telling(words, game, _names(replay, words), in_full=True)
    yield words(f"game-{game.key}")
    deals = enumerate(replay.record.deals, 1)
    for event, line in zip(replay.events, telling.lines(tuple(replay.events)), strict=True):
        if event.kind is Kind.DEALT:
            number, deal = next(deals)
            yield f"\n{words('record-deal', number=number)}"
            for name, hand in zip(telling.names, deal.hands, strict=True):
                yield f"  {words('line-cards-of', name=name, cards=telling.cards(hand))}"
            if deal.stock and not game.turns_up:
                yield f"  {words('record-stock', cards=telling.cards(deal.stock))}"
        yield f"  {line.replace('**', '')}"
    if replay.events:
        yield from (f"  {line}" for line in verdict(telling, game.view(state, None)))
    score = " · ".join(f"{telling.side(side)}: {points}" for side, points in enumerate(state.score))
    yield f"\n{words('record-score', score=score)}"
    waiting = game.waiting(state)
    if state.winners:
        names = telling.people(state.winners)
        yield words("result-winners", names=names, count=len(state.winners))
    elif waiting:
        yield words("record-waiting", names=telling.people(waiting))
    else:
        yield words("record-no-more-deals")
