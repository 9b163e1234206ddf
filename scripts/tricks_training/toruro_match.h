// A match of Toruro, with the cards played by the rules of thumb. A test holds it to the engine.

#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace {

// The cards are numbered as in engine/players/tricks/toruro/model.py. A hand has a bit for each.
using Hand = uint64_t;
constexpr int kTrumps = 48, kPower = 15, kAce = 10, kSeven = 5, kPack = 39, kPots = 3, kSeats = 10;
constexpr Hand kAllTrumps = 0xffffull << kTrumps, kTopTrump = 1ull << (kTrumps + kAce);
constexpr Hand kSideAces = 1ull << kAce | 1ull << (16 + kAce) | 1ull << (32 + kAce);

Hand Bit(int card) { return 1ull << card; }
int Count(Hand hand) { return __builtin_popcountll(hand); }
int Lowest(Hand hand) { return __builtin_ctzll(hand); }
int Highest(Hand hand) { return 63 - __builtin_clzll(hand); }
Hand SuitOf(int card) { return 0xffffull << (card & kTrumps); }
Hand Above(int card) { return ~1ull << card & (kAllTrumps | SuitOf(card)); }
int Worth(int card) { return card >= kTrumps ? card : card & kPower; }

// The cheapest card, or with a `sign` of -1 the dearest.
int Cheapest(Hand hand, int sign = 1) {
  int best = Lowest(hand);
  for (; hand; hand &= hand - 1) {
    if (sign * Worth(Lowest(hand)) < sign * Worth(best)) best = Lowest(hand);
  }
  return best;
}

int Strength(Hand hand) {
  constexpr int kByPower[] = {0, 4, 4, 4, 5, 5, 6, 7, 8, 10, 14};
  int strength = Count(hand & kSideAces);
  for (hand >>= kTrumps; hand; hand &= hand - 1) strength += kByPower[Lowest(hand)];
  return strength;
}

int Lead(Hand hand) {
  const Hand trumps = hand & kAllTrumps;
  if (trumps && (Count(hand) < kPots || Count(trumps) > 1 || trumps == kTopTrump)) {
    return Highest(hand);
  }
  return Cheapest(hand ^ trumps, -1);
}

int Answer(Hand hand, int led, int best, bool last) {
  Hand due = hand & SuitOf(led);
  if (!due) due = hand & kAllTrumps ? hand & kAllTrumps : hand;
  const Hand taking = due & Above(best);
  if (!taking) return Cheapest(due);
  return last || (led < kTrumps && Lowest(taking) >= kTrumps) ? Lowest(taking) : Highest(taking);
}

struct Random {
  uint64_t state;
  uint64_t Next() {  // SplitMix64
    uint64_t z = state += 0x9e3779b97f4a7c15;
    z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
    z = (z ^ z >> 27) * 0x94d049bb133111eb;
    return z ^ z >> 31;
  }
  int Below(int bound) { return (Next() >> 32) * bound >> 32; }
  float Share() { return (Next() >> 40) * 0x1p-24f; }
};

enum Style { kLearner, kFrozen, kMedium, kEasy, kAlways, kNever, kShortsighted, kStyles };

struct Table {
  int seed, seats, deal_limit, all_play_first, all_play_on_ace;
  int style[kSeats];
  int slack[kSeats];  // what a seat that stays by rule adds to its strength
};

// Seats are counted from the lead seat, so they turn round after each deal.
struct Seat {
  int chair, net, stays, passes, blind;
  bool stayed, took;
  Hand hand;
};

struct Lulo {
  int amount, chair;
};

struct Match {
  const Table* table;
  Seat seats[kSeats]{};
  std::vector<Lulo> lulos;
  int size, deal = 0, turn = 0, stayed = 0, turned = 0, pots[kPots]{}, total = 0;
  bool all_play = false;
  uint8_t pack[kPack];
  Random random{};

  explicit Match(const Table& of) : table(&of), size(of.seats) {
    for (int at = 0; at < size; ++at) seats[(at + 1) % size].chair = at;
  }

  bool Over() const { return deal && (lulos.empty() || deal == table->deal_limit); }
  int Missing() const { return kTrumps + std::min(turned, kSeven); }
  bool Speaking() const { return !all_play && turn < size - !stayed; }
  int DealsLeft() const { return table->deal_limit ? table->deal_limit - deal : 99; }

  int PlaceOf(int chair) const { return (chair - seats[0].chair + size) % size; }

  void Deal() {
    std::rotate(seats, seats + 1, seats + size);
    random = {Random{uint64_t(table->seed) << 16 | ++deal}.Next()};
    seats[size - 1].net -= kPots;
    std::fill(pots, pots + kPots, 1);
    if (!lulos.empty()) PayLulo();
    total = pots[0] + pots[1] + pots[2];
    turned = 1 + random.Below(kAce);
    for (int at = 0, dealt = 0; at <= kPack; ++at) {
      const int card = at / kAce * 16 + at % kAce + 1;
      if (card == Missing()) continue;
      const int other = random.Below(dealt + 1);
      pack[dealt++] = card;
      std::swap(pack[dealt - 1], pack[other]);
    }
    all_play = (table->all_play_first && deal == 1) || (table->all_play_on_ace && turned == kAce);
    for (int at = 0; at < size; ++at) {
      seats[at].hand = Bit(pack[3 * at]) | Bit(pack[3 * at + 1]) | Bit(pack[3 * at + 2]);
      seats[at].stayed = all_play, seats[at].took = false;
    }
    turn = 0, stayed = all_play * size;
  }

  void PayLulo() {
    const auto order = [&](Lulo l) { return l.amount * size + (PlaceOf(l.chair) + 1) % size; };
    const auto due = std::min_element(lulos.begin(), lulos.end(),
                                      [&](Lulo a, Lulo b) { return order(a) < order(b); });
    const int style = table->style[due->chair];
    if (style >= kMedium && style != kShortsighted) {
      for (int& pot : pots) pot += due->amount / kPots;
    } else {
      pots[kPots - 1] += due->amount;
    }
    lulos.erase(due);
  }

  void Say(bool stays) {
    seats[turn++].stayed = stays;
    stayed += stays;
  }

  bool StaysByRule() const {
    const int needed = std::min((4 * stayed + 2 * (size - turn - 1) - 1) >> 1, 10);
    return Strength(seats[turn].hand) + table->slack[seats[turn].chair] >= needed;
  }

  void Finish() {
    for (int at = 0; at < turn; ++at) {
      Seat& seat = seats[at];
      ++(seat.stayed ? seat.stays : seat.passes);
      seat.blind += seat.stayed && stayed > 1 && !(seat.hand & kAllTrumps);
    }
    seats[size - 1].stayed |= !stayed;
    Seat* players[kSeats];
    int count = 0;
    for (int at = 0; at < size; ++at) {
      if (seats[at].stayed) players[count++] = seats + at;
    }
    if (count > 1) Exchange(players, count);
    for (int pot = 0, leader = 0; pot < kPots; ++pot) {
      if (count > 1) leader = Trick(players, count, leader);
      players[leader]->net += pots[pot], players[leader]->took = true;
    }
    for (int at = 0; at < count; ++at) {
      if (players[at]->took) continue;
      players[at]->net -= total;
      lulos.push_back({total, players[at]->chair});
    }
  }

  void Exchange(Seat** players, int count) {
    uint8_t stock[kPack];
    int left = std::reverse_copy(pack + 3 * size, pack + kPack, stock) - stock;
    Hand thrown = 0;
    for (int at = 0; at < size; ++at) thrown |= seats[at].stayed ? 0 : seats[at].hand;
    for (int at = 0; at < count; ++at) {
      const Hand before = players[at]->hand;
      const Hand kept = before & kAllTrumps ? before & (kAllTrumps | kSideAces) : 0;
      Hand held = kept;
      while (Count(held) < kPots + !kept) {
        for (const bool empty = !left; empty && thrown; thrown &= thrown - 1, ++left) {
          stock[left] = Lowest(thrown);
          std::swap(stock[left], stock[random.Below(left + 1)]);
        }
        held |= Bit(stock[--left]);
      }
      players[at]->hand = kept ? held : held ^ Bit(Cheapest(held));
      thrown |= (before | held) & ~players[at]->hand;
    }
  }

  // The rules of thumb always beat a card if they can, so `must_beat` changes nothing here.
  static int Trick(Seat** players, int count, int leader) {
    int led = 0, best = 0, holder = leader;
    for (int place = 0, at = leader; place < count; ++place, at = at + 1 < count ? at + 1 : 0) {
      Hand& hand = players[at]->hand;
      const int card = place ? Answer(hand, led, best, place == count - 1) : led = Lead(hand);
      hand ^= Bit(card);
      if (!place || Above(best) & Bit(card)) best = card, holder = at;
    }
    return holder;
  }

  bool Leads(const Seat& seat) const {
    return std::all_of(seats, seats + size, [&](const Seat& s) { return s.net <= seat.net; });
  }

  // What the lulos that will be paid bring to each seat's pots.
  float Share() {
    std::sort(lulos.begin(), lulos.end(), [](Lulo a, Lulo b) { return a.amount < b.amount; });
    int paid = 0;
    for (int at = 0; at < std::min<int>(lulos.size(), DealsLeft()); ++at) paid += lulos[at].amount;
    return float(paid) / size;
  }
};

}  // namespace
