// How often the learner meets each rival, at each size of table.
//
// Every match against a fixed rival bends the strategy towards that rival's faults, and so opens it
// to a best responder. Each is therefore met only as often as it takes to reach the aim against it.
// The other matches go to the exploiter, which punishes the bending, and to self-play.
#pragma once
#include <cstdio>

#include "sparring.hpp"

struct Fixture {
    const char* name;
    Kind kind;
    int habit;
    // Matches, for each one against the exploiter. The least keeps it adjusting to a habit.
    float least, most;
    // The share of the matches to win, by style: at four seats, and at two or six.
    float aims[2][STYLES];
};

// clang-format off
constexpr Fixture FIXTURES[] = {
    {"exploiter", EXPLOITER, NONE, 1, 1, {}},
    {"itself", LEARNER, NONE, 0.2f, 0.2f, {}},
    {"released", FORMER, NONE, 0.05f, 2.5f, {{0.56f, 0.565f, 0.565f}}},
    {"medium", COUNTER, NONE, 0.08f, 0.7f,
     {{0.77f, 0.76f, 0.77f, 0.77f}, {0.68f, 0.65f, 0.68f, 0.67f}}},
    {"always-raise", COUNTER, ALWAYS_RAISES, 0.15f, 0.3f, {{0.8f, 0.8f, 0.8f, 0.8f}}},
    {"call-when-ahead", COUNTER, CALLS_WHEN_AHEAD, 0.03f, 0.25f, {{0.74f, 0.73f, 0.74f, 0.74f}}},
    {"never-run", COUNTER, NEVER_RUNS, 0.06f, 0.25f, {{0.74f, 0.73f, 0.74f, 0.74f}}},
    {"never-call", COUNTER, NEVER_CALLS, 0.03f, 0.5f, {{0.74f, 0.73f, 0.74f, 0.74f}}},
    {"lead-strongest", COUNTER, LEADS_STRONGEST, 0.01f, 0.4f, {{0.74f, 0.73f, 0.74f, 0.74f}}},
    {"always-envido", COUNTER, ALWAYS_ENVIDO, 0.01f, 0.3f, {{0, 0, 0.75f, 0.75f}}},
    {"always-falta", COUNTER, ALWAYS_FALTA, 0.01f, 0.3f, {{0, 0, 0.76f, 0.76f}}},
    {"beginner", BEGINNER, NONE, 0.03f, 0.03f, {}},
    {"random", ERRATIC, NONE, 0.03f, 1,
     {{0.97f, 0.95f, 0.945f, 0.945f}, {0.94f, 0.94f, 0.94f, 0.94f}}},
};
// clang-format on

class League {
public:
    static constexpr int SIZE = std::size(FIXTURES);

    League(int style, int seats) : style(style), seats(seats) {
        for (int at = 0; at < SIZE; at++) {
            const Fixture& fixture = FIXTURES[at];
            bool absent = (fixture.kind == FORMER && !aim(at)) ||
                          (fixture.habit >= ALWAYS_ENVIDO && style < ARGENTINO);
            if (absent) continue;
            often[at] = aim(at) ? std::sqrt(fixture.least * fixture.most) : fixture.least;
        }
    }

    int draw(Random& random) const {
        return std::discrete_distribution<>(std::begin(often), std::end(often))(random);
    }

    // Only a match at the usual table, against the rival as it is measured, counts for the aim.
    void record(int at, bool won) {
        tally[at][won]++;
        if (!aim(at)) return;
        // A point counts for more, the nearer the aim is to winning every match.
        float short_by = (aim(at) - won) / (4 * aim(at) * (1 - aim(at)));
        often[at] =
            std::clamp(often[at] + STEERING * short_by, FIXTURES[at].least, FIXTURES[at].most);
    }

    void report() {
        std::fprintf(stderr, "style %d for %d:", style, seats);
        for (int at = 0; at < SIZE; at++) {
            auto& [lost, won] = tally[at];
            if (won + lost && FIXTURES[at].kind != LEARNER && (aim(at) || !at))
                std::fprintf(stderr, " %s %.1f (%.2f)", FIXTURES[at].name,
                             100. * won / (won + lost), often[at]);
            lost = won = 0;
        }
        std::fprintf(stderr, "\n");
    }

private:
    static constexpr float STEERING = 6e-4f;
    int style, seats;
    float often[SIZE] = {};
    long tally[SIZE][2] = {};  // matches lost and won since the report

    float aim(int at) const { return FIXTURES[at].aims[seats != 4][style]; }
};
