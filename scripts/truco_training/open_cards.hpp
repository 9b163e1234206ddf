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
        // One more round is enough for the team that took the first, and for either after a tie.
        int best[] = {best_left(0), best_left(1)};
        if (tied ? best[0] != best[1] : best[results[0]] >= best[1 - results[0]])
            return tied ? best[1] > best[0] : results[0];
        return search({}, tied && hand.has_envido() ? hand.lead : table.leader, 1);
    }

    int best_left(int team) const {
        int best = NO_CARD;
        for (int seat = team; seat < hand.seats; seat += 2)
            if (!hand.is_out(seat))
                best = std::max<int>(best, hand.level[hand.cards[seat][left[seat] > 3 ? 2 : 1]]);
        return best;
    }

    Table last_cards() const {
        Table table;
        for (int seat = 0; seat < hand.seats; seat++)
            if (!hand.is_out(seat))
                table.lay(seat, hand.level[hand.cards[seat][__builtin_ctz(left[seat])]]);
        return table;
    }
};
