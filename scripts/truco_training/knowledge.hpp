// What the awaited seat knows, and the actions that it would consider.
// These mirror knowledge.py and actions.py in engine/players/truco.
#pragma once
#include "rules.hpp"

struct Knowledge {
    struct Shown {
        int card, holder;
    };
    int seat, team;
    Shown shown[6];  // the cards that partners are known to hold, strongest first
    int shown_count = 0, known_of[MOST_SEATS] = {};
    uint64_t unseen;
    int at_least[MOST_LEVELS + 1] = {};  // unseen cards, by level

    explicit Knowledge(const Hand& hand)
        : seat(hand.waiting()), team(seat % 2), unseen(hand.in_pack & ~hand.shown()) {
        for (int card : hand.dealt[seat]) see(card);
        see(hand.turn_up);
        for (int offset = 2; offset < hand.seats; offset += 2) {
            int partner = (seat + offset) % hand.seats, signal = hand.signal[partner];
            if (hand.eleven == team) {
                for (int card : hand.dealt[partner]) see(card);
                for (int place = hand.held[partner]; place--;)
                    show(hand, hand.cards[partner][place], partner);
            } else if (signal != NONE && is_unseen(signal) && hand.held[partner]) {
                show(hand, signal, partner);
            }
            see(signal);
        }
        for (uint64_t left = unseen; left; left &= left - 1)
            at_least[hand.level[__builtin_ctzll(left)]]++;
        for (int level = MOST_LEVELS; level--;) at_least[level] += at_least[level + 1];
    }
    bool is_unseen(int card) const { return unseen >> card & 1; }

private:
    void see(int card) {
        if (card != NONE) unseen &= ~(1ull << card);
    }
    void show(const Hand& hand, int card, int holder) {
        see(card), known_of[holder]++;
        if (hand.is_out(holder)) return;
        int at = shown_count++;
        for (; at && hand.level[shown[at - 1].card] < hand.level[card]; at--)
            shown[at] = shown[at - 1];
        shown[at] = {card, holder};
    }
};

// Whether the round would go the same way without the awaited seat's card at this place.
inline bool is_wasted(const Hand& hand, int place) {
    int seat = hand.waiting(), team = seat % 2, level = hand.level[hand.cards[seat][place]];
    int ours = hand.table.best[team], theirs = hand.table.best[1 - team];
    return (ours > theirs && !hand.still_to_play(1 - team)) || level <= ours || level < theirs;
}

// The legal actions, less those that a good player would not consider.
inline int sensible_actions(const Hand& hand) {
    int seat = hand.waiting(), team = seat % 2, actions = hand.legal() & ~(1 << DROP);
    const Question& question = hand.question;
    if (question.topic && question.if_declined >= hand.need(1 - team)) actions &= ~(1 << DECLINE);
    if ((question.topic == TRUCO ? question.if_accepted : hand.stake()) >= hand.need(team))
        actions &= ~(1 << RAISE);
    if (!question.topic && hand.table.best[1 - team] <= hand.level[hand.cards[seat][0]] &&
        hand.table.best[team] <= hand.level[hand.cards[seat][0]])
        actions &= ~(1 << DOWN);
    for (int action : {MIDDLE, STRONGEST})
        if (int place = hand.place_of(seat, action); place > 0 && is_wasted(hand, place))
            actions &= ~(1 << action);
    return actions;
}
