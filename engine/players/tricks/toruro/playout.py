"""The rest of a guessed deal, with every seat following the rules of thumb."""

from collections import deque
from collections.abc import Mapping
from random import Random
from typing import TypeAlias

from engine.players.tricks.toruro import tactics
from engine.players.tricks.toruro.inference import Guess
from engine.players.tricks.toruro.model import HAND_SIZE, Hand, beats, hand_of, without

Takers: TypeAlias = list[int]  # the seat that takes each pot still to be won


class Playout:
    def __init__(
        self, guess: Guess, must_beat: bool, random: Random, fixed: Mapping[int, bool] | None = None
    ) -> None:
        """`fixed` has the seats that will stay, or pass, whatever they hold."""
        self._fixed = fixed or {}
        self.hands = dict(guess.hands)
        self._stock = deque(guess.stock)
        self._thrown = list(guess.thrown)
        self._must_beat, self._random = must_beat, random

    def speak(self, seats: tuple[int, ...]) -> None:
        """These seats, the last of them the dealer, are dealt their hands and stay or pass."""
        for place, seat in enumerate(seats, 1):
            hand = hand_of(self._stock.pop() for _ in range(HAND_SIZE))
            stays = self._fixed.get(seat)
            if stays is None:
                stays = tactics.stays(hand, len(self.hands), len(seats) - place)
            if stays or (place == len(seats) and not self.hands):
                self.hands[seat] = hand
            else:
                self._thrown += hand

    def exchange(self, seat: int, kept: Hand | None = None) -> None:
        """Keeps these cards, or without `kept` those that the rules of thumb would."""
        hand = self.hands[seat]
        # A choice on trial draws from the far end, so that the others draw the same whatever it is.
        draw = self._stock.pop if kept is None else self._stock.popleft
        kept = tactics.keepers(hand) if kept is None else kept
        wanted = HAND_SIZE - len(kept) if kept else HAND_SIZE + 1
        drawn = [draw() for _ in range(min(wanted, len(self._stock)))]
        if len(drawn) < wanted:
            self._random.shuffle(self._thrown)
            self._stock.extend(self._thrown)
            self._thrown.clear()
            drawn += [draw() for _ in range(wanted - len(drawn))]
        held = hand_of((*kept, *drawn))
        self.hands[seat] = held = held if kept else tactics.keepers(held)
        self._thrown += [card for card in (*hand, *drawn) if card not in held]

    def play(self, leader: int, table: Hand = ()) -> Takers:
        """`table` is the cards of this trick so far, in order, which have left their hands."""
        hands, seats, takers = self.hands, sorted(self.hands), []
        size = len(seats)
        while table or hands[leader]:
            laid = len(table)
            start, led, best = seats.index(leader), 0, 0
            for place, seat in enumerate(seats[start:] + seats[:start], 1):
                if place <= laid:
                    card = table[place - 1]
                else:
                    hand = hands[seat]
                    if len(hand) == 1:
                        card = hand[0]
                    elif led:
                        card = tactics.answer(hand, led, best, place == size, self._must_beat)
                    else:
                        card = tactics.lead(hand)
                    hands[seat] = without(hand, card)
                led = led or card
                if not best or beats(card, best):
                    best, leader = card, seat
            takers.append(leader)
            table = ()
        return takers
