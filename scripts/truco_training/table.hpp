// A match between the learner, frozen networks and sparring players.
#pragma once
#include "guard.hpp"
#include "learner.hpp"

enum Signals { FRESH, ONCE, NEVER };

struct Seat {
    Sparring player{LEARNER};
    const Strategy* network = nullptr;  // of a frozen player
    Signals signals = FRESH;
    bool guarded = false;

    int network_choice(const Hand& hand, const Memory& memory, Random& random) const {
        int action = frozen_choice(*network, player.kind == FORMER, hand, memory, random);
        if (guarded && action == DECLINE && Guard(hand, random).forbids_running())
            return frozen_choice(*network, false, hand, memory, random, 1 << DECLINE);
        return action;
    }
};

struct Match {
    Variant variant;
    Score score = {};
    Seat seats[MOST_SEATS] = {};
    Memory memory = {};

    void seat_team(int team, const Seat& seat) {
        for (int at = team; at < MOST_SEATS; at += 2) seats[at] = seat;
    }

    // `each` is given every hand and the score before it, and must `play` it.
    template <typename Each>
    void play_out(Random& dealer, const Reader& reader, Each each) {
        bool duels = false;
        for (int lead = dealer() % variant.seats; std::max(score[0], score[1]) < variant.target;
             lead = (lead + 1) % variant.seats) {
            score = play_deal(Deal(variant, dealer), score, lead, duels,
                              [&](Hand& hand, Score start, int first) {
                                  memory.first = first;
                                  each(hand, start);
                                  memory.record(hand, reader);
                              });
            duels = !duels && variant.duels_at(score);
        }
    }

    void play(Hand& hand, Learner& learner, Random& random) const {
        for (bool first = true; !hand.over; first = false) {
            for (int at = 0; at < hand.seats; at++)
                if ((seats[at].signals == FRESH && hand.plays[at][1].level != FACE_DOWN) ||
                    (seats[at].signals == ONCE && first))
                    hand.show_signal(at);
            int caller = random() % hand.seats;
            if (seats[caller].player.interrupts(hand, caller, memory, random))
                hand.interrupt(caller);
            if (hand.question.topic)
                hand.question.asked = seats[hand.waiting()].player.answerer(hand);
            const Seat& seat = seats[hand.waiting()];
            const Sparring& player = seat.player;
            if (hand.iron && !hand.open_iron)
                hand.apply(any_of(hand.legal(), random));
            else if (player.learns())
                hand.apply(learner.decide(hand, memory, player.kind == EXPLOITER));
            else if (seat.network)
                hand.apply(seat.network_choice(hand, memory, random));
            else
                hand.apply(player.choose(hand, memory, random),
                           random() % std::max<int>(1, hand.held[hand.turn]));
        }
    }
};
