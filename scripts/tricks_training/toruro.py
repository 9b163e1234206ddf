"""Staying in whole matches of Toruro, which toruro.cpp plays."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from engine.players.tricks._trained.network import PASSING
from engine.players.tricks._trained.toruro import STAYING
from engine.players.tricks._trained.toruro_inputs import EDGES
from scripts.tricks_training.compiled import Build, addresses
from scripts.tricks_training.learner import Learner, Lessons
from scripts.tricks_training.sheets import Array, gaps_of
from scripts.tricks_training.trying import Style, Trying

BUILD = Build("toruro.cpp", alone=32, summary=64, together=16)
_RANKS = 1  # no output belongs to a suit
_SUIT_INPUTS, _MOST_SEATS = 22, 10
_GAPS = gaps_of([(0, edges) for edges in EDGES])
_COMMON_INPUTS = len(_GAPS[0])
_LESSONS_A_MATCH = 12


class Aims(NamedTuple):
    """What a match with a deal limit is played for besides its chips, in chips."""

    first_place: float = 0
    habit_first: float = 0  # lost if a seat that always stays comes first


class Results(NamedTuple):
    """By match and seat."""

    chips: Array
    first: Array
    deals: Array


class ToruroArena(NamedTuple):
    seats: int
    aims: Aims = Aims()
    limited: float = 0.75  # the share of the matches that have a deal limit
    varied: float = 0.3  # and of those that have other table rules

    def learner(self, seed: int) -> Learner:
        learner = Learner(_RANKS, seed, knows_trumps=True, build=BUILD)
        learner.start(_SUIT_INPUTS, _COMMON_INPUTS)
        return learner

    def lessons(self, styles: Array, learners: Mapping[Style, Learner], trying: Trying) -> Lessons:
        return self.play(self.tables(styles, trying.random), learners, trying.warmth)[1]

    def tables(self, styles: Array, random: np.random.Generator) -> Array:
        """A row for each, as `Table` in toruro_match.h."""
        count = len(styles)
        varied = random.random(count) < self.varied
        limit = np.where(varied, random.integers(1, 4 * self.seats, count), 3 * self.seats)
        limit *= random.random(count) < self.limited
        all_play = random.random(count) < 0.3, varied & (random.random(count) < 0.2)
        slack = np.select(
            [styles == Style.EASY, styles == Style.ALWAYS, styles == Style.NEVER],
            [random.integers(-4, 8, styles.shape), 99, -99],
        )
        by_seat = (
            np.pad(each, ((0, 0), (0, _MOST_SEATS - self.seats))) for each in (styles, slack)
        )
        seeds, seats = random.integers(1 << 31, size=count), np.full(count, self.seats)
        return np.column_stack([seeds, seats, limit, *all_play, *by_seat]).astype(np.int32, "C")

    def play(
        self, tables: Array, learners: Mapping[Style, Learner], warmth: float = 0
    ) -> tuple[Results, Lessons]:
        room = _LESSONS_A_MATCH * len(tables) if warmth else 0
        layouts = {style: learner.layout() for style, learner in learners.items()}
        networks = np.zeros(len(Style), np.uintp)
        networks[list(layouts)] = addresses(layers for layers, _ in layouts.values())
        suits, common = (np.empty((room, n), np.uint8) for n in (4 * _SUIT_INPUTS, _COMMON_INPUTS))
        took, gain = np.empty(room, bool), np.empty(room, np.float32)
        aims, shape = np.array([warmth, *self.aims], np.float32), layouts[Style.LEARNER][1]
        course = addresses([networks, shape, *_GAPS, aims, suits, common, took, gain])
        results = np.empty((len(tables), self.seats, len(Results._fields)), np.int32)
        count = BUILD.call("play", course, len(tables), tables, room, results)
        made, tried = (np.full(count, 4 * _RANKS + word, np.int32) for word in (PASSING, STAYING))
        lessons = Lessons(suits[:count], common[:count], made, tried, gain[:count], took[:count])
        return Results(*results.transpose(2, 0, 1)), lessons
