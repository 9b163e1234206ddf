// What a team's public play in a finished hand gives away about the kind of player that it is.
// It mirrors _tells.py in engine/players/truco.
#pragma once
#include "rules.hpp"

class Tells {
public:
    static constexpr int MOST = 80, EACH_SIZE = 4128, ALL = 2 * EACH_SIZE;
    int16_t found[MOST];
    int count = 0;

    Tells(const Hand& hand, int team) : from(hand.seats > 2 ? EACH_SIZE : 0) {
        bool staked = false;
        for (int round = 0; round < 3; round++) {
            int first = hand.results[0] == TIE ? 2 : hand.results[0] != team;
            int stage = round ? 3 * round - 2 + first : 0, bets = 0, best = UNSEEN;
            bool there = false;
            for (int seat = team; seat < hand.seats; seat += 2) {
                int own = hand.bets[seat][round] | (hand.runner == seat && hand.round == round)
                                                       << 3;
                for (int later = round; later < 3; later++)
                    best = std::min(best, grade(hand, hand.plays[seat][later]));
                if (!own && hand.plays[seat][round].card == NONE) continue;
                there = true, bets |= own;
                of_seat(hand, seat, round, stage, own * 2 + staked);
            }
            if (there) add(HONESTY, ((stage * 8 + bets % 8) * GRADES + best) * 2 + staked);
            for (int seat = 0; seat < hand.seats; seat++) staked |= hand.bets[seat][round];
        }
        if (!hand.has_envido() || hand.flors) return;
        for (int seat = team; seat < hand.seats; seat += 2) {
            int said = hand.said[seat], bets = hand.count_bets[seat];
            add(BIDDING, (seat - hand.lead + hand.seats) % hand.seats * 32 + bets);
            if (said != NONE)
                add(COUNT, bets * 9 + (said < 0 ? 0 : 1 + std::clamp(said - 18, 0, 15) / 2));
        }
    }

private:
    static constexpr int HIDDEN = 7, UNSEEN = 8, GRADES = 9, UNPLAYED = 5;
    // Where each kind of tell begins.
    static constexpr int CARD = 0, BET = 756, ORDER = BET + 1344, KEPT = ORDER + 120;
    static constexpr int HONESTY = KEPT + 420, BIDDING = HONESTY + 1008, COUNT = BIDDING + 192;
    static_assert(COUNT + 288 == EACH_SIZE);
    int from;

    void add(int kind, int value) { found[count++] = from + kind + value; }

    // By how many cards of the pack beat it: 0 for the very best.
    static int grade(const Hand& hand, Hand::Play play) {
        if (play.level < 0) return play.card == NONE ? UNSEEN : HIDDEN;
        int better = 0, grade = 0;
        for (int card = 0; card < CARDS; card++)
            better += (hand.in_pack >> card & 1) & (hand.level[card] > play.level);
        for (int step : {2, 4, 8, 12, 18, 26}) grade += better >= step;
        return grade;
    }

    void of_seat(const Hand& hand, int seat, int round, int stage, int bets) {
        Hand::Play play = hand.plays[seat][round];
        int standing = play.card == NONE ? UNPLAYED : play.standing, own = grade(hand, play);
        add(CARD, ((stage * 6 + standing) * 2 + play.last) * GRADES + own);
        add(BET, (stage * 6 + standing) * 32 + bets);
        if (play.level < 0) return;
        for (int later = round + 1; later < 3; later++) {
            Hand::Play kept = hand.plays[seat][later];
            if (kept.level < 0) continue;
            int order = (kept.level >= play.level) + (kept.level > play.level);
            int spot = (round * 5 + standing) * 2 + play.last;
            add(ORDER, (spot * 3 + order) * 2 + (kept.level > play.to_beat));
            add(KEPT, (spot * 3 + order) * HIDDEN + grade(hand, kept));
        }
    }
};
