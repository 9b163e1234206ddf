// Learns a strategy by policy gradient, against itself and against the sparring players.
// Usage: train HANDS SEED PACE STYLE...   Reads two networks: the one to improve, and a former one
// to spar with. Writes each layer to stdout, and its progress to stderr.
//
// A hand's reward is the change in the chance of winning the match. A critic that sees every card
// values each action, which takes most of the luck out of the gradient; it is not shipped.
// A reward for variety keeps the strategy mixed where one choice would give the cards away.
#include <cstdio>
#include <cstdlib>
#include <memory>

#include "equity.hpp"
#include "network.hpp"
#include "open_cards.hpp"

constexpr int WIDE = 128, NARROW = 64;
using Strategy = Network<WIDE, NARROW>;
using Critic = Network<64, 32>;

constexpr int CHANCE = ACTIONS;  // the output that estimates who has the cards
constexpr int BATCH = 4096;
// A first run explores, and a second polishes what it found.
constexpr struct Pace {
    float first_rate, first_variety, last_variety;
} PACES[] = {{2.2e-3f, 0.035f, 0.012f}, {0.9e-3f, 0.012f, 0.006f}};
constexpr long WARM_UP = 250'000;  // hands in which only the critic and the equities learn
constexpr float CRITIC_RATE = 2.2e-3f, TRACE = 0.8f, CHANCE_WEIGHT = 0.15f;
// Where a few wild raises settle the match, erratic rivals take more practice to beat.
constexpr float SHARE_OF_MATCHES[STYLES][KINDS] = {{0.42f, 0.2f, 0.23f, 0.05f, 0.1f},
                                                   {0.25f, 0.18f, 0.33f, 0.04f, 0.2f},
                                                   {0.3f, 0.25f, 0.2f, 0.04f, 0.21f},
                                                   {0.38f, 0, 0.38f, 0.04f, 0.2f}};
constexpr int SEAT_COUNTS[] = {2, 2, 2, 4, 4, 4, 4, 6, 6};
constexpr float SPARRING_PARTNERS = 0.08f, RANDOM_SCORES = 0.3f;
constexpr float PLAIN_TABLES = 0.35f, CHANCE_OF_A_RULE = 0.35f;

enum Signals { FRESH, ONCE, NEVER };

struct Step {
    Strategy::Pass strategy;
    Critic::Pass critic;
    int team, actions, taken;
    bool has_the_cards;
    float odds[ACTIONS], worth[ACTIONS];
};

class Trainer {
public:
    Trainer(long hands, long seed, Pace pace)
        : random(seed), strategy(random), former(random), critic(random), pace(pace), hands(hands) {
        for (int style = 0; style < STYLES; style++) equity.recompute(style);
    }

    bool read() { return strategy.read() && former.read(); }
    void write() const { strategy.write(inputs); }
    bool finished() const { return played >= hands; }

    void play_match(int style) {
        Variant variant{Small(style), Small(SEAT_COUNTS[random() % std::size(SEAT_COUNTS)])};
        bool plain = uniform(random) < PLAIN_TABLES;
        if (!plain) variant.draw_rules(CHANCE_OF_A_RULE, random);
        rival = LEARNER;
        const float* share = SHARE_OF_MATCHES[style];
        for (float draw = uniform(random); rival < ERRATIC && draw >= share[rival];)
            draw -= share[rival], rival = Kind(rival + 1);
        if (rival == FORMER) variant = {Small(style), 4}, plain = true;
        bool alone = uniform(random) < SPARRING_PARTNERS && rival >= COUNTER;
        Sparring learner(LEARNER, random), rivals(rival, random), partner(COUNTER, random);
        Seats seats = {&learner, &rivals, alone ? &partner : &learner, &rivals, &learner, &rivals};
        bool signals_off = uniform(random) < 0.12f;
        for (int seat = 0; seat < variant.seats; seat++)
            signals[seat] = signals_off || seats[seat]->kind == ERRATIC ? NEVER
                            : uniform(random) < 0.1f                    ? Signals(1 + random() % 2)
                                                                        : FRESH;
        Score score = uniform(random) < RANDOM_SCORES ? variant.any_score(random) : Score{};
        bool counted = plain && score == Score{} && !alone && rivals.habit == NONE, duels = false;
        for (int lead = random() % variant.seats; std::max(score[0], score[1]) < variant.target;
             lead = (lead + 1) % variant.seats) {
            score = play_deal(Deal(variant, random), score, lead, duels,
                              [&](Hand& hand, Score start, int) { play_hand(hand, start, seats); });
            duels = !duels && variant.duels_at(score);
        }
        tally[style][variant.seats / 2 - 1][rival][score[0] > score[1]] += counted;
    }

private:
    using Seats = std::array<const Sparring*, MOST_SEATS>;

    Random random;
    Strategy strategy, former;
    Critic critic;
    Equity equity;
    Pace pace;
    long hands, played = 0, updates = 0;
    int inputs = 0, batched = 0;
    long tally[STYLES][MOST_SEATS / 2][KINDS][2] = {};  // matches lost and won since the report
    Kind rival;
    Signals signals[MOST_SEATS];
    float start_chance, reward_unit;
    std::vector<Step> steps = std::vector<Step>(96);
    size_t step_count;

    float progress() const { return std::min(1.f, float(played) / hands); }

    // The former network is about as strong as the learner, and shares its equities.
    Kind rated_as() const { return rival == FORMER ? LEARNER : rival; }

    float reward(const Hand& ended, int team) const {
        Score score = {ended.score[0], ended.score[1]};
        float gain = equity.at(ended, rated_as(), score, ended.lead + 1) - start_chance;
        return (team ? -gain : gain) / reward_unit;
    }

    void play_hand(Hand& hand, Score start, const Seats& seats) {
        // Lopsided scores are magnified, or the strategy would grow careless in them.
        float even = equity.at(hand, LEARNER, start, hand.lead);
        reward_unit =
            std::max(0.05f, 0.35f * std::sqrt(even * (1 - even))) * (hand.has_envido() ? 0.7f : 1);
        start_chance = equity.at(hand, rated_as(), start, hand.lead);
        step_count = 0;
        for (bool first = true; !hand.over; first = false) {
            for (int seat = 0; seat < hand.seats; seat++)
                if ((signals[seat] == FRESH && hand.plays[seat][1].level != FACE_DOWN) ||
                    (signals[seat] == ONCE && first))
                    hand.show_signal(seat);
            if (int seat = random() % hand.seats; seats[seat]->interrupts(hand, seat, random))
                hand.interrupt(seat);
            if (hand.question.topic)
                hand.question.asked = seats[hand.waiting()]->answerer(hand, random);
            const Sparring& player = *seats[hand.waiting()];
            if (hand.iron && !hand.open_iron)
                hand.apply(any_of(hand.legal(), random));
            else if (player.kind <= FORMER)
                hand.apply(decide(hand, player.kind));
            else
                hand.apply(player.choose(hand, random),
                           random() % std::max<int>(1, hand.held[hand.turn]));
        }
        learn(hand);
        equity.record(hand, rated_as(), start, hand.lead, {hand.score[0], hand.score[1]});
        played++;
        if (played % (played < 2 * WARM_UP ? 30'000 : 150'000) == 0)
            for (int style : {hand.style + 0, hand.style ^ 1}) equity.recompute(style);
        if (played % std::max(hands / 10, 1L) == 0) report();
    }

    int decide(const Hand& hand, Kind kind) {
        int actions = sensible_actions(hand);
        if (__builtin_popcount(actions) == 1 && random() % 8) return __builtin_ctz(actions);
        Step& step = steps.at(step_count);
        Knowledge known(hand);
        Features features(hand, known);
        step.team = known.team, step.actions = actions;
        step.strategy.inputs = features, inputs = features.size;
        if (kind == FORMER) step.strategy.inputs.count = features.shared_count;
        (kind == FORMER ? former : strategy).forward(step.strategy);
        float most = -1e9f, total = 0;
        for (int a = 0; a < ACTIONS; a++)
            if (actions >> a & 1) most = std::max(most, step.strategy.out[a]);
        for (int a = 0; a < ACTIONS; a++)
            total += step.odds[a] =
                actions >> a & 1 ? std::exp(std::max(step.strategy.out[a] - most, -30.f)) : 0;
        float draw = uniform(random);
        for (int a = 0; a < ACTIONS; a++) {
            step.odds[a] /= total;
            if (actions >> a & 1 && draw >= 0) step.taken = a, draw -= step.odds[a];
        }
        if (kind == LEARNER) appraise(hand, step), step_count++;
        return step.taken;
    }

    // An action is worth what it would bring with open cards and every bet accepted,
    // plus the critic's correction.
    void appraise(const Hand& hand, Step& step) {
        Inputs& seen = step.critic.inputs = step.strategy.inputs;
        int seat = hand.waiting(), winners[ACTIONS], winner = 1 - step.team;
        for (int a = 0; a <= DOWN; a++) {
            winners[a] = NONE;
            if (step.actions >> a & 1) {
                Hand next = hand;
                next.apply(a);
                winners[a] =
                    next.over
                        ? next.score[step.team] > hand.score[step.team] ? step.team : 1 - step.team
                        : OpenCards(next).winner();
            }
            if (winners[a] == step.team) winner = step.team;
            seen.add(winners[a] == NONE ? NONE : winners[a] == step.team, 2);
        }
        if (hand.question.topic) winner = OpenCards(hand).winner();
        step.has_the_cards = winner == step.team;
        seen.add(rival * 2 + step.has_the_cards, 2 * KINDS);
        bool counts = hand.question.topic >= ENVIDO || step.actions >> BID & 1;
        int best_count[2] = {hand.counts[seat], 0};
        for (int offset = 1; offset < MOST_SEATS; offset++) {
            int other = (seat + offset) % hand.seats;
            bool in = offset < hand.seats && !hand.is_out(other);
            for (int place = 1; place <= 3; place++)
                seen.add(in && place <= hand.held[other]
                             ? hand.level[hand.cards[other][hand.held[other] - place]]
                             : NONE,
                         MOST_LEVELS);
            seen.add(in && counts ? std::max(hand.counts[other] - 19, 0) : NONE, 29);
            if (in)
                best_count[offset % 2] = std::max<int>(best_count[offset % 2], hand.counts[other]);
        }
        bool better_count = best_count[0] + (step.team == hand.lead % 2) > best_count[1];
        seen.add(hand.has_envido() ? better_count : NONE, 2);
        critic.forward(step.critic);
        for (int a = 0; a < ACTIONS; a++) {
            step.worth[a] = 0;
            if (!(step.actions >> a & 1)) continue;
            Hand next = hand;
            next.apply(a);
            bool exact = next.over;
            while (!next.over && next.question.topic) next.apply(ACCEPT);
            if (!next.over) next.end(a <= DOWN ? winners[a] : winner);
            step.worth[a] = reward(next, step.team) + (exact ? 0 : step.critic.out[a]);
        }
    }

    void learn(const Hand& ended) {
        float variety =
            pace.first_variety * std::pow(pace.last_variety / pace.first_variety, progress());
        float outcome = reward(ended, 0);
        for (size_t at = step_count; at--;) {
            const Step& step = steps[at];
            float sign = step.team ? -1 : 1, surprise = sign * outcome - step.worth[step.taken];
            float expected = 0, entropy = 0, logs[ACTIONS] = {};
            for (int a = 0; a < ACTIONS; a++) {
                if (step.actions >> a & 1) logs[a] = std::log(step.odds[a]);
                expected += step.odds[a] * step.worth[a], entropy -= step.odds[a] * logs[a];
            }
            float slope[OUTPUTS] = {}, correction[OUTPUTS] = {};
            for (int a = 0; a < ACTIONS; a++)
                slope[a] =
                    step.odds[a] * (step.worth[a] - expected - variety * (logs[a] + entropy)) +
                    surprise * ((a == step.taken) - step.odds[a]);
            slope[CHANCE] =
                CHANCE_WEIGHT *
                (step.has_the_cards -
                 1 / (1 + std::exp(-std::clamp(step.strategy.out[CHANCE], -30.f, 30.f))));
            correction[step.taken] = surprise;
            if (played >= WARM_UP) strategy.backward(step.strategy, slope);
            critic.backward(step.critic, correction);
            outcome = sign * (expected + TRACE * surprise);
        }
        if ((batched += step_count) < BATCH) return;
        float left = 1.01f - progress();
        critic.climb(CRITIC_RATE * left);
        if (played >= WARM_UP)
            strategy.climb(pace.first_rate * left * std::min(1.f, ++updates / 500.f));
        batched = 0;
    }

    void report() {
        std::fprintf(stderr, "%.0f%% done; wins against former, counter, beginner, erratic:\n",
                     100 * progress());
        for (int style = 0; style < STYLES; style++)
            for (int size = 0; size < MOST_SEATS / 2; size++) {
                auto& by_kind = tally[style][size];
                if (!by_kind[LEARNER][0]) continue;
                std::fprintf(stderr, "  style %d, %d seats:", style, 2 * size + 2);
                for (int kind = FORMER; kind < KINDS; kind++) {
                    auto& [lost, won] = by_kind[kind];
                    std::fprintf(stderr, lost + won ? " %.3f" : "     -", 1. * won / (lost + won));
                    lost = won = 0;
                }
                std::fprintf(stderr, "\n");
            }
    }
};

int main(int count, char** arguments) {
    auto trainer = std::make_unique<Trainer>(std::atol(arguments[1]), std::atol(arguments[2]),
                                             PACES[std::atoi(arguments[3])]);
    if (!trainer->read()) return 1;
    while (!trainer->finished())
        for (int at = 4; at < count; at++) trainer->play_match(std::atoi(arguments[at]));
    trainer->write();
}
