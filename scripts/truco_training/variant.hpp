// A table's style, seats and rules, and the cards of one deal at it.
// A card is ten times its suit plus its rank, weakest first.
#pragma once
#include <algorithm>
#include <array>
#include <cstdint>
#include <random>

using Small = int8_t;
using Random = std::mt19937_64;
using Score = std::array<int, 2>;
inline float uniform(Random& random, float low = 0, float high = 1) {
    return low + (high - low) * float(random() >> 40) / float(1 << 24);
}

enum Style { PAULISTA, MINEIRO, ARGENTINO, URUGUAYO, STYLES };

constexpr int NONE = -1, MOST_SEATS = 6, CARDS = 40, MOST_POINTS = 40;
constexpr int FIRST_TOP = 10, FIRST_PIEZA = 14, MOST_LEVELS = 19;
constexpr int STAKES[][6] = {{1, 3, 6, 9, 12}, {2, 4, 6, 10, 12}, {1, 2, 3, 4}, {1, 2, 3, 4}};

inline int suit_of(int card) { return card / 10; }
inline int value_of(int card) { return "4567000123"[card % 10] - '0'; }

struct Variant {
    Small style, seats, target = style == URUGUAYO ? 30 : style == ARGENTINO ? 24 : 12;
    bool any_answers = false, clean_pack = false, open_iron = false, plain_ties = false;
    bool no_flor = false, falta_wins = false, drop_costs_envido = false, pica_pica = false;

    bool has_envido() const { return style >= ARGENTINO; }

    // Turns on each rule that fits, with this chance.
    void draw_rules(float chance, Random& random) {
        auto drawn = [&](bool fits, float boost = 1) {
            return fits && uniform(random) < chance * boost;
        };
        any_answers = drawn(true);
        clean_pack = drawn(!has_envido()), open_iron = drawn(!has_envido());
        plain_ties = drawn(style == PAULISTA), no_flor = drawn(style == ARGENTINO, 1.5f);
        falta_wins = drawn(has_envido()), drop_costs_envido = drawn(has_envido());
        pica_pica = drawn(has_envido() && seats == 6);
        constexpr int TARGETS[] = {15, 15, 18, 24, 30, 30, 40};
        if (drawn(has_envido(), 2)) target = TARGETS[random() % std::size(TARGETS)];
    }

    Score any_score(Random& random) const {
        int stake = STAKES[style][0];
        return {int(random() % (target / stake)) * stake, int(random() % (target / stake)) * stake};
    }

    // Whether a deal at this score is played as duels, if the one before it was not.
    bool duels_at(Score score) const {
        int leading = std::max(score[0], score[1]);
        return pica_pica && leading >= 5 && leading < target - 5;
    }
};

struct Deal : Variant {
    Small turn_up = NONE, level[CARDS];
    Small dealt[MOST_SEATS][3];  // weakest first
    uint64_t in_pack = 0;        // less the cards that earlier duels have shown

    Deal(const Variant& variant, Random& random) : Variant(variant) {
        constexpr int QUEEN = 4, MINEIRO_LOW_TOPS = 1 << 0 | 1 << 23 | 1 << 13;
        Small pack[CARDS];
        int size = 0;
        for (int card = 0; card < CARDS; card++)
            if (!clean_pack || card % 10 >= QUEEN ||
                (style == MINEIRO && int64_t(MINEIRO_LOW_TOPS) >> card & 1))
                pack[size++] = card, in_pack |= 1ull << card;
        for (int at = 0; at <= 3 * seats; at++)
            std::swap(pack[at], pack[at + random() % (size - at)]);
        if (style == PAULISTA || style == URUGUAYO) turn_up = pack[3 * seats];
        set_levels(clean_pack ? QUEEN : 0);
        for (int seat = 0; seat < seats; seat++) {
            Small* own = pack + 3 * seat;
            std::sort(own, own + 3, [&](int a, int b) { return level[a] < level[b]; });
            std::copy_n(own, 3, dealt[seat]);
        }
    }

    bool is_pieza(int card) const { return level[card] >= FIRST_PIEZA; }

    bool is_flor(const Small* own) const {
        int suits = 0;
        for (int at = 0; at < 3; at++) suits |= !is_pieza(own[at]) << suit_of(own[at]);
        return has_envido() && !no_flor && __builtin_popcount(suits) <= 1;
    }

    // The flor's count if the cards are one, else their envido.
    int count_of(const Small* own) const {
        if (is_flor(own)) return 20 + worth(own[0]) + worth(own[1]) + worth(own[2]);
        int best = 0;
        for (int at = 0; at < 3; at++) {
            int a = own[at], b = own[(at + 1) % 3];
            bool pair = suit_of(a) == suit_of(b) || is_pieza(a) || is_pieza(b);
            best = std::max(best, pair ? 20 + worth(a) + worth(b) : worth(a));
        }
        return best;
    }

private:
    int worth(int card) const {
        return is_pieza(card) ? std::max(level[card] - 8, 7) : value_of(card);
    }

    // Strengths, with the gap that Paulista's top rank leaves closed up.
    void set_levels(int lowest_rank) {
        int top = style != PAULISTA ? 0 : turn_up % 10 == 9 ? lowest_rank : turn_up % 10 + 1;
        for (int card = 0; card < CARDS; card++) level[card] = card % 10 + (card % 10 < top);
        const int tops[][4] = {
            {top, 20 + top, 30 + top, 10 + top}, {0, 23, 37, 13}, {27, 37, 23, 3}, {27, 37, 23, 3}};
        for (int place = 0; place < 4; place++) level[tops[style][place]] = 13 - place;
        if (style != URUGUAYO) return;
        constexpr int PIEZAS_WEAKEST_FIRST[] = {4, 5, 1, 0, 8}, TWELVE = 6;
        for (int place = 0; place < 5; place++) {
            int rank = PIEZAS_WEAKEST_FIRST[place];
            level[suit_of(turn_up) * 10 + (rank == turn_up % 10 ? TWELVE : rank)] =
                FIRST_PIEZA + place;
        }
    }
};
