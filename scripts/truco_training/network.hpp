// A network with two hidden layers, whose inputs are on or off, trained with Adam.
#pragma once
#include <cmath>
#include <cstdio>
#include <cstring>
#include <string>
#ifdef __AVX__
#include <immintrin.h>
#endif

#include "features.hpp"

constexpr int OUTPUTS = 16, LANES = 8;
// Left to itself, the compiler adds the first layer's rows one number at a time.
using Lanes = float __attribute__((vector_size(LANES * sizeof(float)), may_alias));

using Shorts = int16_t __attribute__((vector_size(LANES * sizeof(float)), may_alias));

inline float total(Lanes lanes) {
    using Half = float __attribute__((vector_size(sizeof(Lanes) / 2)));
    Half sum =
        Half{lanes[0], lanes[1], lanes[2], lanes[3]} + Half{lanes[4], lanes[5], lanes[6], lanes[7]};
    return (sum[0] + sum[2]) + (sum[1] + sum[3]);
}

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

    // How many rows and columns, then the rows, biases last. Any other input starts with no
    // weight. Any other unit keeps its random weights, which the next layer therefore ignores.
    bool read(std::FILE* file) {
        int rows, columns;
        if (std::fscanf(file, "%d %d", &rows, &columns) != 2) return false;
        for (auto& row : weight) std::fill_n(row, columns, 0);
        for (int row = 1; row <= rows; row++)
            for (int j = 0; j < columns; j++)
                if (std::fscanf(file, "%f", &weight[row < rows ? row - 1 : IN][j]) != 1)
                    return false;
        return true;
    }

    void write(std::FILE* file, int rows) const {
        std::fprintf(file, "%d %d\n", rows + 1, OUT);
        for (int row = 0; row <= rows; row++) {
            for (float value : weight[row < rows ? row : IN]) std::fprintf(file, "%.4g ", value);
            std::fprintf(file, "\n");
        }
    }

    // `strength` holds the value of each lit input, by its number.
    void forward(const int16_t* lit, int count, const float* strength, float* out) const {
        Lanes sum[OUT / LANES];
        std::memcpy(sum, weight[IN], sizeof sum);
        for (int at = 0; at < count; at++) {
            auto row = reinterpret_cast<const Lanes*>(weight[lit[at]]);
            float scale = strength[lit[at]];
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
            in_slope[in] = total(back);
        }
    }

    void approach(const Layer& other, float share) {
        for (int in = 0; in <= IN; in++)
            for (int j = 0; j < OUT; j++)
                weight[in][j] += share * (other.weight[in][j] - weight[in][j]);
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

// The first layer is most of the work, and memory bounds it, so it is summed in 16-bit numbers.
template <int OUT>
struct FirstLayer : Layer<MOST_INPUTS, OUT> {
    static constexpr float UNIT = 1.f / 512;
    alignas(64) int16_t rounded[MOST_INPUTS + 1][OUT];

    void round(bool all) {
        for (int in = 0; in <= MOST_INPUTS; in++)
            if (all || this->used[in])
                for (int j = 0; j < OUT; j++)
                    rounded[in][j] = int(this->weight[in][j] / UNIT + 16384.5f) - 16384;
    }

    void forward(const Inputs& inputs, float* out) const {
        constexpr int PARTS = OUT / (2 * LANES);
        Shorts sum[PARTS];
        std::memcpy(sum, rounded[MOST_INPUTS], sizeof sum);
        for (int at = 0; at < inputs.count; at++) {
            auto row = reinterpret_cast<const Shorts*>(rounded[inputs.lit[at]]);
            for (int j = 0; j < PARTS; j++) sum[j] += row[j];
        }
        alignas(64) int16_t sums[OUT];
        std::memcpy(sums, sum, sizeof sum);
        for (int j = 0; j < OUT; j++) out[j] = sums[j] * UNIT;
    }
};

template <int SIZE>
struct Hidden {
    alignas(64) float value[SIZE];
    int16_t lit[SIZE];
    int count;
    void rectify() {
        int found = 0;
#ifdef __AVX__
        for (int from = 0; from < SIZE; from += 32) {
            uint32_t on = 0;
            for (int at = 0; at < 32; at += LANES) {
                __m256 part = _mm256_load_ps(value + from + at);
                on |= uint32_t(_mm256_movemask_ps(_mm256_cmp_ps(part, __m256{}, _CMP_GT_OQ))) << at;
            }
            for (; on; on &= on - 1) lit[found++] = from + __builtin_ctz(on);
        }
#else
        for (int at = 0; at < SIZE; at++) lit[found] = at, found += value[at] > 0;
#endif
        count = found;
    }
};

template <int WIDE, int NARROW>
struct Network {
    FirstLayer<WIDE> first;
    Layer<WIDE, NARROW> second;
    Layer<NARROW, OUTPUTS> last;
    static constexpr int DORMANT_ONE_IN = 500;
    long times_lit[WIDE] = {}, passes = 0;  // since the last revival

    struct Pass {
        Inputs inputs;
        Hidden<WIDE> wide;
        Hidden<NARROW> narrow;
        alignas(64) float out[OUTPUTS];
    };

    explicit Network(Random& random) {
        first.randomise(0.12f, random), first.round(true);
        second.randomise(std::sqrt(6.f / WIDE), random);
        last.randomise(0.02f, random);
    }

    void forward(Pass& pass) const {
        first.forward(pass.inputs, pass.wide.value);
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
        for (int at = 0; at < pass.wide.count; at++) times_lit[pass.wide.lit[at]]++;
        passes++;
    }

    // A unit that has all but stopped lighting can't learn. It starts afresh, here and in the
    // `average` of these weights, with nothing depending on it.
    void revive(Network& average, Random& random) {
        for (int unit = 0; unit < WIDE; unit++) {
            if (times_lit[unit] * DORMANT_ONE_IN < passes) {
                for (int in = 0; in <= MOST_INPUTS; in++)
                    first.weight[in][unit] = average.first.weight[in][unit] =
                        first.used[in] ? uniform(random, -0.15f, 0.15f) : 0;
                for (Network* each : {this, &average})
                    std::fill_n(each->second.weight[unit], NARROW, 0);
            }
            times_lit[unit] = 0;
        }
        passes = 0, first.round(true);
    }

    void climb(float rate) {
        first.climb(rate), first.round(false), second.climb(rate), last.climb(rate);
    }

    void approach(const Network& other, float share) {
        first.approach(other.first, share), second.approach(other.second, share);
        last.approach(other.last, share);
    }

    // A network's file ends with the reader that its inputs come from.
    bool read(const std::string& path, Reader* reader = nullptr) {
        std::FILE* file = std::fopen(path.c_str(), "r");
        if (!file) return false;
        bool whole = first.read(file) && second.read(file) && last.read(file) &&
                     (!reader || reader->read(file));
        std::fclose(file), first.round(true);
        return whole;
    }

    void write(const std::string& path, int inputs, const Reader& reader) const {
        std::FILE* file = std::fopen(path.c_str(), "w");
        first.write(file, inputs), second.write(file, WIDE), last.write(file, NARROW);
        reader.write(file), std::fclose(file);
    }
};
