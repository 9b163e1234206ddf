// How each seat and each team has played in the match's earlier hands. It mirrors _memory.py and
// _reading.py in engine/players/truco.
#pragma once
#include "reader.hpp"

struct Rate {
    int times = 0, chances = 0;
    void note(bool could, bool did) { chances += could, times += could && did; }
    // As if it had already had `weight` chances, and taken the `usual` share of them.
    float share(float usual, float weight) const {
        return (times + usual * weight) / (chances + weight);
    }
};

struct Habits {
    Rate calls, early_calls, runs, raises, bids, faltas, refusals, reals;
};

class Memory {
public:
    int first = 0;  // the hand's lead seat at the whole table, where a duel's have other numbers
    std::vector<Tells> tells[2];  // by team, for each hand that counts
    Reading readings[2] = {};

    void record(const Hand& hand, const Reader& reader) {
        if (hand.duel || hand.iron || hand.eleven != NONE) return;
        for (int seat = 0; seat < hand.seats; seat++) note(seats[seat], hand, 1 << seat);
        for (int team : {0, 1}) {
            note(teams[team], hand, hand.team_seats(team));
            readings[team] = reader.after(readings[team], tells[team].emplace_back(hand, team));
        }
    }

    const Habits& of_rivals(const Hand& hand) const { return teams[1 - hand.waiting() % 2]; }

    // The seat that has called, or else the one that would answer.
    const Habits& of_rival(const Hand& hand) const {
        int seat = hand.question.caller;
        if (seat == NONE) seat = hand.next_opponent(hand.waiting());
        return seats[hand.duel ? (first + 3 * (seat != hand.lead)) % MOST_SEATS : seat];
    }

private:
    Habits seats[MOST_SEATS], teams[2];

    static void note(Habits& habits, const Hand& hand, int who) {
        int early = 0, bets = 0, counts = 0;
        for (int seat = 0; seat < hand.seats; seat++)
            if (who >> seat & 1) {
                early |= hand.bets[seat][0], counts |= hand.count_bets[seat];
                for (int bet : hand.bets[seat]) bets |= bet;
            }
        auto counted = [&](int action) { return counts >> (action - ACCEPT) & 1; };
        bool ran = hand.runner != NONE && who >> hand.runner & 1;
        bool raised = bets >> RAISED_BACK & 1, asked = ran || raised || bets >> ACCEPTED & 1;
        habits.calls.note(true, raised || bets >> CALLED & 1);
        habits.early_calls.note(true, early >> CALLED & 1);
        habits.runs.note(asked, ran), habits.raises.note(asked, raised);
        if (hand.flors) return;
        habits.bids.note(true, counted(BID) || counted(REAL) || counted(FALTA));
        habits.faltas.note(true, counted(FALTA)), habits.reals.note(true, counted(REAL));
        habits.refusals.note(counted(ACCEPT) || counted(DECLINE), counted(DECLINE));
    }
};
