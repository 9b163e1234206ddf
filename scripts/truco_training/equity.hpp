// The chance of winning the match from each score against each kind of opponent, learnt in play.
#pragma once
#include "sparring.hpp"

// Chances are team 0's. Tables of one style and size share theirs, by the points still needed.
class Equity {
public:
    float at(const Variant& variant, int rival, Score score, int lead) const {
        return chart(variant, rival).at(variant.target - score[0], variant.target - score[1], lead);
    }

    void record(const Variant& variant, Kind rival, Score before, int lead, Score after) {
        Chart& chart = charts[variant.style][variant.seats / 2 - 1][rival];
        for (int team = 0; team <= (rival == LEARNER); team++) {
            auto gain = [&](int who) {
                int points = after[who] - before[who];
                return Small(after[who] >= variant.target && points > 6 ? MOST_POINTS : points);
            };
            Zone& zone = chart.zone(variant.target - before[team],
                                    variant.target - before[1 - team], lead + team);
            zone.gains[zone.hands++ % MEMORY] = {gain(team), gain(1 - team)};
        }
    }

    void recompute(int style) {
        for (auto& by_rival : charts[style])
            for (Chart& chart : by_rival)
                chart.recompute(style >= ARGENTINO ? MOST_POINTS : 12, STAKES[style][0]);
    }

private:
    static constexpr int ZONES = 13, MEMORY = 2048, COIN_TOSSES = 12;

    // Nearby scores pool what their latest hands gave each team.
    struct Zone {
        long hands = 0;
        std::array<Small, 2> gains[MEMORY];
    };

    struct Chart {
        Zone zones[ZONES][ZONES][2];
        float chances[MOST_POINTS + 1][MOST_POINTS + 1][2];

        static int band(int need) {
            return need <= 6 ? need - 1 : need <= 12 ? (need + 5) / 2 : std::min(need / 6 + 7, 12);
        }
        Zone& zone(int we, int they, int lead) { return zones[band(we)][band(they)][lead % 2]; }
        float at(int we, int they, int lead) const {
            return we <= 0 || they <= 0 ? we <= 0 : chances[we][they][lead % 2];
        }

        // Backwards from the end of the match, each score averages those that it leads to.
        void recompute(int most, int stake) {
            for (int we = stake; we <= most; we += stake)
                for (int they = stake; they <= most; they += stake)
                    for (int lead : {0, 1}) chances[we][they][lead] = next(we, they, lead, stake);
        }

        float next(int we, int they, int lead, int stake) {
            const Zone& seen = zone(we, they, lead);
            // Imaginary even hands steady a score that has seldom come up.
            float total =
                COIN_TOSSES * (at(we - stake, they, lead + 1) + at(we, they - stake, lead + 1)) / 2;
            int hands = COIN_TOSSES;
            for (int hand = std::min<long>(seen.hands, MEMORY); hand--;)
                if (auto [ours, theirs] = seen.gains[hand]; ours || theirs)
                    total += at(we - ours, they - theirs, lead + 1), hands++;
            return total / hands;
        }
    } charts[STYLES][MOST_SEATS / 2][KINDS];

    const Chart& chart(const Variant& variant, int rival) const {
        return charts[variant.style][variant.seats / 2 - 1][rival];
    }
};
