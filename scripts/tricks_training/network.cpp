// The network of engine/players/tricks/_trained/network.py in floating point, and its
// gradients. Most inputs and units are zero, and are skipped. learner.py defines the sizes.

#include <algorithm>
#include <cmath>
#include <cstdint>
#ifdef __SSE2__
#include <immintrin.h>
#endif

namespace {

constexpr int kSuits = 4, kBlock = 16, kMostInputs = 512;
constexpr float kChanceWeight = 0.1f;
// The compiler keeps a vector in memory if it is wider than the machine's registers.
#if defined(__AVX512F__)
constexpr int kWidth = 16;
#elif defined(__AVX__)
constexpr int kWidth = 8;
#else
constexpr int kWidth = 4;
#endif
using Block = float __attribute__((vector_size(kWidth * sizeof(float)), aligned(4), may_alias));

template <int Size>
struct Units {
  static constexpr int kBlocks = Size / kWidth;
  Block blocks[kBlocks];
  float* data() { return reinterpret_cast<float*>(blocks); }
  void operator+=(const Units& other) {
    for (int b = 0; b < kBlocks; ++b) blocks[b] += other.blocks[b];
  }
  void Add(float times, const Units& other) {
    for (int b = 0; b < kBlocks; ++b) blocks[b] += times * other.blocks[b];
  }
  float Dot(const Units& other) const {
    Block sums{};
    for (int b = 0; b < kBlocks; ++b) sums += blocks[b] * other.blocks[b];
#ifdef __AVX512F__
    return _mm512_reduce_add_ps(sums);
#else
    float sum = 0;
    for (int at = 0; at < kWidth; ++at) sum += sums[at];
    return sum;
#endif
  }
};

#ifdef __SSE2__
// A bit for each of a block of numbers that is above zero.
inline uint64_t Lit(const uint8_t* from) {
  const __m128i some = _mm_loadu_si128(reinterpret_cast<const __m128i*>(from));
  return 0xffff ^ _mm_movemask_epi8(_mm_cmpeq_epi8(some, _mm_setzero_si128()));
}
inline uint64_t Lit(const float* from) {
  uint64_t lit = 0;
  for (int at = 0; at < kBlock; at += 4) {
    lit |= _mm_movemask_ps(_mm_cmpgt_ps(_mm_loadu_ps(from + at), _mm_setzero_ps())) << at;
  }
  return lit;
}
#endif

// A layer's inputs that are above zero. Leaving out the others is what rectifies them.
struct Active {
  int count = 0, places[kMostInputs];
  float values[kMostInputs];

  template <class Number>
  void Take(const Number* from, int size, int start = 0, float scale = 1) {
    int at = 0, found = count;
#ifdef __AVX512F__
    const __m512i steps = _mm512_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    for (; at + kBlock <= size; at += kBlock) {
      __m512 some;
      if constexpr (sizeof(Number) == 1) {
        some = _mm512_cvtepi32_ps(_mm512_cvtepu8_epi32(_mm_loadu_si128((const __m128i*)(from + at))));
      } else {
        some = _mm512_loadu_ps(from + at);
      }
      const __mmask16 lit = _mm512_cmp_ps_mask(some, _mm512_setzero_ps(), _CMP_GT_OQ);
      const __m512i where = _mm512_add_epi32(steps, _mm512_set1_epi32(start + at));
      _mm512_storeu_ps(values + found, _mm512_maskz_compress_ps(lit, some * scale));
      _mm512_storeu_si512(places + found, _mm512_maskz_compress_epi32(lit, where));
      found += __builtin_popcount(lit);
    }
#elif defined(__SSE2__)
    while (at + kBlock <= size) {
      const int first = at;
      uint64_t lit = 0;
      for (; at + kBlock <= size && at < first + 64; at += kBlock) {
        lit |= Lit(from + at) << (at - first);
      }
      for (; lit; lit &= lit - 1, ++found) {
        const int place = first + __builtin_ctzll(lit);
        places[found] = start + place;
        values[found] = from[place] * scale;
      }
    }
#endif
    for (; at < size; ++at) {
      places[found] = start + at;
      values[found] = from[at] * scale;
      found += from[at] > 0;
    }
    count = found;
  }

  template <int Size>
  Units<Size> Times(const Units<Size>* rows, const Units<Size>& start = {}) const {
    Units<Size> sum = start;
    for (int n = 0; n < count; ++n) sum.Add(values[n], rows[places[n]]);
    return sum;
  }

  template <int Size>
  void Blame(Units<Size>* gradients, const Units<Size> errors) const {
    for (int n = 0; n < count; ++n) gradients[places[n]].Add(values[n], errors);
  }

  // Adds to the errors of the inputs before `end`.
  template <int Size>
  void PassBack(const Units<Size>* rows, const Units<Size> errors, float* to,
                int end = kMostInputs) const {
    for (int n = 0; n < count && places[n] < end; ++n) to[places[n]] += errors.Dot(rows[places[n]]);
  }
};

struct Layers {
  Units<ALONE>*suit, *common;
  Units<SUMMARY>* summary;
  Units<TOGETHER>*own, *back;
  Units<kBlock>*cards, *others;
};

struct Shape {
  int suit_inputs, common_inputs, ranks, knows_trumps;
};

struct Pass {
  const Layers& weights;
  const Shape& shape;
  Active suits[kSuits], common, alone[kSuits], pooled, summary, together;
  Units<ALONE> alone_units[kSuits], chief;
  Units<TOGETHER> back;

  void Summarise(const uint8_t* suit_bits, const uint8_t* common_bytes) {
    common.count = pooled.count = summary.count = 0;
    common.Take(common_bytes, shape.common_inputs, 0, 1 / 255.f);
    const auto shared = common.Times(weights.common);
    Units<ALONE> total{};
    for (int s = 0; s < kSuits; ++s) {
      suits[s].count = alone[s].count = 0;
      suits[s].Take(suit_bits + s * shape.suit_inputs, shape.suit_inputs);
      auto& units = alone_units[s] = suits[s].Times(weights.suit, shared);
      for (Block& block : units.blocks) block = block > 0 ? block : Block{};
      total += units;
      if (s == 0) chief = units;
      for (int b = 0; b < units.kBlocks && !shape.knows_trumps; ++b) {
        chief.blocks[b] = units.blocks[b] > chief.blocks[b] ? units.blocks[b] : chief.blocks[b];
      }
    }
    pooled.Take(chief.data(), ALONE);
    pooled.Take(total.data(), ALONE, ALONE, 0.5f);
    auto units = common.Times(weights.summary + 2 * ALONE, pooled.Times(weights.summary));
    summary.Take(units.data(), SUMMARY);
    back = summary.Times(weights.back);
  }

  // The outputs of a suit, or for `kSuits` the others.
  Units<kBlock> Outputs(int s) {
    if (s == kSuits) return summary.Times(weights.others);
    alone[s].count = together.count = 0;
    alone[s].Take(alone_units[s].data(), ALONE);
    together.Take(alone[s].Times(weights.own, back).data(), TOGETHER);
    return together.Times(weights.cards);
  }

  int GroupOf(int output) const { return std::min(output / shape.ranks, kSuits); }
  int PlaceOf(int output) const { return output - GroupOf(output) * shape.ranks; }

  void Learn(const Layers& gradients, int made, int tried, float gain, bool went_well) {
    const int one = GroupOf(made), other = GroupOf(tried);
    Units<kBlock> errors[kSuits + 1]{};
    float miss = -Outputs(one).data()[PlaceOf(made)] - gain;
    miss += Outputs(other).data()[PlaceOf(tried)];
    errors[one].data()[PlaceOf(made)] = -miss;
    errors[other].data()[PlaceOf(tried)] = miss;
    const float chance = 1 / (1 + std::exp(-Outputs(kSuits).data()[CHANCE]));
    errors[kSuits].data()[CHANCE] = kChanceWeight * (chance - went_well);

    Units<ALONE> at_alone[kSuits]{};
    Units<TOGETHER> at_back{};
    for (int s : {other, one == other ? kSuits : one}) {
      if (s == kSuits) continue;
      if (s != other) Outputs(s);
      Units<TOGETHER> at_together{};
      together.Blame(gradients.cards, errors[s]);
      together.PassBack(weights.cards, errors[s], at_together.data());
      alone[s].Blame(gradients.own, at_together);
      alone[s].PassBack(weights.own, at_together, at_alone[s].data());
      at_back += at_together;
    }
    Units<SUMMARY> at_summary{};
    summary.Blame(gradients.back, at_back);
    summary.PassBack(weights.back, at_back, at_summary.data());
    summary.Blame(gradients.others, errors[kSuits]);
    summary.PassBack(weights.others, errors[kSuits], at_summary.data());
    Units<ALONE> at_pooled[2]{}, at_shared{};
    pooled.Blame(gradients.summary, at_summary);
    common.Blame(gradients.summary + 2 * ALONE, at_summary);
    pooled.PassBack(weights.summary, at_summary, at_pooled[0].data());
    for (int s = 0; s < kSuits; ++s) {
      for (int b = 0; b < chief.kBlocks; ++b) {
        const Block units = alone_units[s].blocks[b];
        Block error = at_alone[s].blocks[b] + at_pooled[1].blocks[b] / 2;
        if (s == 0 || !shape.knows_trumps) {
          error += units == chief.blocks[b] ? at_pooled[0].blocks[b] : Block{};
        }
        at_alone[s].blocks[b] = units > 0 ? error : Block{};
      }
      suits[s].Blame(gradients.suit, at_alone[s]);
      at_shared += at_alone[s];
    }
    common.Blame(gradients.common, at_shared);
  }
};

}  // namespace

// Each row of `inputs` gets, as bytes, how far each of its `values` has risen along each ramp.
extern "C" void gauge(int count, int readings, int ramps, const float* values, const int* source,
                      const float* low, const float* slope, uint8_t* __restrict inputs) {
  for (int n = 0; n < count; ++n, values += readings, inputs += ramps) {
    float picked[kMostInputs];
    for (int r = 0; r < ramps; ++r) picked[r] = values[source[r]];
    for (int r = 0; r < ramps; ++r) {
      const int level = (picked[r] - low[r]) * slope[r] * 255 + 0.5f;
      inputs[r] = level < 0 ? 0 : level > 255 ? 255 : level;
    }
  }
}

// Moves that aren't legal are left as they are in `worth`.
extern "C" void judge(const Layers* weights, const Shape* shape, int count, int moves,
                      const uint8_t* suits, const uint8_t* common, const bool* legal,
                      float* worth) {
  Pass pass{*weights, *shape};
  for (long n = 0; n < count; ++n, legal += moves, worth += moves) {
    pass.Summarise(suits + n * kSuits * shape->suit_inputs, common + n * shape->common_inputs);
    for (int s = 0, start = 0; s <= kSuits && start < moves; ++s, start += shape->ranks) {
      const int size = s < kSuits ? shape->ranks : moves - start;
      bool any = false;
      for (int at = 0; at < size; ++at) any |= legal[start + at];
      if (!any) continue;
      auto outputs = pass.Outputs(s);
      for (int at = 0; at < size; ++at) {
        const float both[] = {worth[start + at], outputs.data()[at]};
        worth[start + at] = both[legal[start + at]];
      }
    }
  }
}

extern "C" void add_gradients(const Layers* weights, const Shape* shape, const Layers* gradients,
                              int count, const int* picks, const uint8_t* suits,
                              const uint8_t* common, const int* made, const int* tried,
                              const float* gain, const bool* went_well) {
  Pass pass{*weights, *shape};
  for (int at = 0; at < count; ++at) {
    const long n = picks[at];
    pass.Summarise(suits + n * kSuits * shape->suit_inputs, common + n * shape->common_inputs);
    pass.Learn(*gradients, made[n], tried[n], gain[n], went_well[n]);
  }
}
