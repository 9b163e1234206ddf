// Learning by policy gradient. A hand's reward is the change in the chance of winning the match.
//
// A critic that sees every card values each action, which takes most of the luck out of the
// gradient; it is not shipped. A reward for variety keeps the strategy mixed where one choice
// would give the cards away.
#pragma once
#include <vector>

#include "equity.hpp"
#include "open_cards.hpp"
#include "strategy.hpp"

struct Pace {
    float rate, critic_rate, variety, exploiter_rate, exploiter_variety;
};

class Learner {
public:
    Strategy strategy, exploiter;
    Network<64, 32> critic;
    Equity equity;
    int inputs = 0;
    bool skims = false;  // learns more in a minute, and less from each hand

    explicit Learner(Random& random)
        : strategy(random), exploiter(random), critic(random), random(random) {
        for (int style = 0; style < STYLES; style++) equity.recompute(style);
    }

    // `rated` is the kind of player whose equities stand for the rival's.
    void begin(const Hand& hand, Score from, Kind against, Kind rated) {
        start = from, rival = against, rated_as = rated, step_count = 0, solved.clear();
        // Lopsided scores are magnified, or the strategy would grow careless in them.
        float even = equity.at(hand, LEARNER, start, hand.lead);
        reward_unit =
            std::max(0.05f, 0.35f * std::sqrt(even * (1 - even))) * (hand.has_envido() ? 0.7f : 1);
        start_chance = equity.at(hand, rated_as, start, hand.lead);
    }

    int decide(const Hand& hand, const Memory& memory, bool exploits) {
        int actions = sensible_actions(hand);
        bool forced = __builtin_popcount(actions) == 1;  // now and then it teaches CHANCE
        if (forced && random() % 32) return __builtin_ctz(actions);
        Step& step = steps.at(step_count++);
        Knowledge known(hand);
        step.team = known.team, step.actions = actions, step.exploits = exploits;
        step.strategy.inputs = Features(hand, known, memory);
        (exploits ? exploiter : strategy).forward(step.strategy);
        step.mix = Mix(step.strategy.out, actions, 0);
        step.taken = step.mix.draw(random);
        // An all but certain choice has little to teach, so one stands for several.
        step.weight = skims && !forced && step.mix.odds[step.taken] > CERTAIN ? CERTAIN_ONE_IN : 1;
        if (step.weight > 1 && random() % CERTAIN_ONE_IN) return step_count--, step.taken;
        appraise(hand, step);
        inputs = step.strategy.inputs.size;
        return step.taken;
    }

    void learn(const Hand& ended, Pace pace) {
        float outcome = reward(ended, 0);
        for (size_t at = step_count; at--;) {
            const Step& step = steps[at];
            float sign = step.team ? -1 : 1, surprise = sign * outcome - step.worth[step.taken];
            float expected = 0;
            for (int a = 0; a < ACTIONS; a++) expected += step.mix.odds[a] * step.worth[a];
            float variety = step.exploits ? pace.exploiter_variety : pace.variety;
            if (pace.rate > 0) improve(step, expected, surprise, variety);
            float correction[OUTPUTS] = {};
            correction[step.taken] = surprise;
            if (worth_the_work(correction, SMALL_SURPRISE))
                critic.backward(step.critic, correction);
            outcome = sign * (expected + TRACE * surprise);
        }
        equity.record(ended, rated_as, start, ended.lead, {ended.score[0], ended.score[1]});
        if ((batched += step_count) < BATCH) return;
        critic.climb(pace.critic_rate);
        batched = 0;
        if (pace.rate == 0) return;
        float ramp = std::min(1.f, ++updates / 300.f);
        strategy.climb(pace.rate * ramp), exploiter.climb(pace.exploiter_rate * ramp);
    }

private:
    static constexpr int BATCH = 3072, CERTAIN_ONE_IN = 6;
    static constexpr float CERTAIN = 0.97f;
    static constexpr float TRACE = 0.6f, CHANCE_WEIGHT = 0.06f;
    static constexpr float SMALL_SLOPE = 0.15f, SMALL_SURPRISE = 1.5f;

    struct Step {
        Strategy::Pass strategy;
        decltype(Learner::critic)::Pass critic;
        int team, actions, taken, weight;
        bool has_the_cards, exploits;
        Mix mix;
        float worth[ACTIONS];
    };

    Random& random;
    std::vector<Step> steps = std::vector<Step>(96);
    std::vector<std::pair<uint64_t, int>> solved;  // this hand's positions, and who wins each
    size_t step_count = 0;
    long batched = 0, updates = 0;
    Score start;
    Kind rival, rated_as;
    float start_chance, reward_unit;

    float reward(const Hand& ended, int team) const {
        Score score = {ended.score[0], ended.score[1]};
        float gain = equity.at(ended, rated_as, score, ended.lead + 1) - start_chance;
        return (team ? -gain : gain) / reward_unit;
    }

    // A small slope is mostly dropped, and otherwise scaled up: the same on average, and quicker.
    bool worth_the_work(float* slope, float small) {
        float size = 0;
        for (int at = 0; at < OUTPUTS; at++) size += slope[at] * slope[at];
        float kept = std::sqrt(size) / small;
        if (kept >= 1) return true;
        if (uniform(random) >= kept) return false;
        for (int at = 0; at < OUTPUTS; at++) slope[at] /= kept;
        return true;
    }

    void improve(const Step& step, float expected, float surprise, float variety) {
        const auto& [odds, logs] = step.mix;
        float entropy = 0, slope[OUTPUTS] = {};
        for (int a = 0; a < ACTIONS; a++) entropy -= odds[a] * logs[a];
        for (int a = 0; a < ACTIONS; a++)
            slope[a] = step.weight *
                       (odds[a] * (step.worth[a] - expected - variety * (logs[a] + entropy)) +
                        surprise * ((a == step.taken) - odds[a]));
        float chance = 1 / (1 + std::exp(-std::clamp(step.strategy.out[CHANCE], -30.f, 30.f)));
        slope[CHANCE] = CHANCE_WEIGHT * (step.has_the_cards - chance);
        if (worth_the_work(slope, SMALL_SLOPE))
            (step.exploits ? exploiter : strategy).backward(step.strategy, slope);
    }

    // Bets leave the cards as they were, so most positions come up again.
    int open_winner(const Hand& hand) {
        uint64_t key = (hand.top_at_call - NO_CARD) * 3 + hand.call_team + 1;
        for (int seat = 0; seat < hand.seats; seat++)
            for (auto& play : hand.plays[seat])
                key = key * 1'000'003 + play.card * 2 + (play.level == FACE_DOWN);
        key = key * 64 + hand.out;
        for (auto [known, winner] : solved)
            if (known == key) return winner;
        return solved.emplace_back(key, OpenCards(hand).winner()).second;
    }

    // An action is worth what it would bring with open cards and every bet accepted,
    // plus the critic's correction.
    void appraise(const Hand& hand, Step& step) {
        Inputs& seen = step.critic.inputs = step.strategy.inputs;
        int winner = hand.question.topic ? open_winner(hand) : 1 - step.team;
        bool exact[ACTIONS] = {};
        for (int a = 0; a < ACTIONS; a++) {
            int wins = NONE;
            step.worth[a] = 0;
            if (step.actions >> a & 1) {
                Hand next = hand;
                next.apply(a);
                exact[a] = next.over;
                if (a <= DOWN) {
                    wins = next.over ? next.score[step.team] > hand.score[step.team]
                                     : open_winner(next) == step.team;
                    if (wins) winner = step.team;
                }
                while (!next.over && next.question.topic) next.apply(ACCEPT);
                if (!next.over) next.end(a > DOWN ? winner : wins ? step.team : 1 - step.team);
                step.worth[a] = reward(next, step.team);
            }
            if (a <= DOWN) seen.add(wins, 2);
        }
        step.has_the_cards = winner == step.team;
        seen.add((step.exploits ? KINDS : rival) * 2 + step.has_the_cards, 2 * KINDS + 2);
        hidden_cards(hand, step, seen);
        critic.forward(step.critic);
        for (int a = 0; a < ACTIONS; a++)
            if (step.actions >> a & 1 && !exact[a]) step.worth[a] += step.critic.out[a];
    }

    static void hidden_cards(const Hand& hand, const Step& step, Inputs& seen) {
        bool counts = hand.question.topic >= ENVIDO || step.actions >> BID & 1;
        int seat = hand.waiting(), best_count[2] = {hand.counts[seat], 0};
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
    }
};
