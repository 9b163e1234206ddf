// Improves a strategy, in a league or against one frozen rival. scripts/train_truco.py and
// benchmarks/best_response run it, with arguments of the form KEY=VALUE:
//   start, out     the networks to read and to write
//   former         the released four-seat network
//   styles, seats  a digit of each for every table, which is drawn as often as it is written
//   rival          a Kind, to meet only that one at the usual table; without it, the league.
//                  A FROZEN rival plays as `start` does, with hard's guard against running
//   habit          with a COUNTER for `rival`: the name of its habit
//   forgetting     how much the average that is written favours late weights: 1 is not at all
//   exploiter_rate without it, the league has no exploiter
//   hands, seed, rate, last_rate, variety, last_variety, exploiter_variety
#include <cstdlib>
#include <map>
#include <memory>

#include "league.hpp"
#include "table.hpp"

constexpr float CRITIC_RATE = 2.2e-3f, READER_RATE = 0.02f, LAST_READER_RATE = 0.001f;
// In hands. During the warm-up only the critic and the equities learn.
constexpr long WARM_UP = 300'000, AVERAGED_EVERY = 10'000, REPORTED_EVERY = 4'000'000;
constexpr long FIRST_REVIVAL = 200'000, REVIVED_EVERY = 4'000'000;
constexpr int LONGEST_FEINT = 3;
constexpr float SETTLING = 0.04f;  // how far each averaging moves the settled exploiter
constexpr float USUAL_MATCHES = 0.6f;
// Of the other matches.
constexpr float SPARRING_PARTNERS = 0.2f, RANDOM_SCORES = 0.3f, SIGNALS_OFF = 0.2f;
constexpr float ODD_SIGNALS = 0.1f, PLAIN_TABLES = 0.2f, CHANCE_OF_A_RULE = 0.35f;

class Trainer {
public:
    explicit Trainer(std::map<std::string, std::string> given) : given(std::move(given)) {}

    bool read() {
        for (Strategy* copy : {&learner.strategy, &learner.exploiter, &frozen, &average})
            if (!copy->read(given["start"], &reader)) return false;
        return former.read(given["former"]);
    }

    void train() {
        learner.skims = in_league;
        int habit = habit_named(given["habit"]);
        for (auto rival = Kind(number("rival")); played < WARM_UP + hands;) {
            int table = random() % given["styles"].size();
            Variant variant{digit("styles", table), digit("seats", table)};
            if (in_league)
                league_match(variant);
            else
                play(match_against(rival, habit, variant), rival);
        }
        write();
    }

private:
    std::map<std::string, std::string> given;
    Random random{uint64_t(number("seed"))};
    Learner learner{random};
    Strategy former{random}, frozen{random}, average{random};
    Reader reader;
    std::map<std::pair<int, int>, League> leagues;  // by style and seats
    long hands = number("hands"), played = 0;
    bool in_league = given["rival"].empty(), exploited = number("exploiter_rate") > 0;
    Pace pace = {0, CRITIC_RATE};

    double number(const char* key) { return std::atof(given[key].c_str()); }
    Small digit(const char* key, int at) { return given[key].at(at) - '0'; }

    Match match_against(Kind kind, int habit, Variant variant) {
        Match match{variant};
        Seat rival{Sparring(kind)};
        rival.player.habit = habit;
        rival.network = kind == FORMER ? &former : kind == FROZEN ? &frozen : nullptr;
        rival.guarded = kind == FROZEN && !in_league;
        if (kind == ERRATIC) rival.signals = NEVER;
        match.seat_team(1, rival);
        return match;
    }

    // Whether the learner wins. `rated` is the kind of player whose equities stand for the rival's.
    // The rival plays its first `feigned` hands as medium, to be misread.
    bool play(Match match, Kind rated, int feigned = 0) {
        Seat unmasked = match.seats[1];
        if (feigned) match.seat_team(1, {Sparring(COUNTER)});
        int begun = 0;
        match.play_out(random, reader, [&](Hand& hand, Score start) {
            if (feigned && begun++ == feigned) match.seat_team(1, unmasked);
            if (in_league) learn_to_read(match);
            learner.begin(hand, start, match.seats[1].player.kind, rated);
            match.play(hand, learner, random);
            learner.learn(hand, pace);
            after_a_hand();
        });
        return match.score[0] > match.score[1];
    }

    void learn_to_read(const Match& match) {
        // A learner's trials would give it away, and no finished network makes them.
        if (match.seats[1].player.learns() && random() % 8) return;
        // A long match's hands say much the same, and each step covers them all.
        const auto& hands = match.memory.tells[1];
        float rate = std::max(READER_RATE * WARM_UP / (WARM_UP + played), LAST_READER_RATE);
        if (!hands.empty() && random() % hands.size() < 2)
            reader.learn(hands, match.memory.readings[1], match.seats[1].player.look(), rate);
    }

    void league_match(Variant variant) {
        auto [style, seats] = std::pair<int, int>(variant.style, variant.seats);
        League& league = leagues.try_emplace({style, seats}, style, seats, exploited).first->second;
        int drawn = league.draw(random);
        Match match = match_against(FIXTURES[drawn].kind, FIXTURES[drawn].habit, variant);
        Sparring& rival = match.seats[1].player;
        bool usual = uniform(random) < USUAL_MATCHES || rival.kind == FORMER;
        if (!usual || rival.kind == BEGINNER) rival.vary(random);
        match.seat_team(1, match.seats[1]);
        if (!usual) vary(match);
        int feigned = FIXTURES[drawn].feigns ? 1 + random() % LONGEST_FEINT : 0;
        // Networks are about as strong as the learner, and share its equities.
        bool won = play(match, rival.is_network() ? LEARNER : rival.kind, feigned);
        if (usual) league.record(drawn, won);
    }

    void vary(Match& match) {
        if (uniform(random) > PLAIN_TABLES) match.variant.draw_rules(CHANCE_OF_A_RULE, random);
        if (uniform(random) < RANDOM_SCORES) match.score = match.variant.any_score(random);
        bool signals_off = uniform(random) < SIGNALS_OFF;
        for (Seat& seat : match.seats)
            if (signals_off || seat.signals == NEVER)
                seat.signals = NEVER;
            else if (uniform(random) < ODD_SIGNALS)
                seat.signals = Signals(1 + random() % 2);
        if (match.seats[1].player.is_network() || match.variant.seats == 2) return;
        // A person may be the learner's partner, or a rival whose own partner has no such habit.
        if (uniform(random) < SPARRING_PARTNERS)
            match.seats[2].player = Sparring(COUNTER), match.seats[2].player.temper.vary(random);
        if (random() % 3 == 0) match.seats[1 + random() % 2 * 2].player.habit = NONE;
    }

    void after_a_hand() {
        played++;
        if (played % (played < WARM_UP ? 15'000 : 150'000) == 0)
            for (int style = 0; style < STYLES; style++)
                if (given["styles"].find('0' + style) != std::string::npos)
                    learner.equity.recompute(style);
        long since = played - WARM_UP;
        if (since <= 0) return;
        if (since % 1000 == 1) set_pace(std::min(1.f, float(since) / hands));
        // Self-play circles round an equilibrium, and its average lies nearer than any one point.
        if (since % AVERAGED_EVERY == 0)
            average.approach(learner.strategy,
                             std::min(1., number("forgetting") * AVERAGED_EVERY / since));
        if (exploited && since % AVERAGED_EVERY == 0)
            frozen.approach(learner.exploiter, SETTLING), frozen.first.round(true);
        if (exploited && since % REVIVED_EVERY == FIRST_REVIVAL && since < hands / 2)
            learner.strategy.revive(average, random), learner.exploiter.revive(frozen, random);
        if (since % REPORTED_EVERY == 0) report(since), write();
    }

    void set_pace(float done) {
        float slowed = 1 + done * (number("last_rate") / number("rate") - 1);
        pace.rate = number("rate") * slowed;
        pace.exploiter_rate = number("exploiter_rate") * std::sqrt(slowed);
        pace.critic_rate = CRITIC_RATE * std::max(slowed / 2, 0.1f);
        float variety = number("variety");
        pace.variety = variety * std::pow(number("last_variety") / variety, done);
        pace.exploiter_variety = number("exploiter_variety");
    }

    void write() { average.write(given["out"], learner.inputs, reader); }

    void report(long since) {
        std::fprintf(stderr, "After %ld hands, the share won (and how often met):\n", since);
        for (auto& [table, league] : leagues) league.report();
    }
};

int main(int count, char** arguments) {
    std::map<std::string, std::string> given;
    for (int at = 1; at < count; at++)
        if (const char* sign = std::strchr(arguments[at], '='))
            given[std::string(arguments[at], sign - arguments[at])] = sign + 1;
    auto trainer = std::make_unique<Trainer>(given);
    if (!trainer->read()) return std::fprintf(stderr, "A network can't be read.\n"), 1;
    trainer->train();
}
