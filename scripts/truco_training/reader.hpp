// Weighs a team's tells, to say how much it looks like each kind of player. It mirrors _reading.py
// in engine/players/truco.
#pragma once
#include <cmath>
#include <cstdio>
#include <vector>

#include "tells.hpp"

enum Look { MIXES, RELEASED, BY_THUMB, NAIVE, AIMLESS, LOOKS };
// In whole numbers of the reader's unit, so that the engine gets the same.
using Reading = std::array<int, LOOKS>;

class Reader {
public:
    static constexpr float UNIT = 1.f / 32;

    // Older hands fade, so that a rival who changes its ways is found out.
    Reading after(Reading reading, const Tells& tells) const {
        for (int look = 0; look < LOOKS; look++) {
            reading[look] -= reading[look] >> FADING_BITS;
            for (int at = 0; at < tells.count; at++)
                reading[look] += whole(weight[tells.found[at]][look]);
        }
        return reading;
    }

    // One step of logistic regression, on the hands of a match so far.
    void learn(const std::vector<Tells>& hands, Reading reading, Look truth, float rate) {
        float odds[LOOKS], total = 0;
        int most = *std::max_element(reading.begin(), reading.end());
        for (int look = 0; look < LOOKS; look++)
            total += odds[look] = std::exp((reading[look] - most) * UNIT);
        for (auto hand = hands.rbegin(); hand != hands.rend(); hand++) {
            for (int at = 0; at < hand->count; at++)
                for (int look = 0; look < LOOKS; look++) {
                    float& each = weight[hand->found[at]][look];
                    each += rate * ((look == truth) - odds[look] / total);
                    each = std::clamp(each, -LARGEST, LARGEST);
                }
            rate -= rate / (1 << FADING_BITS);
        }
    }

    // A file without weights leaves them at nothing.
    bool read(std::FILE* file) {
        int rows, columns;
        if (std::fscanf(file, "%d %d", &rows, &columns) != 2) return true;
        bool whole = rows == Tells::ALL && columns == LOOKS;
        for (auto& row : weight)
            for (float& each : row) whole &= std::fscanf(file, "%f", &each) == 1;
        return whole;
    }

    void write(std::FILE* file) const {
        std::fprintf(file, "\n%d %d\n", Tells::ALL, LOOKS);
        for (auto& row : weight) {
            for (float each : row) std::fprintf(file, "%g ", whole(each) * UNIT);
            std::fprintf(file, "\n");
        }
    }

private:
    static constexpr int FADING_BITS = 3;
    static constexpr float LARGEST = 126 * UNIT;
    float weight[Tells::ALL][LOOKS] = {};

    static int whole(float weight) { return int(weight / UNIT + 128.5f) - 128; }
};
