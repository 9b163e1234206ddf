// How often the learner meets each rival, at each size of table.
//
// Every match against a fixed rival bends the strategy towards that rival's faults, and so opens it
// to a best responder. Each is therefore met only as often as it takes to reach the aim against it.
// The other matches go to self-play and to the exploiter, which punishes the bending: as it learns,
// and settled, as an average of its late weights that plays without trials.
//
// A network for two seats alone meets itself in the exploiter's place. There an exploiter lags, and
// learning to beat it is one more bend.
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
    bool feigns = false;  // plays as medium for the first hands
};

// clang-format off
constexpr Fixture FIXTURES[] = {
    {"exploiter", EXPLOITER, NONE, 1, 1, {}},
    {"settled-exploiter", FROZEN, NONE, 0.6f, 0.6f, {}},
    {"turncoat", EXPLOITER, NONE, 0.12f, 0.12f, {}, true},
    {"itself", LEARNER, NONE, 0.1f, 0.1f, {}},
    {"released", FORMER, NONE, 0.05f, 2.5f, {{0.565f, 0.575f, 0.57f}}},
    {"medium", COUNTER, NONE, 0.08f, 0.7f,
     {{0.8f, 0.72f, 0.75f, 0.75f}, {0.68f, 0.64f, 0.68f, 0.67f}}},
    {"always-raise", COUNTER, ALWAYS_RAISES, 0.04f, 0.3f, {{0.8f, 0.8f, 0.8f, 0.8f}}},
    {"call-when-ahead", COUNTER, CALLS_WHEN_AHEAD, 0.03f, 0.25f,
     {{0.77f, 0.73f, 0.75f, 0.75f}, {0, 0.665f}}},
    {"never-run", COUNTER, NEVER_RUNS, 0.04f, 0.25f,
     {{0.77f, 0.73f, 0.75f, 0.75f}, {0, 0.665f}}},
    {"never-call", COUNTER, NEVER_CALLS, 0.03f, 0.5f,
     {{0.77f, 0.73f, 0.75f, 0.75f}, {0, 0.665f}}},
    {"lead-strongest", COUNTER, LEADS_STRONGEST, 0.01f, 0.6f,
     {{0.77f, 0.73f, 0.75f, 0.75f}, {0.71f, 0.66f, 0.71f, 0.7f}}},
    {"call-at-once", COUNTER, CALLS_AT_ONCE, 0.02f, 0.9f,
     {{0.77f, 0.73f, 0.75f, 0.75f}, {0, 0.665f}}},
    {"top-card-only", COUNTER, TOP_CARD_ONLY, 0.02f, 0.3f,
     {{0.77f, 0.73f, 0.75f, 0.75f}, {0, 0.665f}}},
    {"timid", COUNTER, TIMID, 0.08f, 0.08f, {}},
    {"always-envido", COUNTER, ALWAYS_ENVIDO, 0.01f, 0.3f, {{0, 0, 0.75f, 0.75f}}},
    {"always-falta-envido", COUNTER, ALWAYS_FALTA, 0.01f, 0.3f, {{0, 0, 0.79f, 0.79f}}},
    {"always-real-envido", COUNTER, ALWAYS_REAL, 0.03f, 0.3f, {{0, 0, 0.75f, 0.75f}}},
    {"take-every-envido", COUNTER, TAKES_EVERY_ENVIDO, 0.05f, 0.4f, {{0, 0, 0.75f, 0.75f}}},
    {"raise-every-envido", COUNTER, RAISES_EVERY_ENVIDO, 0.01f, 0.3f, {{0, 0, 0.75f, 0.75f}}},
    {"beginner", BEGINNER, NONE, 0.03f, 0.03f, {}},
    {"random", ERRATIC, NONE, 0.03f, 1,
     {{0.97f, 0.95f, 0.945f, 0.945f}, {0.94f, 0.94f, 0.94f, 0.94f}}},
};
// clang-format on

class League {
public:
    static constexpr int SIZE = std::size(FIXTURES);

    League(int style, int seats, bool exploited) : style(style), seats(seats) {
        for (int at = 0; at < SIZE; at++) {
            const Fixture& fixture = FIXTURES[at];
            bool absent = (fixture.kind == FORMER && !aim(at)) ||
                          (fixture.habit >= ALWAYS_ENVIDO && style < ARGENTINO);
            if (absent) continue;
            if (exploited)
                often[at] = aim(at) ? (fixture.least + fixture.most) / 2 : least(at);
            else if (fixture.kind != EXPLOITER && fixture.kind != FROZEN)
                often[at] = fixture.kind == LEARNER ? SELF_PLAY : least(at);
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
        often[at] = std::clamp(often[at] + STEERING * short_by, least(at), FIXTURES[at].most);
    }

    void report() {
        std::fprintf(stderr, "style %d for %d:", style, seats);
        for (int at = 0; at < SIZE; at++) {
            auto& [lost, won] = tally[at];
            if (won + lost && FIXTURES[at].kind != LEARNER)
                std::fprintf(stderr, " %s %.1f (%.2f)", FIXTURES[at].name,
                             100. * won / (won + lost), often[at]);
            lost = won = 0;
        }
        std::fprintf(stderr, "\n");
    }

private:
    static constexpr float STEERING = 9e-4f, SELF_PLAY = 2;
    int style, seats;
    float often[SIZE] = {};
    long tally[SIZE][2] = {};  // matches lost and won since the report

    float aim(int at) const { return FIXTURES[at].aims[seats != 4][style]; }

    // Between two, a best responder makes the most of any bending.
    float least(int at) const {
        return FIXTURES[at].least /
               (seats == 2 && !Sparring(FIXTURES[at].kind).is_network() ? 3 : 1);
    }
};
