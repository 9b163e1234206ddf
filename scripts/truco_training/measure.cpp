// Prints how many matches a network wins against one rival, without the engine's checks.
// Usage: measure NETWORK STYLE SEATS MATCHES SEED RIVAL FORMER
// RIVAL is the name of one of medium's habits, "unsignalled" for the network without signals, or
// "released" for the FORMER network.
#include <cstdlib>
#include <memory>

#include "table.hpp"

int main(int, char** arguments) {
    Variant variant{Small(std::atoi(arguments[2])), Small(std::atoi(arguments[3]))};
    Random random(std::atol(arguments[5]));
    static Reader reader;
    auto network = std::make_unique<Strategy>(random);
    auto former = std::make_unique<Strategy>(random);
    auto idle = std::make_unique<Learner>(random);
    Seat ours{Sparring(FROZEN), network.get()}, rival{Sparring(COUNTER)};
    rival.player.habit = habit_named(arguments[6]);
    if (std::string(arguments[6]) == "unsignalled")
        rival = {Sparring(FROZEN), network.get(), NEVER};
    else if (std::string(arguments[6]) == "released")
        rival = {Sparring(FORMER), former.get()};
    else if (rival.player.habit == NONE)
        return std::fprintf(stderr, "There is no such rival.\n"), 1;
    if (!network->read(arguments[1], &reader) || !former->read(arguments[7]))
        return std::fprintf(stderr, "A network can't be read.\n"), 1;
    int won = 0;
    for (int left = std::atoi(arguments[4]); left-- > 0;) {
        Match match{variant};
        match.seat_team(0, ours), match.seat_team(1, rival);
        match.play_out(random, reader, [&](Hand& hand, Score) { match.play(hand, *idle, random); });
        won += match.score[0] > match.score[1];
    }
    std::printf("%d\n", won);
}
