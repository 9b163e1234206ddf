// Plays random matches at random tables and prints each as a line of JSON, for the test that
// compares the trainer's rules and inputs with the engine's.
// Usage: trace MATCHES STYLE SEATS NETWORK
#include <cstdio>
#include <cstdlib>
#include <memory>

#include "counter.hpp"
#include "guard.hpp"
#include "strategy.hpp"

template <typename Number>
static void print(const char* key, const Number* numbers, int count) {
    std::printf("\"%s\": [", key);
    for (int at = 0; at < count; at++) std::printf(at ? ", %d" : "%d", numbers[at]);
    std::printf("], ");
}

// Mostly cards and accepted bets, so that hands get far.
static int choose(const Hand& hand, Random& random) {
    for (;;) {
        int action = random() % (DROP + 1);
        if (hand.legal() >> action & 1 && (action <= DOWN || action == ACCEPT || random() % 4 == 0))
            return action;
    }
}

// What medium's rules of thumb do when no draw calls for a bluff.
static int by_thumb(const Hand& hand, const Memory& memory, Random random) {
    Temper honest;
    honest.bluff_under = honest.count_bluff = 0;
    return Counter(honest, hand, memory).choose(random);
}

static bool guarded(const Hand& hand, Random random) {
    return sensible_actions(hand) >> DECLINE & 1 && Guard(hand, random).forbids_running();
}

static void trace(Hand& hand, const Memory& memory, Random& random) {
    int first = memory.first;
    auto at_table = [&](int seat) {
        return seat == NONE || !hand.duel ? seat : (first + 3 * (seat != hand.lead)) % MOST_SEATS;
    };
    while (!hand.over) {
        int caller = random() % hand.seats, awaited[MOST_SEATS], count = 0;
        if (hand.may_interrupt(caller) && random() % 8 == 0)
            hand.interrupt(caller);
        else
            caller = NONE;
        int seats = hand.question.topic ? hand.may_answer() : 1 << hand.turn;
        for (int seat = 0; seat < hand.seats; seat++)
            if (seats >> seat & 1) awaited[count++] = seat;
        if (hand.question.topic) hand.question.asked = awaited[random() % count];
        int seat = hand.waiting(), signaller = random() % hand.seats, action = choose(hand, random);
        hand.show_signal(signaller);
        std::printf("{\"interrupter\": %d, ", at_table(caller));
        std::transform(awaited, awaited + count, awaited, at_table);
        print("awaited", awaited, count);
        Features features(hand, Knowledge(hand), memory);
        print("inputs", features.lit, features.count);
        std::printf("\"width\": %d, \"medium\": %d, \"guarded\": %d, ", features.size,
                    by_thumb(hand, memory, random), guarded(hand, random));
        int card = action > DOWN
                       ? NONE
                       : hand.cards[seat][action == DOWN ? 0 : hand.place_of(seat, action)];
        std::printf(
            "\"seat\": %d, \"signaller\": %d, \"legal\": %d, \"sensible\": %d, \"action\": %d, "
            "\"card\": %d}, ",
            at_table(seat), at_table(signaller), hand.legal(), sensible_actions(hand), action,
            card);
        hand.apply(action);
    }
}

static void print_options(const Variant& variant) {
    std::printf(
        "\"options\": {\"target\": %d, \"any_answers\": %d, \"clean_pack\": %d, "
        "\"open_iron\": %d, \"plain_ties\": %d, \"no_flor\": %d, \"falta_wins\": %d, "
        "\"drop_costs_envido\": %d, \"pica_pica\": %d}, ",
        variant.has_envido() ? variant.target : 0, variant.any_answers, variant.clean_pack,
        variant.open_iron, variant.plain_ties, variant.no_flor, variant.falta_wins,
        variant.drop_costs_envido, variant.pica_pica);
}

// Lists of objects end with a null.
int main(int, char** arguments) {
    Small style = std::atoi(arguments[2]), seats = std::atoi(arguments[3]);
    Random random(style * MOST_SEATS + seats);
    static Reader reader;
    if (Random unused; !std::make_unique<Strategy>(unused)->read(arguments[4], &reader)) return 1;
    for (int matches = std::atoi(arguments[1]); matches--;) {
        Variant variant{style, seats};
        variant.draw_rules(0.45f, random);
        Score score = variant.any_score(random);
        int lead = random() % seats;
        std::printf("{\"lead\": %d, ", lead);
        print_options(variant), print("start", score.data(), 2);
        std::printf("\"deals\": [");
        Memory memory;
        for (bool duels = false; std::max(score[0], score[1]) < variant.target; lead++) {
            Deal deal(variant, random);
            std::printf("{\"turn_up\": %d, \"steps\": [", deal.turn_up);
            score = play_deal(deal, score, lead, duels, [&](Hand& hand, Score, int first) {
                memory.first = first;
                trace(hand, memory, random);
                memory.record(hand, reader);
            });
            duels = !duels && variant.duels_at(score);
            std::printf("null], ");
            print("dealt", &deal.dealt[0][0], seats * 3);
            std::printf("\"end\": [%d, %d]}, ", score[0], score[1]);
        }
        std::printf("null]}\n");
    }
}
