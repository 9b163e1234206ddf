// Rules of thumb for the sparring players.
#pragma once
#include <cmath>

#include "knowledge.hpp"

// A rough chance of winning the match, from the points that each side needs.
inline float rough_match_chance(int style, int we_need, int they_need) {
    if (we_need <= 0 || they_need <= 0) return we_need <= 0;
    float lead =
        0.8f * (they_need - we_need) / std::sqrt(float((we_need + they_need) * STAKES[style][1]));
    return 0.5f + lead / (2 * std::sqrt(1 + lead * lead));
}

// The chance at which accepting the open question is as good as declining it.
inline float break_even(const Hand& hand) {
    const Question& question = hand.question;
    int team = hand.waiting() % 2, we = hand.need(team), they = hand.need(1 - team);
    bool all = question.topic == ENVIDO && question.last == FALTA && hand.falta_wins_now();
    float won = rough_match_chance(hand.style, all ? 0 : we - question.if_accepted, they);
    float lost = rough_match_chance(hand.style, we, they - question.if_accepted);
    return (rough_match_chance(hand.style, we, they - question.if_declined) - lost) / (won - lost);
}

// The chance of taking the hand, by counting the unseen cards that beat ours.
class Odds {
public:
    // How many more cards the rivals are taken to hold: for each call that they have made, for
    // each round in which they have kept their best, and for each card that they can choose from.
    struct Fears {
        float call, kept, choice;
    };

    // With `calling`, as it would be after a call of ours.
    Odds(const Hand& hand, const Knowledge& known, Fears fears, bool calling = false)
        : hand(hand), known(known) {
        if (hand.caller_loses_ties())
            tie_loser = calling ? known.team : hand.call_team,
            losing_tie = calling ? hand.table.top() : hand.top_at_call;
        int calls = 0, rivals = 0, to_come = 0, later = 2 - hand.round;
        for (int seat = 1 - known.team; seat < hand.seats; seat += 2) {
            if (hand.is_out(seat)) continue;
            rivals++, to_come += !hand.table.has_played(seat);
            for (int bets : hand.bets[seat]) calls += __builtin_popcount(bets & ~(1 << ACCEPTED));
        }
        float wariness = 1 + fears.kept * std::sqrt(float(hand.round)) + fears.call * calls;
        threats_now = to_come * (1 + fears.choice * later) * wariness;
        threats_later = rivals * later * wariness;
        for (int offset = 2; offset < hand.seats; offset += 2)
            if (int seat = (known.seat + offset) % hand.seats; !hand.is_out(seat))
                guess_partner(seat, offset / 2);
        for (int at = 0; at < known.shown_count; at++)
            add_partner_card(known.shown[at].holder, hand.level[known.shown[at].card]);
    }

    // The best chance, and the card that gives it: NONE if ours is down already.
    std::pair<float, int> best() const {
        if (hand.table.has_played(known.seat)) return {playing(NONE), NONE};
        std::pair<float, int> found = {-1, NONE};
        for (int action : {WEAKEST, MIDDLE, STRONGEST})
            if (int place = hand.place_of(known.seat, action); place != NONE)
                if (float now = playing(place); now > found.first + 1e-6f) found = {now, action};
        return found;
    }

private:
    // With the card at this place played now, or with NONE if ours is down already.
    float playing(int place) const {
        int down = hand.table.best[known.team], kept[9], count = 0;
        for (int at = 0; at < hand.held[known.seat]; at++) {
            int level = hand.level[hand.cards[known.seat][at]];
            at == place ? down = std::max(down, level) : kept[count++] = level;
        }
        float best = 0;
        for (int choice = 0; choice < std::max(partner_count, 1); choice++) {
            if (playable ? !(playable >> choice & 1) : choice) continue;
            int all = count, top = down;
            for (int at = 0; at < partner_count; at++)
                if (playable && at == choice)
                    top = std::max(top, partner[at]);
                else
                    kept[all++] = partner[at];
            int first = FACE_DOWN, second = FACE_DOWN;
            for (int at = 0; at < all; at++)
                second = std::max(second, std::min(first, kept[at])),
                first = std::max(first, kept[at]);
            best = std::max(best, chance(top, beats(first), beats(second)));
        }
        return best;
    }

    const Hand& hand;
    const Knowledge& known;
    float threats_now, threats_later;
    int partner[6], partner_count = 0, playable = 0, tie_loser = NONE, losing_tie = NO_CARD;

    void add_partner_card(int seat, int level) {
        playable |= !hand.table.has_played(seat) << partner_count;
        partner[partner_count++] = level;
    }

    // The partners' unknown cards are spread evenly over those that they could be.
    void guess_partner(int seat, int number) {
        int signal = hand.signal[seat], all = known.at_least[0], partners = hand.seats / 2 - 1;
        int pool = all - (signal == NONE ? 0 : known.at_least[hand.level[signal] + 1]);
        int unknown = (hand.held[seat] - known.known_of[seat]) * partners;
        for (int place = number, level = 0; place <= unknown; place += partners) {
            while (pool && all - known.at_least[level + 1] <= pool * place / (unknown + 1)) level++;
            add_partner_card(seat, level);
        }
    }

    float beats(int level) const {
        return level < 0 ? 0
                         : 1 - (known.at_least[level] + known.at_least[level + 1]) /
                                   (2.f * known.at_least[0]);
    }

    float chance(int down, float best, float second) const {
        int theirs = hand.table.best[1 - known.team];
        float stands = down >= theirs ? std::pow(beats(down), threats_now) : 0;
        float if_it_stands = down == theirs && down == losing_tie
                                 ? tie_loser != known.team
                                 : after(down == theirs ? TIE : known.team, best, second);
        return stands * if_it_stands + (1 - stands) * after(1 - known.team, best, second);
    }

    float after(int result, float best, float second) const {
        Small results[3] = {hand.results[0], hand.results[1]};
        results[hand.round] = result;
        int winner = hand_winner(results, hand.round + 1);
        if (winner != NONE) return winner == known.team;
        if (hand.round == 2) return 0.5f;
        if (result == TIE || hand.round == 1) return std::pow(best, threats_later);
        float just_one = threats_later * std::pow(second, threats_later - 1);
        if (result == known.team) return std::pow(best, threats_later) + (1 - best) * just_one;
        return std::pow(second, threats_later) + (best - second) * just_one / 2;
    }
};

// The share of envidos, or of flors, that the seat's count beats.
inline float count_share(const Hand& hand, int seat) {
    static const auto beaten = [] {
        constexpr int DEALS = 20000;
        std::array<std::array<float, 48>, 4> shares = {};
        Random random;
        for (int at = 0; at < 2 * DEALS; at++) {
            Deal deal({Small(ARGENTINO + at % 2), 2}, random);
            auto& share = shares[at % 2 * 2 + deal.is_flor(deal.dealt[0])];
            int count = deal.count_of(deal.dealt[0]);
            for (int better = count; better < 48; better++) share[better] += 1 + (better > count);
        }
        for (auto& share : shares)
            for (float& part : share) part /= share.back();
        return shares;
    }();
    return beaten[hand.style % 2 * 2 + (hand.flors >> seat & 1)][hand.counts[seat]];
}

// The chance that our side has the best count, if an honest caller's beats the `promised` share.
inline float count_chance(float own, int partners, int rivals, float promised, float bluffs) {
    auto wins = [&](float share) {
        float honest = std::max(share - promised, 0.f) / (1 - promised);
        return std::pow(share, rivals - 1) * (bluffs * share + (1 - bluffs) * honest);
    };
    if (!partners) return wins(own);
    float total = 0;
    for (int at = 0; at < 10; at++)
        total += wins(std::max(own, std::pow((at + 0.5f) / 10, 1.f / partners)));
    return total / 10;
}
