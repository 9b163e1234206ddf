// The strategy's inputs. These mirror _inputs.py, _hand_inputs.py and _table_inputs.py in
// engine/players/truco, field for field.
#pragma once
#include "knowledge.hpp"
#include "memory.hpp"

constexpr int LEVELS = 14, MOST_THREATS = 12, SHARES = 16, RATES = 10, MOST_INPUTS = 2880;
constexpr int URUGUAYO_LEVELS[] = {0, 1, 2, 3, 3, 4, 5, 6, 7, 8, 9, 9, 9, 9, 10, 10, 11, 12, 13};
constexpr int DEGREES[] = {-64, -32, 0, 24, 48, 80, 128};
// How far round the table each described seat is, by the table's size. Four fill the first four.
constexpr int OFFSETS[][MOST_SEATS] = {
    {0, 1, NONE, NONE, NONE, NONE}, {0, 1, 2, 3, NONE, NONE}, {0, 1, 2, 5, 4, 3}};

// Each field takes one of `size` values, or NONE, and lights one input.
struct Inputs {
    int16_t lit[224];
    int count = 0, size = 0;
    void add(int value, int values) {
        lit[count] = size + value;  // without a branch, which would often be guessed wrong
        count += value != NONE;
        size += values;
    }
    void flag(bool on) { add(on ? 0 : NONE, 1); }
};

class Features : public Inputs {
public:
    int shared_count;  // how many of the lit inputs the four-seat networks have too

    Features(const Hand& hand, const Knowledge& known, const Memory& memory)
        : hand(hand), known(known), team(known.team), sized(hand.seats / 2 - 1) {
        stakes(), position(), cards();
        for (int slot = 0; slot < 4; slot++) history(seat_in(slot));
        if (hand.has_envido()) counts();
        shared_count = count;
        rules(), seating(), shares();
        for (int slot : {4, 5}) history(seat_in(slot));
        if (hand.has_envido()) table_counts();
        habits(memory.of_rivals(hand)), habits(memory.of_rival(hand));
        if (hand.has_envido()) habit(memory.of_rivals(hand).reals, matters);
        for (int look = 0; look < LOOKS; look++) likeness(memory, 1 - team, look);
        likeness(memory, team, BY_THUMB);
    }

private:
    const Hand& hand;
    const Knowledge& known;
    int team, sized;
    int laid = __builtin_popcount(hand.table.played);
    int stage = hand.round ? side(hand.results[0]) + 3 * (hand.round == 2) : 0;
    int leading = side(laid ? hand.table.result() : NONE);
    int to_come = __builtin_popcount(hand.still_to_play(1 - team));
    int partners_to_come = __builtin_popcount(hand.still_to_play(team) & ~(1 << known.seat));
    bool on_counts = hand.question.topic >= ENVIDO;
    bool matters = on_counts || hand.envido_possible();

    int side(int other) const {
        return other == NONE ? 0 : other == team ? 1 : other == TIE ? 3 : 2;
    }
    int seat_in(int slot) const {
        int offset = OFFSETS[sized][slot];
        return offset == NONE ? NONE : (known.seat + offset) % hand.seats;
    }
    int distance(int from, int to) const { return (to - from + hand.seats) % hand.seats; }
    int as_of_four(int place) const {
        return place == 0 ? 0 : place == hand.seats - 1 ? 3 : 2 - place % 2;
    }
    int grade(int level) const {
        return level >= 0 && hand.style == URUGUAYO ? URUGUAYO_LEVELS[level] : level;
    }
    int threats(int level) const { return std::min(known.at_least[level + 1], MOST_THREATS); }
    int decides(int points) const {
        return 2 * (points >= hand.need(team)) + (points >= hand.need(1 - team));
    }
    int own_card(int action) const {
        int place = hand.place_of(known.seat, action);
        return place == NONE ? NONE : hand.cards[known.seat][place];
    }
    int shown_card(int place) const {
        return place < known.shown_count ? known.shown[place].card : NONE;
    }
    bool has_flor(int seat) const { return seat != NONE && hand.flors >> seat & 1; }

    void stakes() {
        const Question& question = hand.question;
        int shift = hand.style == MINEIRO ? 12 : 0;
        add(std::min<int>(hand.style, ARGENTINO), 3);
        for (int who : {team, 1 - team}) add(std::min(hand.need(who), 24) - 1 + shift, 24);
        add(std::clamp(hand.score[team] - hand.score[1 - team] + 12, 0, 24) / 2, 13);
        add((hand.step * 3 + side(hand.raiser)) * 2 + (question.topic == TRUCO), 30);
        add(side(hand.eleven), 3);
        add(decides(hand.stake()), 4);
        add(decides(hand.next_stake()), 4);
        add(question.topic ? on_counts * 4 + decides(question.if_accepted) : NONE, 8);
    }

    void position() {
        const Table& table = hand.table;
        add(as_of_four(distance(hand.lead, known.seat)), 4);
        add(stage * 4 + as_of_four(laid), 28);
        add(hand.question.topic * 4 + as_of_four(distance(known.seat, hand.turn)), 20);
        add((leading * 3 + std::min(to_come, 2)) * 2 + (partners_to_come > 0), 24);
        for (int who : {team, 1 - team}) add(grade(table.best[who]) - NO_CARD, LEVELS + 2);
        add(laid ? threats(table.top()) : NONE, MOST_THREATS + 1);
        bool tie_loses = hand.caller_loses_ties() && laid && hand.top_at_call == table.top();
        add(tie_loses ? side(hand.call_team) : 0, 3);
        add(hand.style == PAULISTA ? hand.level[hand.turn_up] : NONE, 10);
    }

    void card(int card) {
        if (card == NONE) return add(NONE, LEVELS + MOST_THREATS + 1 + 6);
        int level = hand.level[card];
        int ours = hand.table.best[team], theirs = hand.table.best[1 - team];
        add(grade(level), LEVELS);
        add(threats(level), MOST_THREATS + 1);
        add(((level >= theirs) + (level > theirs)) * 2 + (level > ours), 6);
    }

    void stale_signal(int seat) {
        bool stale =
            seat != NONE && hand.signal[seat] != NONE && hand.held[seat] && !known.known_of[seat];
        add(stale ? grade(hand.level[hand.signal[seat]]) : NONE, LEVELS);
    }

    void cards() {
        for (int action : {WEAKEST, MIDDLE, STRONGEST}) card(own_card(action));
        for (int place = 0; place < 3; place++) card(shown_card(place));
        stale_signal(seat_in(2));
        flag(hand.signal[known.seat] != NONE);
    }

    void history(int seat) {
        if (seat == NONE) return add(NONE, 1 + 3 * 3 + 2 * (LEVELS + 1 + 5));
        flag(hand.is_out(seat));
        for (int round = 0; round < 3; round++) {
            for (int bet : {CALLED, RAISED_BACK, ACCEPTED}) flag(hand.bets[seat][round] >> bet & 1);
            if (round == 2) continue;
            auto play = hand.plays[seat][round];
            add(play.card == NONE ? NONE : grade(play.level) - FACE_DOWN, LEVELS + 1);
            add(play.standing, 5);
        }
    }

    void counts() {
        const Question& question = hand.question;
        int piezas_add = hand.style != URUGUAYO ? 0 : has_flor(known.seat) ? 6 : 4;
        int own = std::clamp(hand.counts[known.seat] - piezas_add - 19, 0, 19);
        add(matters ? own : NONE, 20);
        add(matters ? own / 3 : NONE, 7);
        add(on_counts ? (std::min<int>(question.calls, 3) - 1) * 3 + question.last - BID : NONE, 9);
        add(on_counts ? std::min<int>(question.if_accepted, 16) / 2 : NONE, 9);
        add(on_counts ? std::min<int>(question.if_declined, 7) : NONE, 8);
        add(matters && known.shown_count ? value_of(shown_card(0)) : NONE, 8);
        flag(hand.postponed.topic);
        flag(hand.flors_wait);
        for (int slot = 0; slot < 4; slot++) seat_counts(slot);
    }

    void seat_counts(int slot) {
        int seat = seat_in(slot);
        if (seat == NONE) return add(NONE, 1 + 5 + 8 + 9 + slot % 2 * 3 * LEVELS);
        int said = hand.said[seat], first = hand.plays[seat][0].card;
        flag(has_flor(seat));
        for (int action = ACCEPT; action <= FALTA; action++)
            flag(hand.count_bets[seat] >> (action - ACCEPT) & 1);
        add(matters && first != NONE ? value_of(first) : NONE, 8);
        add(said == NONE ? NONE : said == CONCEDED ? 0 : 1 + std::clamp(said - 18, 0, 15) / 2, 9);
        if (slot % 2) implied_cards(seat);
    }

    // Whether the seat's holding this card would explain its flor or its count.
    bool explains(int seat, Small card) const {
        Small first = hand.plays[seat][0].card, second = hand.plays[seat][1].card;
        if (hand.style == URUGUAYO) {
            Small own[] = {first, second, card};
            return second != NONE && hand.is_flor(own) == has_flor(seat) &&
                   (hand.said[seat] < 0 || hand.count_of(own) == hand.said[seat]);
        }
        bool pair_shown = second != NONE && suit_of(first) == suit_of(second);
        for (int played : {first, second})
            if (played != NONE && suit_of(card) == suit_of(played) &&
                (has_flor(seat) ||
                 (!pair_shown && 20 + value_of(played) + value_of(card) == hand.said[seat])))
                return true;
        return false;
    }

    // The weakest and strongest unseen cards that would explain the seat's flor or count.
    void implied_cards(int seat) {
        int low = LEVELS, high = NONE;
        if (hand.held[seat] % 3 && (has_flor(seat) || hand.said[seat] >= 0))
            for (int card = 0; card < CARDS; card++)
                if (known.is_unseen(card) && explains(seat, card))
                    low = std::min(low, grade(hand.level[card])),
                    high = std::max(high, grade(hand.level[card]));
        add(high == NONE ? NONE : low, LEVELS);
        add(high == NONE ? NONE : (hand.held[seat] - 1) * LEVELS + high, 2 * LEVELS);
    }

    // What tells one table from another.

    int kind() const { return sized * 2 + hand.style % 2; }

    void rules() {
        add(kind(), 6);
        flag(hand.any_answers && hand.seats > 2), flag(hand.plain_ties), flag(hand.no_flor);
        flag(hand.iron), flag(hand.duel), flag(hand.falta_wins_now());
        add(hand.clean_pack ? sized : NONE, 3);
        for (int who : {team, 1 - team})
            add(hand.need(who) > 24 ? (hand.need(who) - 25) / 2 : NONE, 8);
        add(sized * 3 + side(hand.eleven), 9);
        add((sized * 5 + hand.step) * 5 + hand.question.topic, 75);
    }

    void seating() {
        add(sized * 6 + distance(hand.lead, known.seat), 18);
        add((sized * 7 + stage) * 6 + laid, 126);
        add((leading * 4 + to_come) * 3 + partners_to_come, 48);
        for (int place = 0; place < 2; place++) {
            int holder = place < known.shown_count ? known.shown[place].holder : NONE;
            add(holder == NONE ? NONE : (holder == seat_in(4)) * 2 + hand.table.has_played(holder),
                4);
        }
        stale_signal(seat_in(4));
    }

    void share(int level) {
        int beaten = level < 0 ? 0 : known.at_least[0] - known.at_least[level];
        add(level < 0 ? NONE : sized * SHARES + beaten * SHARES / (known.at_least[0] + 1),
            3 * SHARES);
    }

    // The share of the unseen cards that a card beats means the same with any pack.
    void shares() {
        for (int card : {own_card(WEAKEST), own_card(MIDDLE), own_card(STRONGEST), shown_card(0)})
            share(card == NONE ? NONE : hand.level[card]);
        share(hand.table.top());
    }

    void table_counts() {
        int own = std::max(hand.counts[known.seat] - 19, 0);
        bool flor = has_flor(known.seat);
        add(matters && !flor ? kind() * 19 + own : NONE, 6 * 19);
        add(matters && flor ? hand.style % 2 * 29 + own : NONE, 2 * 29);
        add(matters ? std::min(hand.leader_lacks(), 30) / 3 : NONE, 11);
        for (int slot : {4, 5}) seat_counts(slot);
        for (int slot = 1; slot < MOST_SEATS; slot++) piezas_implied(seat_in(slot));
    }

    void habit(Rate rate, bool bears) {
        add(bears && rate.chances ? RATES * (rate.times + 1) / (rate.chances + 3) : NONE, RATES);
    }

    void habits(const Habits& of) {
        for (Rate rate : {of.calls, of.early_calls, of.runs, of.raises}) habit(rate, !on_counts);
        if (hand.has_envido())
            for (Rate rate : {of.bids, of.faltas, of.refusals}) habit(rate, matters);
    }

    // An input lights for each degree by which this look beats the likeliest other.
    void likeness(const Memory& memory, int of, int look) {
        int other = INT16_MIN;
        for (int each = 0; each < LOOKS; each++)
            if (each != look) other = std::max(other, memory.readings[of][each]);
        for (int degree : DEGREES)
            flag(!memory.tells[of].empty() && memory.readings[of][look] - other >= degree);
    }

    // A flor or a high count promises a pieza, until one has been played.
    void piezas_implied(int seat) {
        if (hand.style != URUGUAYO || seat == NONE || !hand.held[seat] ||
            (!has_flor(seat) && hand.said[seat] < 0))
            return add(NONE, 16);
        bool played = false;
        for (auto& play : hand.plays[seat]) played |= play.level >= FIRST_PIEZA;
        add(played * 8 + (has_flor(seat) ? 0 : 1 + std::max(hand.said[seat] - 25, 0) / 2), 16);
    }
};
