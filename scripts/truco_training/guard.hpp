// A rough copy of Checks.runs_too_soon, so that a best responder meets the hard that people do.
#pragma once
#include <vector>

#include "odds.hpp"
#include "open_cards.hpp"

class Guard {
public:
    Guard(const Hand& hand, Random& random) : hand(hand), known(hand), random(random) {}

    bool forbids_running() {
        bool on_counts = hand.question.topic >= ENVIDO;
        if (!on_counts && !hand.round && hand.seats > 2) return false;
        float price = break_even(hand), enough = price * RESPECT / (price * RESPECT + 1 - price);
        int lost = 0, speakers = hand.flors ? hand.flors : ~hand.out;
        for (int dealt = 0; dealt < DEALS && lost < (1 - enough) * DEALS; dealt++) {
            Hand guess = guessed();
            int winner = on_counts ? guess.best_count(speakers) : OpenCards(guess).winner();
            lost += winner != known.team;
        }
        return lost < (1 - enough) * DEALS;
    }

private:
    static constexpr int DEALS = 80, RESPECT = 16, TRIES_FOR_A_HAND = 150;
    const Hand& hand;
    Knowledge known;
    Random& random;

    Hand guessed() {
        Hand guess = hand;
        uint64_t left = known.unseen;
        for (int seat = 0; seat < hand.seats; seat++) {
            if (seat == known.seat || hand.is_out(seat)) continue;
            std::vector<Small> pool;
            bool signalled = seat % 2 == known.team && hand.signal[seat] != NONE;
            for (uint64_t cards = left; cards; cards &= cards - 1)
                if (int card = __builtin_ctzll(cards);
                    !signalled || hand.level[card] <= hand.level[hand.signal[seat]])
                    pool.push_back(card);
            for (int tries = TRIES_FOR_A_HAND; tries-- && !draw(guess, seat, pool);) continue;
            for (int at = 0; at < hand.held[seat]; at++) left &= ~(1ull << guess.cards[seat][at]);
        }
        return guess;
    }

    // Whether the cards drawn fit the seat's flor and count.
    bool draw(Hand& guess, int seat, std::vector<Small>& pool) {
        Small* cards = guess.cards[seat];
        int held = hand.held[seat], filled = 0;
        for (int at = 0; at < known.shown_count; at++)
            if (known.shown[at].holder == seat) cards[filled++] = known.shown[at].card;
        for (size_t at = 0; filled < held && at < pool.size(); at++) {
            std::swap(pool[at], pool[at + random() % (pool.size() - at)]);
            cards[filled++] = pool[at];
        }
        for (int at = 1; at < held; at++)
            for (int to = at; to && hand.level[cards[to]] < hand.level[cards[to - 1]]; to--)
                std::swap(cards[to], cards[to - 1]);
        if (!hand.has_envido()) return true;
        for (int at = 0; at < 3; at++)
            guess.dealt[seat][at] = at < held ? cards[at] : hand.plays[seat][at - held].card;
        guess.counts[seat] = hand.count_of(guess.dealt[seat]);
        return hand.is_flor(guess.dealt[seat]) == bool(hand.flors >> seat & 1) &&
               (hand.said[seat] < 0 || hand.said[seat] == guess.counts[seat]);
    }
};
