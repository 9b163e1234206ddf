"""What only one seat, or one team, is told in Truco."""

from bot.screens.telling import Telling
from engine.truco.state import Topic
from engine.truco.styles import STYLES
from engine.truco.view import TrucoView


def own_count(view: TrucoView, telling: Telling) -> list[str]:
    """Only for as long as it can still be bet on or compared."""
    if view.count is None or view.seat in view.out:
        return []
    topic = view.question.topic if view.question else None
    if view.has_flor:
        pending, kind = topic is Topic.FLOR or view.flors_wait, Topic.FLOR
    else:
        may_be_called = view.envido_open and not view.rounds and view.raiser is None
        pending, kind = topic is Topic.ENVIDO or may_be_called, Topic.ENVIDO
    return [telling.words(f"prompt-own-{kind}", count=view.count)] if pending else []


def signals(view: TrucoView, telling: Telling, *, brief: bool) -> list[str]:
    """After a face-down card a signal is old, whichever card went down, and names none."""
    if not view.signals:
        return []
    words, found = telling.words, []
    rounds = (*(played.plays for played in view.rounds), view.table)
    face_up = {play.card for plays in rounds for play in plays}
    for seat, card in view.signals:
        own, name = seat == view.seat, telling.names[seat]
        if card in face_up or seat in view.out or not view.held[seat]:
            continue
        if seat in view.old_signals:
            found.append(words("signal-own-old" if own else "signal-old", name=name))
            continue
        key = ("signal-sent" if own else "signal-received") + "-brief" * brief
        gesture = words(f"gesture-{STYLES[view.style].gestures}-{view.gesture(card)}")
        found.append(words(key, name=name, gesture=gesture, card=telling.card(card)))
    return found
