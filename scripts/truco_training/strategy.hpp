// A network's mix over the sensible actions.
#pragma once
#include "network.hpp"

using Strategy = Network<192, 64>;
constexpr int CHANCE = ACTIONS;  // the output that estimates who has the cards
constexpr float TRIAL = 0.04f;   // as in strategy.py: a frozen network drops its rarest actions

struct Mix {
    float odds[ACTIONS], logs[ACTIONS];

    Mix() = default;
    Mix(const float* scores, int actions, float rarest) {
        float most = -1e9f, total = 0;
        for (int a = 0; a < ACTIONS; a++)
            if (actions >> a & 1) most = std::max(most, scores[a]);
        for (int a = 0; a < ACTIONS; a++) {
            logs[a] = std::max(scores[a] - most, -30.f);
            float weight = actions >> a & 1 ? std::exp(logs[a]) : 0;
            total += odds[a] = weight >= rarest ? weight : 0;
        }
        float shift = std::log(total);
        for (int a = 0; a < ACTIONS; a++) odds[a] /= total, logs[a] -= shift;
    }

    int draw(Random& random) const {
        int drawn = NONE;
        float left = uniform(random);
        for (int a = 0; a < ACTIONS && left >= 0; a++)
            if (odds[a] > 0) drawn = a, left -= odds[a];
        return drawn;
    }
};

// With `four_seats`, the network knows only the inputs that the released ones have.
inline int frozen_choice(const Strategy& strategy, bool four_seats, const Hand& hand,
                         const Memory& memory, Random& random, int ruled_out = 0) {
    int actions = sensible_actions(hand) & ~ruled_out;
    if (__builtin_popcount(actions) == 1) return __builtin_ctz(actions);
    Features features(hand, Knowledge(hand), memory);
    Strategy::Pass pass;
    pass.inputs = features;
    if (four_seats) pass.inputs.count = features.shared_count;
    strategy.forward(pass);
    return Mix(pass.out, actions, TRIAL).draw(random);
}
