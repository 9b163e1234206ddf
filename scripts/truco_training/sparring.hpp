// Fixed players to train against. Each match draws new habits, so that none can be learnt by heart.
#pragma once
#include "odds.hpp"

// FORMER is the four-seat network that training starts from.
enum Kind { LEARNER, FORMER, COUNTER, BEGINNER, ERRATIC, KINDS };
enum Habit { ALWAYS_ENVIDO, ALWAYS_FALTA, CALLS_WHEN_AHEAD, NEVER_RUNS, HABITS };

inline int any_of(int actions, Random& random) {
    for (int skip = random() % __builtin_popcount(actions); skip--;) actions &= actions - 1;
    return __builtin_ctz(actions);
}

// A COUNTER bets on the odds and the score, a BEGINNER on its best card, an ERRATIC on nothing.
class Sparring {
public:
    Kind kind;
    int habit;  // one thing that a COUNTER does whatever its cards, or NONE

    Sparring(Kind kind, Random& random) : kind(kind) {
        call_from = uniform(random, 0.56f, 0.82f), raise_from = uniform(random, 0.72f, 0.9f);
        patience = uniform(random, 0, 0.1f);
        fears = {uniform(random, 0, 1), uniform(random, 0, 0.9f), uniform(random, 0.25f, 0.65f)};
        caution = uniform(random, -0.06f, 0.1f),
        bluff = std::max(0.f, uniform(random, -0.05f, 0.22f));
        count_from = uniform(random, 0.58f, 0.8f), suspicion = uniform(random, 0.1f, 0.65f);
        habit = kind == COUNTER && random() % 4 == 0 ? random() % HABITS : NONE;
        bool always_raises = random() % 5 == 0;
        level_to_call = always_raises ? NO_CARD : 9 + random() % 3;
        level_to_accept = always_raises ? NO_CARD : 7 + random() % 4;
        level_to_raise = always_raises ? NO_CARD : 10 + random() % 4;
        confers = kind >= COUNTER && kind != ERRATIC && random() % 2;
        leads_high = random() % 2, impatient = kind >= COUNTER && random() % 3 == 0;
    }

    int choose(const Hand& hand, Random& random) const {
        int legal = hand.legal();
        if (kind == ERRATIC) return erratic(hand, random);
        if (hand.question.topic >= ENVIDO) return answer_count(hand, legal);
        if (legal >> BID & 1) {
            int seat = hand.waiting();
            bool speaks_last = !(hand.still_to_play(seat % 2) & ~(1 << seat));
            float share = count_share(hand, seat);
            if (habit == ALWAYS_ENVIDO || habit == ALWAYS_FALTA)
                return habit == ALWAYS_FALTA ? FALTA : BID;
            if (share + 0.12f * speaks_last >= count_from || uniform(random) < bluff * 0.6f) {
                if (hand.leader_lacks() == 1) return FALTA;
                return share >= count_from + 0.2f ? REAL : BID;
            }
        }
        return kind == COUNTER ? counter(hand, legal, random) : beginner(hand, legal, random);
    }

    // Whether it calls out of turn, as it would on its turn.
    bool interrupts(Hand hand, int seat, Random& random) const {
        if (!impatient || !hand.may_interrupt(seat)) return false;
        hand.turn = seat;
        return choose(hand, random) == RAISE;
    }

    // Where several may answer, a team that confers lets its best hand speak.
    int answerer(const Hand& hand, Random& random) const {
        int seats = hand.may_answer(), best = any_of(seats, random);
        auto worth = [&](int seat) -> int {
            if (hand.question.topic == ENVIDO) return hand.counts[seat];
            return hand.held[seat] ? hand.level[hand.cards[seat][hand.held[seat] - 1]] : NONE;
        };
        for (int seat = 0; confers && seat < hand.seats; seat++)
            if (seats >> seat & 1 && worth(seat) > worth(best)) best = seat;
        return best;
    }

private:
    float call_from, raise_from, patience, caution, bluff, count_from, suspicion;
    Odds::Fears fears;
    int level_to_call, level_to_accept, level_to_raise;
    bool leads_high, impatient, confers;

    // Every card can go face down, so that action weighs as much as the cards do.
    static int erratic(const Hand& hand, Random& random) {
        for (;;) {
            int action = any_of(hand.legal(), random);
            if (action == DOWN || !(hand.legal() >> DOWN & 1) ||
                random() % hand.held[hand.turn] == 0)
                return action;
        }
    }

    static float break_even(const Hand& hand) {
        int team = hand.waiting() % 2, we = hand.need(team), they = hand.need(1 - team);
        float won = rough_match_chance(hand.style, we - hand.question.if_accepted, they);
        float lost = rough_match_chance(hand.style, we, they - hand.question.if_accepted);
        return (rough_match_chance(hand.style, we, they - hand.question.if_declined) - lost) /
               (won - lost);
    }

    int answer_count(const Hand& hand, int legal) const {
        const Question& question = hand.question;
        int seat = hand.waiting(), team = seat % 2;
        bool flor = question.topic == FLOR;
        int speakers = flor ? hand.flors : ~hand.out;
        int partners = __builtin_popcount(speakers & hand.still_to_play(team) & ~(1 << seat));
        int rivals = __builtin_popcount(speakers & hand.team_seats(1 - team));
        int raises = question.calls - 1 + question.last - BID;
        float share = count_share(hand, seat), fading = std::pow(0.6f, raises);
        float promised = 1 - (flor ? 1 : 1 - count_from) * fading;
        float chance = count_chance(share, partners, rivals, promised, suspicion * fading);
        if (legal >> DECLINE & 1 && chance < (kind == COUNTER ? break_even(hand) : 0.17f))
            return DECLINE;
        if (question.if_accepted >= hand.need(team)) return ACCEPT;
        if (!flor && share > 0.97f && legal >> FALTA & 1) return FALTA;
        return chance > 0.68f && legal >> REAL & 1 ? REAL : ACCEPT;
    }

    int counter(const Hand& hand, int legal, Random& random) const {
        Knowledge known(hand);
        Odds odds(hand, known, fears);
        float chance = hand.table.has_played(known.seat) ? odds.playing(NONE) : -1;
        int card = NONE;
        for (int action : {WEAKEST, MIDDLE, STRONGEST}) {
            int place = hand.place_of(known.seat, action);
            if (place == NONE || hand.table.has_played(known.seat)) continue;
            if (float now = odds.playing(place); now > chance + 1e-5f) chance = now, card = action;
        }
        int worth = hand.question.topic ? hand.question.if_accepted : hand.stake();
        bool may_raise = legal >> RAISE & 1 && worth < hand.need(known.team);
        bool nothing_to_lose = worth >= hand.need(1 - known.team);
        if (hand.question.topic) {
            float needed = break_even(hand);
            if (habit != NEVER_RUNS && needed > 0 && chance < needed + caution) return DECLINE;
            return may_raise && (chance >= raise_from || nothing_to_lose) ? RAISE : ACCEPT;
        }
        bool bluffs = hand.round && hand.raiser == NONE && chance < 0.3f && uniform(random) < bluff;
        bool bold = chance >= call_from + patience * (1 - hand.round);
        bold |= habit == CALLS_WHEN_AHEAD && hand.round && hand.results[0] == known.team &&
                hand.raiser == NONE;
        return may_raise && (bold || bluffs || nothing_to_lose) ? RAISE : card;
    }

    int beginner(const Hand& hand, int legal, Random& random) const {
        int seat = hand.waiting(), team = seat % 2, best = hand.table.best[team];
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
        if (may_raise && !hand.step && uniform(random) < bluff / 2) return RAISE;
        if (!hand.table.played && leads_high) return STRONGEST;
        if (hand.table.best[team] <= hand.table.best[1 - team])
            for (int action : {WEAKEST, MIDDLE, STRONGEST})
                if (legal >> action & 1 &&
                    hand.level[hand.cards[seat][hand.place_of(seat, action)]] > hand.table.top())
                    return action;
        return __builtin_ctz(legal);
    }
};
