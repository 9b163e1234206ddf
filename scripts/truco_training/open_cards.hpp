// Who takes the hand if all the cards are seen, nobody bets again and nobody wastes a card.
#pragma once
#include "rules.hpp"

class OpenCards {
public:
    explicit OpenCards(const Hand& hand) : hand(hand) {
        std::copy_n(hand.results, 3, results);
        for (int seat = 0; seat < hand.seats; seat++) left[seat] = (1 << hand.held[seat]) - 1;
    }
    int winner() { return search(hand.table, hand.turn, hand.round); }

private:
    const Hand& hand;
    Small results[3];
    int left[MOST_SEATS];

    int search(Table table, int seat, int round) {
        int done = table.played | hand.out;
        if (done == hand.everyone()) return after_round(table, round);
        while (done >> seat & 1) seat = seat + 1 == hand.seats ? 0 : seat + 1;
        int ours = table.best[seat % 2], theirs = table.best[1 - seat % 2], tried = NO_CARD;
        bool last_word = !(hand.team_seats(1 - seat % 2) & ~done);
        for (int place = 0; place < 3; place++) {
            if (!(left[seat] >> place & 1)) continue;
            int level = hand.level[hand.cards[seat][place]];
            // After the weakest, only a card that would change the round is worth trying.
            if (tried != NO_CARD && (level <= std::max(ours, tried) || level < theirs ||
                                     (last_word && std::max(ours, tried) > theirs)))
                continue;
            tried = level;
            Table next = table;
            next.lay(seat, level);
            left[seat] ^= 1 << place;
            int winner = search(next, seat, round);
            left[seat] ^= 1 << place;
            if (winner == seat % 2) return winner;
        }
        return 1 - seat % 2;
    }

    int after_round(Table table, int round) {
        bool tied = (results[round] = table.result()) == TIE;
        if (tied && hand.caller_loses_ties() && round == hand.round &&
            hand.top_at_call == table.top())
            return 1 - hand.call_team;
        int winner = hand_winner(results, round + 1);
        if (winner != NONE) return winner;
        if (round == 2) return hand.lead % 2;
        if (round == 1) return after_round(last_cards(), 2);
        return search({}, tied && hand.has_envido() ? hand.lead : table.leader, 1);
    }

    Table last_cards() const {
        Table table;
        for (int seat = 0; seat < hand.seats; seat++)
            if (!hand.is_out(seat))
                table.lay(seat, hand.level[hand.cards[seat][__builtin_ctz(left[seat])]]);
        return table;
    }
};
