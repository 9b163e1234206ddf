// Fixed players to train against. Each match draws new habits, so that none can be learnt by heart.
#pragma once
#include <string>

#include "counter.hpp"

// FORMER is the released four-seat network, and FROZEN any later one. The EXPLOITER learns too, but
// only how to beat the LEARNER.
enum Kind { LEARNER, FORMER, FROZEN, COUNTER, BEGINNER, ERRATIC, EXPLOITER, KINDS };
// Those of benchmarks/_truco_habits.py, and TIMID. The league meets only some.
enum Habit {
    ALWAYS_RAISES,
    CALLS_WHEN_AHEAD,
    NEVER_RUNS,
    NEVER_CALLS,
    LEADS_STRONGEST,
    CALLS_AT_ONCE,
    TOP_CARD_ONLY,
    CALLS_WHEN_BEHIND,
    CALLS_IN_LAST_ROUND,
    RAISES_BACK,
    RUNS_WITHOUT_A_TOP,
    PLAYS_EVERY_ELEVEN,
    TIMID,
    ALWAYS_ENVIDO,
    ALWAYS_FALTA,
    ALWAYS_REAL,
    TAKES_EVERY_ENVIDO,
    RAISES_EVERY_ENVIDO,
    FALTA_WHEN_BEHIND
};
// clang-format off
constexpr const char* HABIT_NAMES[] = {
    "always-raise", "call-when-ahead", "never-run", "never-call", "lead-strongest", "call-at-once",
    "top-card-only", "call-when-behind", "call-in-last-round", "always-raise-back",
    "run-without-top-card", "play-every-eleven", "timid", "always-envido", "always-falta-envido",
    "always-real-envido", "take-every-envido", "raise-every-envido", "falta-when-behind"};
// clang-format on
static_assert(std::size(HABIT_NAMES) == FALTA_WHEN_BEHIND + 1);

inline int habit_named(const std::string& name) {
    auto found = std::find(std::begin(HABIT_NAMES), std::end(HABIT_NAMES), name);
    return found == std::end(HABIT_NAMES) ? NONE : found - HABIT_NAMES;
}

inline int any_of(int actions, Random& random) {
    for (int skip = random() % __builtin_popcount(actions); skip--;) actions &= actions - 1;
    return __builtin_ctz(actions);
}

// A COUNTER bets on the odds and the score, a BEGINNER on its best card, an ERRATIC on nothing.
class Sparring {
public:
    Kind kind;
    Temper temper;
    int habit = NONE;  // one thing that it does whatever its cards

    explicit Sparring(Kind kind) : kind(kind) {}

    bool learns() const { return kind == LEARNER || kind == EXPLOITER; }
    bool is_network() const { return kind < COUNTER || kind == EXPLOITER; }

    Look look() const {
        constexpr Look BY_KIND[KINDS] = {MIXES, RELEASED, MIXES, BY_THUMB, NAIVE, AIMLESS, MIXES};
        return BY_KIND[kind];
    }

    void vary(Random& random) {
        if (is_network()) return;
        temper.vary(random);
        level_to_call = 9 + random() % 3, level_to_accept = 7 + random() % 4;
        level_to_raise = 10 + random() % 4;
        confers = kind != ERRATIC && random() % 2;
        leads_high = random() % 2, impatient = random() % 4 == 0;
    }

    int choose(const Hand& hand, const Memory& memory, Random& random) const {
        if (kind == ERRATIC) return erratic(hand, random);
        Counter counter(temper, hand, memory);
        if (kind == COUNTER || hand.question.topic >= ENVIDO)
            return by_habit(hand, counter.choose(random));
        int bid = counter.opening(random);
        return bid == NONE ? beginner(hand, random) : bid;
    }

    // Whether it calls out of turn, as it would on its turn.
    bool interrupts(const Hand& hand, int seat, const Memory& memory, Random& random) const {
        if (!impatient || !hand.may_interrupt(seat)) return false;
        Hand own_turn = hand;
        own_turn.turn = seat;
        return choose(own_turn, memory, random) == RAISE;
    }

    // Where several may answer, a team that confers lets its best hand speak.
    int answerer(const Hand& hand) const {
        int best = hand.question.asked;
        if (hand.any_answers && hand.question.topic != FLOR && hand.question.caller != NONE)
            best = hand.next_opponent(hand.question.caller);
        auto worth = [&](int seat) -> int {
            if (hand.question.topic == ENVIDO) return hand.counts[seat];
            return hand.held[seat] ? hand.level[hand.cards[seat][hand.held[seat] - 1]] : NONE;
        };
        for (int seat = 0; confers && seat < hand.seats; seat++)
            if (hand.may_answer() >> seat & 1 && worth(seat) > worth(best)) best = seat;
        return best;
    }

private:
    int level_to_call = 0, level_to_accept = 0, level_to_raise = 0;
    bool leads_high = false, impatient = false, confers = false;

    std::pair<float, int> odds(const Hand& hand) const {
        return Odds(hand, Knowledge(hand), temper.fears).best();
    }

    static bool holds_a_top(const Hand& hand) {
        int seat = hand.waiting();
        return hand.held[seat] && hand.level[hand.cards[seat][hand.held[seat] - 1]] >= FIRST_TOP;
    }

    int by_habit(const Hand& hand, int usual) const {
        int topic = hand.question.topic, legal = hand.legal();
        bool may_raise = legal >> RAISE & 1, may_open = topic < ENVIDO && legal >> BID & 1;
        bool may_call = may_raise && !topic && hand.raiser == NONE && usual < BID;
        int team = hand.waiting() % 2, first = hand.round ? hand.results[0] : NONE;
        switch (habit) {
            case ALWAYS_RAISES:
                return may_raise ? RAISE : topic == TRUCO ? ACCEPT : usual;
            case CALLS_WHEN_AHEAD:
                return may_call && first == team ? RAISE : usual;
            case CALLS_WHEN_BEHIND:
                return may_call && first == 1 - team ? RAISE : usual;
            case CALLS_IN_LAST_ROUND:
                return may_call && hand.round == 2 ? RAISE : usual;
            case RAISES_BACK:
                return may_raise && topic == TRUCO && usual < BID ? RAISE : usual;
            case RUNS_WITHOUT_A_TOP:
                return topic == TRUCO && usual < BID && !holds_a_top(hand) ? DECLINE : usual;
            case PLAYS_EVERY_ELEVEN:
                return topic == ELEVEN ? ACCEPT : usual;
            case NEVER_RUNS:
                return topic == TRUCO && usual == DECLINE ? ACCEPT : usual;
            case CALLS_AT_ONCE:
                return may_call ? RAISE : usual;
            case TIMID:
                return topic == TRUCO && usual == ACCEPT && odds(hand).first < 0.6f ? DECLINE
                                                                                    : usual;
            case TOP_CARD_ONLY:
                if (may_raise && holds_a_top(hand)) return RAISE;
                [[fallthrough]];
            case NEVER_CALLS:
                if (usual != RAISE) return usual;
                return topic ? ACCEPT : odds(hand).second;
            case LEADS_STRONGEST:
                return usual <= DOWN && !hand.table.played ? STRONGEST : usual;
            case ALWAYS_ENVIDO:
                return may_open ? BID : usual;
            case ALWAYS_FALTA:
                return may_open ? FALTA : usual;
            case FALTA_WHEN_BEHIND:
                return may_open && hand.score[team] < hand.score[1 - team] ? FALTA : usual;
            case ALWAYS_REAL:
                return may_open ? REAL : usual;
            case TAKES_EVERY_ENVIDO:
                return topic == ENVIDO && usual == DECLINE ? ACCEPT : usual;
            case RAISES_EVERY_ENVIDO:
                return topic == ENVIDO && legal >> REAL & 1 ? REAL : usual;
        }
        return usual;
    }

    // Every card can go face down, so that action weighs as much as the cards do.
    static int erratic(const Hand& hand, Random& random) {
        for (;;) {
            int action = any_of(hand.legal(), random);
            if (action == DOWN || !(hand.legal() >> DOWN & 1) ||
                random() % hand.held[hand.turn] == 0)
                return action;
        }
    }

    int beginner(const Hand& hand, Random& random) const {
        int legal = hand.legal(), seat = hand.waiting(), team = seat % 2;
        int best = hand.table.best[team];
        if (hand.held[seat])
            best = std::max<int>(best, hand.level[hand.cards[seat][hand.held[seat] - 1]]);
        if (hand.style == URUGUAYO && best > 8)
            best = std::max(best - 4, 9);  // piezas are its tops
        bool may_raise = legal >> RAISE & 1;
        if (may_raise &&
            best >= (hand.step || hand.question.topic ? level_to_raise : level_to_call) &&
            (hand.question.topic || hand.round || leads_high))
            return RAISE;
        if (hand.question.topic)
            return best >= level_to_accept || !(sensible_actions(hand) >> DECLINE & 1) ? ACCEPT
                                                                                       : DECLINE;
        if (may_raise && !hand.step && uniform(random) < temper.bluff / 2) return RAISE;
        if (!hand.table.played && leads_high) return STRONGEST;
        if (hand.table.best[team] <= hand.table.best[1 - team])
            for (int action : {WEAKEST, MIDDLE, STRONGEST})
                if (legal >> action & 1 &&
                    hand.level[hand.cards[seat][hand.place_of(seat, action)]] > hand.table.top())
                    return action;
        return __builtin_ctz(legal);
    }
};
