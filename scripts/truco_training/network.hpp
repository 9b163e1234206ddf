// A network with two hidden layers, whose inputs are on or off, trained with Adam.
#pragma once
#include <cmath>
#include <cstdio>
#include <cstring>
#include <vector>

#include "features.hpp"

constexpr int OUTPUTS = 16, LANES = 16;
// Left to itself, the compiler adds the first layer's rows one number at a time.
using Lanes = float __attribute__((vector_size(LANES * sizeof(float)), may_alias));

// One row of weights for each input, and a last row of biases.
template <int IN, int OUT>
struct Layer {
    alignas(64) float weight[IN + 1][OUT] = {}, slope[IN + 1][OUT] = {};
    alignas(64) float mean[IN + 1][OUT] = {}, square[IN + 1][OUT] = {};
    bool used[IN + 1] = {};

    void randomise(float spread, Random& random) {
        for (int in = 0; in < IN; in++)
            for (float& value : weight[in]) value = uniform(random, -spread, spread);
    }

    // The number of rows, then the rows, biases last. Any other input starts with no weight.
    bool read() {
        int rows;
        if (std::scanf("%d", &rows) != 1) return false;
        std::memset(weight, 0, sizeof weight);
        for (int row = 1; row <= rows; row++)
            for (float& value : weight[row < rows ? row - 1 : IN])
                if (std::scanf("%f", &value) != 1) return false;
        return true;
    }

    // A row to a line, biases last, then an empty line.
    void write(int rows) const {
        for (int row = 0; row <= rows; row++) {
            for (float value : weight[row < rows ? row : IN]) std::printf("%g ", value);
            std::printf("\n");
        }
        std::printf("\n");
    }

    // `strength` holds the value of each lit input, by its number. Without it they are all 1.
    void forward(const int16_t* lit, int count, const float* strength, float* out) const {
        Lanes sum[OUT / LANES];
        std::memcpy(sum, weight[IN], sizeof sum);
        for (int at = 0; at < count; at++) {
            auto row = reinterpret_cast<const Lanes*>(weight[lit[at]]);
            float scale = strength ? strength[lit[at]] : 1;
            for (int j = 0; j < OUT / LANES; j++) sum[j] += scale * row[j];
        }
        std::memcpy(out, sum, sizeof sum);
    }

    void backward(const int16_t* lit, int count, const float* strength, const float* out_slope,
                  float* in_slope) {
        Lanes error[OUT / LANES];
        std::memcpy(error, out_slope, sizeof error);
        auto blame = [&](int in, float scale) {
            auto row = reinterpret_cast<Lanes*>(slope[in]);
            for (int j = 0; j < OUT / LANES; j++) row[j] += scale * error[j];
            used[in] = true;
        };
        blame(IN, 1);
        for (int at = 0; at < count; at++) {
            int in = lit[at];
            blame(in, strength ? strength[in] : 1);
            if (!in_slope) continue;
            auto row = reinterpret_cast<const Lanes*>(weight[in]);
            Lanes back = {};
            for (int j = 0; j < OUT / LANES; j++) back += row[j] * error[j];
            float total = 0;
            for (int lane = 0; lane < LANES; lane++) total += back[lane];
            in_slope[in] = total;
        }
    }

    void climb(float rate) {
        for (int in = 0; in <= IN; in++) {
            if (!used[in]) continue;
            for (int j = 0; j < OUT; j++) {
                float now = slope[in][j];
                mean[in][j] += 0.1f * (now - mean[in][j]);
                square[in][j] += 0.002f * (now * now - square[in][j]);
                weight[in][j] += rate * (mean[in][j] / (std::sqrt(square[in][j]) + 0.01f) -
                                         0.01f * weight[in][j]);
                slope[in][j] = 0;
            }
        }
    }
};

template <int SIZE>
struct Hidden {
    alignas(64) float value[SIZE];
    int16_t lit[SIZE];
    int count;
    void rectify() {
        int found = 0;
        for (int at = 0; at < SIZE; at++) lit[found] = at, found += value[at] > 0;
        count = found;
    }
};

template <int WIDE, int NARROW>
struct Network {
    Layer<MOST_INPUTS, WIDE> first;
    Layer<WIDE, NARROW> second;
    Layer<NARROW, OUTPUTS> last;

    struct Pass {
        Inputs inputs;
        Hidden<WIDE> wide;
        Hidden<NARROW> narrow;
        alignas(64) float out[OUTPUTS];
    };

    explicit Network(Random& random) {
        first.randomise(0.12f, random);
        second.randomise(std::sqrt(6.f / WIDE), random);
        last.randomise(0.02f, random);
    }

    void forward(Pass& pass) const {
        first.forward(pass.inputs.lit, pass.inputs.count, nullptr, pass.wide.value);
        pass.wide.rectify();
        second.forward(pass.wide.lit, pass.wide.count, pass.wide.value, pass.narrow.value);
        pass.narrow.rectify();
        last.forward(pass.narrow.lit, pass.narrow.count, pass.narrow.value, pass.out);
    }

    // `slope` says which way each output should move.
    void backward(const Pass& pass, const float* slope) {
        alignas(64) float narrow[NARROW] = {}, wide[WIDE] = {};
        last.backward(pass.narrow.lit, pass.narrow.count, pass.narrow.value, slope, narrow);
        second.backward(pass.wide.lit, pass.wide.count, pass.wide.value, narrow, wide);
        first.backward(pass.inputs.lit, pass.inputs.count, nullptr, wide, nullptr);
    }

    bool read() { return first.read() && second.read() && last.read(); }
    void write(int inputs) const { first.write(inputs), second.write(WIDE), last.write(NARROW); }
    void climb(float rate) { first.climb(rate), second.climb(rate), last.climb(rate); }
};
