// Improves a strategy, in a league or against one frozen rival. scripts/train_truco.py and
// benchmarks/best_response run it, with arguments of the form KEY=VALUE:
//   start, out     the networks to read and to write. Each has its critic in PATH.critic, if any
//   former, pool   the released four-seat network; past selves and responders, comma-separated
//   styles, seats  digits, each drawn as often as it is written
//   rival          a Kind, to meet only that one at the usual table; without it, the league
//   forgetting     how much the average that is written favours late weights: 1 is not at all
//   hands, seed, rate, first_variety, last_variety
#include <cstdlib>
#include <map>
#include <memory>
#include <sstream>

#include "table.hpp"

constexpr float CRITIC_RATE = 2.2e-3f;
constexpr long AVERAGED_EVERY = 10'000;  // hands
// How often it meets each Kind, by style: at two or six seats, and at four. The more it plays fixed
// rivals, the more it takes from them, and the more a best responder takes from it.
constexpr int MEETINGS[STYLES][2][KINDS] = {{{82, 0, 2, 12, 1, 3}, {36, 52, 3, 6, 1, 2}},
                                            {{56, 0, 2, 36, 1, 5}, {8, 52, 1, 36, 1, 2}},
                                            {{74, 0, 2, 14, 2, 8}, {20, 54, 2, 18, 1, 5}},
                                            {{62, 0, 2, 28, 2, 6}, {38, 0, 2, 52, 2, 6}}};
constexpr float SPARRING_PARTNERS = 0.08f, RANDOM_SCORES = 0.15f;
constexpr float PLAIN_TABLES = 0.5f, CHANCE_OF_A_RULE = 0.35f;

class Trainer {
public:
    explicit Trainer(std::map<std::string, std::string> given) : given(std::move(given)) {}

    bool read() {
        std::istringstream paths(given["pool"]);
        for (std::string path; std::getline(paths, path, ',');)
            if (!pool.emplace_back(std::make_unique<Strategy>(random))->read(path)) return false;
        warm_up = learner.critic.read(given["start"] + ".critic") ? 60'000 : 300'000;
        return (given["former"].empty() || former.read(given["former"])) &&
               learner.strategy.read(given["start"]);
    }

    void train() {
        average.approach(learner.strategy, 1);
        while (played < warm_up + hands) {
            Match match = given["rival"].empty() ? league_match() : match_against(number("rival"));
            Kind rival = match.seats[1].player.kind;
            // Networks are about as strong as the learner, and share its equities.
            Kind rated = rival <= POOLED && given["rival"].empty() ? LEARNER : rival;
            match.play_out(random, [&](Hand& hand, Score start) {
                learner.begin(hand, start, rival, rated);
                match.play(hand, learner, random);
                learner.learn(hand, pace);
                after_a_hand();
            });
            tally[match.variant.style][rival][match.score[0] > match.score[1]]++;
        }
        write();
    }

private:
    std::map<std::string, std::string> given;
    Random random{uint64_t(number("seed"))};
    Learner learner{random};
    Strategy former{random}, average{random};
    std::vector<std::unique_ptr<Strategy>> pool;
    long hands = number("hands"), played = 0;
    long warm_up = 0;                  // hands in which only the critic and the equities learn
    long tally[STYLES][KINDS][2] = {};  // matches lost and won since the report
    Pace pace = {0, CRITIC_RATE, 0};

    double number(const char* key) { return std::atof(given[key].c_str()); }
    Small digit(const char* key) { return given[key][random() % given[key].size()] - '0'; }

    Match match_against(int kind) {
        Match match{{digit("styles"), digit("seats")}};
        Seat rival{Sparring(Kind(kind))};
        if (kind == FORMER) rival.network = &former;
        if (kind == POOLED) rival.network = pool[random() % pool.size()].get();
        match.seat_team(1, rival);
        return match;
    }

    Match league_match() {
        Small style = digit("styles"), seats = digit("seats");
        const auto& meetings = MEETINGS[style][seats == 4];
        int kind = std::discrete_distribution<>(std::begin(meetings), std::end(meetings))(random);
        Match match = match_against(kind == POOLED && pool.empty() ? LEARNER : kind);
        Variant& variant = match.variant = {style, seats};
        if (kind != FORMER && uniform(random) > PLAIN_TABLES)
            variant.draw_rules(CHANCE_OF_A_RULE, random);
        if (uniform(random) < RANDOM_SCORES) match.score = variant.any_score(random);
        match.seats[1].player.vary(style, random), match.seat_team(1, match.seats[1]);
        if (kind >= COUNTER) mix_teams(match);
        bool signals_off = uniform(random) < 0.08f;
        for (Seat& seat : match.seats)
            seat.signals = signals_off || seat.player.kind == ERRATIC ? NEVER
                           : uniform(random) < 0.05f                  ? Signals(1 + random() % 2)
                                                                      : FRESH;
        return match;
    }

    // A person may be the learner's partner, or a rival whose own partner has no such habit.
    void mix_teams(Match& match) {
        if (uniform(random) < SPARRING_PARTNERS)
            match.seats[2].player = Sparring(COUNTER), match.seats[2].player.temper.vary(random);
        if (match.variant.seats > 2 && random() % 5 == 0)
            match.seats[1 + random() % 2 * 2].player.habit = NONE;
    }

    void after_a_hand() {
        played++;
        if (played % (played < 300'000 ? 15'000 : 150'000) == 0)
            for (int style = 0; style < STYLES; style++)
                if (given["styles"].find('0' + style) != std::string::npos)
                    learner.equity.recompute(style);
        if (played <= warm_up) return;
        if (played % 1000 == 1) {
            float done = std::min(1.f, float(played - warm_up) / hands), left = 1 - 0.75f * done;
            float first = number("first_variety"), last = number("last_variety");
            pace = {float(number("rate")) * left, CRITIC_RATE * std::max(left / 2, 0.1f),
                    first * std::pow(last / first, done)};
        }
        // Self-play circles round an equilibrium, and its average lies nearer than any one point.
        if (long since = played - warm_up; since % AVERAGED_EVERY == 0)
            average.approach(learner.strategy,
                             std::min(1., number("forgetting") * AVERAGED_EVERY / since));
        if ((played - warm_up) % 2'000'000 == 0) report(), write();
    }

    void write() {
        average.write(given["out"], learner.inputs);
        learner.critic.write(given["out"] + ".critic", learner.critic_inputs);
    }

    void report() {
        std::fprintf(stderr, "%ld hands; wins v former, pool, counter, beginner, erratic:", played);
        for (auto& by_kind : tally) {
            if (&by_kind != tally) std::fprintf(stderr, " |");
            for (int kind = FORMER; kind < KINDS; kind++) {
                auto& [lost, won] = by_kind[kind];
                if (won + lost) std::fprintf(stderr, " %.3f", 1. * won / (lost + won));
                lost = won = 0;
            }
        }
        std::fprintf(stderr, "\n");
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
