// A player who bets on the odds and the score. With the usual temper it is medium.py's rules of
// thumb, which a test holds it to.
#pragma once
#include "memory.hpp"
#include "odds.hpp"

struct Temper {
    float call_from[3] = {0.82f, 0.74f, 0.68f}, raise_from = 0.8f, curiosity = 0.28f;
    float bluff_under = 0.3f, bluff = 0.13f, count_bluff = 0.07f;
    Odds::Fears fears = {0.3f, 0.6f, 0.3f};
    float count_from = 0.72f, last_word_from = 0.6f, real_from = 0.92f, falta_from = 0.98f;
    float raise_a_count_from = 0.68f, suspicion = 0.55f, fading = 0.75f;
    float usual_calls = 0.45f, doubt = 0.6f, usual_bids = 0.5f, usual_faltas = 0.05f;
    float usual_runs = 0.55f, greed = 3;

    void vary(Random& random) {
        float boldness = uniform(random, -0.14f, 0.08f), keenness = uniform(random, -0.12f, 0.08f);
        for (float& from : call_from) from += boldness + uniform(random, -0.04f, 0.04f);
        raise_from += uniform(random, -0.08f, 0.1f), curiosity = uniform(random, -0.2f, 0.4f);
        bluff = std::max(0.f, uniform(random, -0.05f, 0.25f)), count_bluff = 0.6f * bluff;
        fears = {uniform(random, 0, 1), uniform(random, 0, 0.9f), uniform(random, 0.25f, 0.65f)};
        count_from += keenness, last_word_from += keenness;
        suspicion = uniform(random, 0.1f, 0.65f), fading = uniform(random, 0.5f, 0.8f);
        if (random() % 2) greed = doubt = 0;
    }
};

class Counter {
public:
    Counter(const Temper& temper, const Hand& hand, const Memory& memory)
        : temper(temper), hand(hand), rivals(memory.of_rivals(hand)) {}

    // The envido that it would open with, or NONE.
    int opening(Random& random) const {
        if (!(legal >> BID & 1) || question.topic >= ENVIDO) return NONE;
        float share = count_share(hand, seat);
        float enough = yet_to_speak() ? temper.count_from : temper.last_word_from;
        if (share < enough && uniform(random) >= temper.count_bluff) return NONE;
        if (hand.leader_lacks() == 1) return FALTA;
        return share >= temper.real_from && hand.need(team) > 2 ? REAL : BID;
    }

    int choose(Random& random) const {
        if (question.topic >= ENVIDO) return answer_count();
        if (int bid = opening(random); bid != NONE) return bid;
        Knowledge known(hand);
        auto [chance, card] = Odds(hand, known, temper.fears).best();
        int worth = question.topic ? question.if_accepted : hand.stake();
        bool may_raise = legal >> RAISE & 1 && worth < hand.need(team);
        float calling = may_raise && hand.caller_loses_ties() && hand.table.played
                            ? Odds(hand, known, temper.fears, true).best().first
                            : chance;
        bool nothing_to_lose = worth >= hand.need(1 - team);
        if (question.topic) {
            if (runs(chance)) return DECLINE;
            return may_raise && (calling >= temper.raise_from || nothing_to_lose) ? RAISE : ACCEPT;
        }
        float timid = std::max(rivals.runs.share(0.5f, HANDS_TO_CONVINCE) - temper.usual_runs, 0.f);
        bool bluffs = hand.round && hand.raiser == NONE && calling < temper.bluff_under &&
                      uniform(random) < temper.bluff + temper.greed * timid;
        bool bold = calling >= temper.call_from[hand.round];
        return may_raise && (bold || bluffs || nothing_to_lose) ? RAISE : card;
    }

private:
    static constexpr float ELEVEN_MARGIN = 0.03f, HANDS_TO_CONVINCE = 2;
    const Temper& temper;
    const Hand& hand;
    const Habits& rivals;
    const Question& question = hand.question;
    int seat = hand.waiting(), team = seat % 2, legal = hand.legal();

    int yet_to_speak() const { return hand.still_to_play(team) & ~(1 << seat); }

    // The share of their calls that are beyond what good cards would explain.
    static float excess(Rate rate, float usual) {
        return std::max(1 - usual / rate.share(usual, HANDS_TO_CONVINCE), 0.f);
    }

    bool runs(float chance) const {
        if (question.topic == ELEVEN) return chance < break_even(hand) + ELEVEN_MARGIN;
        float hope = temper.curiosity + temper.doubt * excess(rivals.calls, temper.usual_calls);
        return chance + hope * std::sqrt(chance) * (1 - chance) < break_even(hand);
    }

    int answer_count() const {
        bool flor = question.topic == FLOR;
        int speakers = (flor ? hand.flors : hand.everyone()) & ~hand.out;
        int partners = __builtin_popcount(speakers & yet_to_speak());
        int others = __builtin_popcount(speakers & hand.team_seats(1 - team));
        int size = flor ? question.last == FALTA : question.last - BID;
        float share = count_share(hand, seat);
        float fading = std::pow(temper.fading, question.calls - 1 + size);
        float promised = 1 - (flor ? 1 : 1 - temper.count_from) * fading;
        float bluffs = temper.suspicion * fading;
        if (!flor && question.calls == 1)
            bluffs +=
                (1 - bluffs) * (question.last == FALTA ? excess(rivals.faltas, temper.usual_faltas)
                                                       : excess(rivals.bids, temper.usual_bids));
        float chance = count_chance(share, partners, others, promised, bluffs);
        if (legal >> DECLINE & 1 && chance < break_even(hand)) return DECLINE;
        if (question.if_accepted >= hand.need(team)) return ACCEPT;
        if (!flor && share >= temper.falta_from && legal >> FALTA & 1 &&
            hand.leader_lacks() > question.if_accepted)
            return FALTA;
        return chance > temper.raise_a_count_from && legal >> REAL & 1 ? REAL : ACCEPT;
    }
};
