// Plays whole matches of Toruro, and tries both words on copies of a match. A test holds what a
// network is told to engine/players/tricks/_trained/toruro_inputs.py.

#include <optional>

#include "network.cpp"
#include "toruro_match.h"

namespace {

int Floored(int above, int below) { return above / below - (above % below < 0); }

// Returns how many there are. A shortsighted seat sees neither the past nor the score.
int Readings(const Match& m, bool shortsighted, int* out) {
  const int size = m.size, me = m.turn, share = 100 * (size + 17) / (10 * size + 5);
  int n = 0, shown = 0, loose[2] = {}, everyone = 0;
  for (int at = 0; at < size; ++at) {
    const Seat& s = m.seats[at];
    const int words = s.stays + s.passes;
    const int looseness = shortsighted ? 0 : Floored(100 * s.stays - share * words, words + 5);
    shown += s.stayed * (size - at);
    loose[0] += (at > me) * looseness, loose[1] += s.stayed * looseness;
    everyone += (at != me) * looseness;
  }
  for (int value : {1, size, me, size - me - 1, m.stayed, shown}) out[n++] = value;
  for (int pot : m.pots) out[n++] = 100 * pot / m.total;
  for (int value : {loose[0], loose[1], Floored(everyone, size - 1)}) out[n++] = value;
  if (shortsighted || !m.table->deal_limit) return n;

  const int waiting = m.lulos.size(), left = m.DealsLeft();
  for (int value : {1, m.deal, left, waiting, left - waiting, m.total}) out[n++] = value;
  const auto rashness = [](const Seat& s) { return s.stays + 3 * s.blind - 2 * s.passes; };
  const auto chips = [](const Seat& s) { return s.net; };
  const auto most = [&](auto measure, int but) {
    int best = -1;
    for (int at = 0; at < size; ++at) {
      if (at != but && (best < 0 || measure(m.seats[at]) > measure(m.seats[best]))) best = at;
    }
    return best;
  };
  const int leader = most(chips, me);
  out[n++] = Floored(6 * (m.seats[me].net - m.seats[leader].net), m.total);
  for (int at : {leader, most(rashness, me)}) {
    const Seat& s = m.seats[at];
    out[n++] = Floored(6 * (s.net - m.seats[most(chips, at)].net), m.total);
    for (int value : {+s.stayed, +(at > me), at, rashness(s), s.passes, s.blind}) out[n++] = value;
  }
  return n;
}

constexpr int kSuitInputs = 22, kMostReadings = 40;

void SuitBits(const Match& m, uint8_t* out) {
  for (int start = kTrumps; start >= 0; start -= 16) {
    const int cards = m.seats[m.turn].hand >> (start + 1) & ((1 << kAce) - 1);
    *out++ = start == kTrumps;
    for (int rank = 0; rank < kAce; ++rank) *out++ = cards >> rank & 1;
    for (int rank = 0; rank < kAce - 1; ++rank) *out++ = cards >> rank > 0;
    *out++ = Count(cards) > 1;
    *out++ = start == kTrumps && m.Missing() < kTrumps + 4;
  }
}

// What the Python side fills in. It has a network's layers for each style that has a network.
struct Course {
  const Layers* const* networks;
  const Shape* shape;
  const int* source;  // with `low` and `slope`, as for `gauge`
  const float *low, *slope;
  const float* aims;  // by `Aim`
  uint8_t *suits, *common;  // from here on, by lesson
  bool* took;
  float* gain;
};

enum Aim { kWarmth, kFirstPlace, kHabitFirst };
constexpr int kPassing = 1, kStaying = 2;
constexpr int kDealsForeseen = 8, kDealsWithoutLimit = 12, kDealsImagined = 20;
constexpr float kAnyWord = 0.03f, kBelowAnyEdge = -1000;

struct Trainer {
  const Course& course;
  Random random;
  int room, lessons = 0;
  uint8_t suits[kSuits * kSuitInputs], common[kMostInputs];
  std::optional<Pass> passes[kStyles];
  float takings[kSeats] = {};  // by place: the pots won less the lulos, in each deal's pots
  int deals_seen = kDealsImagined;

  // By how much staying seems better. Leaves the inputs in `suits` and `common`.
  float Keenness(const Match& match) {
    const int style = match.table->style[match.seats[match.turn].chair];
    if (!course.networks[style]) return match.StaysByRule() ? 1 : -1;
    if (match.seats[match.turn].hand & kTopTrump) return 1;
    int found[kMostReadings];
    float values[kMostReadings];
    const int count = Readings(match, style == kShortsighted, found);
    std::fill(std::copy_n(found, count, values), std::end(values), kBelowAnyEdge);
    gauge(1, 0, course.shape->common_inputs, values, course.source, course.low, course.slope,
          common);
    SuitBits(match, suits);
    if (!passes[style]) passes[style].emplace(Pass{*course.networks[style], *course.shape});
    Pass& pass = *passes[style];
    pass.Summarise(suits, common);
    auto outputs = pass.Outputs(kSuits);
    return outputs.data()[kStaying] - outputs.data()[kPassing];
  }

  void FinishDeal(Match& match) {
    while (match.Speaking()) match.Say(Keenness(match) > 0);
    match.Finish();
  }

  // What the word comes to for its speaker, in this deal's pots. Later deals count for what its
  // place in them usually brings, which leaves their luck out. Without a deal limit it plays for
  // the deal alone, since a seat that gains by prolonging the game could keep it from ending.
  float Worth(Match match, bool stays, bool* took) {
    const Table& table = *match.table;
    const int chair = match.seats[match.turn].chair, total = match.total;
    const int last = match.deal + (table.deal_limit ? kDealsForeseen : 0);
    match.Say(stays);
    FinishDeal(match);
    if (stays) *took = match.seats[match.PlaceOf(chair)].took;
    float worth = match.seats[match.PlaceOf(chair)].net;
    while (!match.Over() && match.deal < last) {
      match.Deal();
      FinishDeal(match);
      const int place = match.PlaceOf(chair);
      worth += match.total * takings[place] / deals_seen - kPots * (place == match.size - 1);
    }
    for (int at = 0; at < match.size && table.deal_limit; ++at) {
      const Seat& seat = match.seats[at];
      const int style = table.style[seat.chair];
      if (!match.Leads(seat)) continue;
      if (seat.chair == chair) worth += course.aims[kFirstPlace];
      if (style == kAlways) worth -= course.aims[kHabitFirst];
    }
    return (worth + match.Share()) / total;
  }

  void MaybeTryBoth(const Match& match, float keenness) {
    const float odds = std::exp(-std::abs(keenness) / course.aims[kWarmth]) + kAnyWord;
    if (random.Share() > odds || match.seats[match.turn].hand & kTopTrump) return;
    const int at = lessons++, inputs = course.shape->common_inputs;
    std::copy_n(suits, sizeof suits, course.suits + at * sizeof suits);
    std::copy_n(common, inputs, course.common + long(at) * inputs);
    course.gain[at] = Worth(match, true, course.took + at) - Worth(match, false, nullptr);
  }

  void AddTakings(const Match& match, float sign) {
    for (int at = 0; at < match.size; ++at) takings[at] += sign * match.seats[at].net / match.total;
  }

  Match Play(const Table& table) {
    Match match(table);
    while (!match.Over() && (table.deal_limit || match.deal < kDealsWithoutLimit)) {
      for (match.Deal(); match.Speaking();) {
        const float keenness = Keenness(match);
        const bool learns = table.style[match.seats[match.turn].chair] == kLearner;
        if (learns && lessons < room) MaybeTryBoth(match, keenness);
        match.Say(keenness > 0);
      }
      AddTakings(match, -1);
      match.Finish();
      AddTakings(match, 1);
      ++deals_seen;
    }
    return match;
  }
};

}  // namespace

// Returns the number of lessons, at most `room`. `results` has, by match and chair, the chips won,
// whether they were the most, and the deals played.
extern "C" int play(const Course* course, int count, const Table* tables, int room, int* results) {
  Trainer trainer{*course, {uint64_t(tables->seed)}, room};
  for (const Table* table = tables; table < tables + count; ++table) {
    const Match match = trainer.Play(*table);
    for (int chair = 0; chair < match.size; ++chair) {
      const Seat& seat = match.seats[match.PlaceOf(chair)];
      for (int value : {seat.net, +match.Leads(seat), match.deal}) *results++ = value;
    }
  }
  return trainer.lessons;
}

// One match between seats that stay by rule. By deal, `packs` gets the power of the turn-up and
// then the pack; by word, `inputs` gets the suits' bits and then the readings.
extern "C" int trace(const Table* table, uint8_t* packs, int* inputs) {
  Match match(*table);
  while (!match.Over()) {
    match.Deal();
    *packs++ = match.turned;
    packs = std::copy_n(match.pack, kPack, packs);
    for (; match.Speaking(); match.Say(match.StaysByRule())) {
      uint8_t suits[kSuits * kSuitInputs];
      SuitBits(match, suits);
      inputs = std::copy_n(suits, sizeof suits, inputs);
      inputs += Readings(match, false, inputs);
    }
    match.Finish();
  }
  return match.deal;
}
