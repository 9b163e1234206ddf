// One hand of Truco, quick enough to train on. A test holds it equal to engine/truco.
#pragma once
#include "variant.hpp"

enum Topic { NO_TOPIC, TRUCO, ELEVEN, ENVIDO, FLOR };
// The first ten are engine.players.truco.actions.Action. In a flor, REAL is the contraflor,
// or con flor envido.
enum Action { WEAKEST, MIDDLE, STRONGEST, DOWN, RAISE, ACCEPT, DECLINE, BID, REAL, FALTA, DROP };
enum Standing { OPENED, UNDER, LEVEL, OVER, BEHIND_PARTNER };
enum Bet { CALLED, RAISED_BACK, ACCEPTED };

constexpr int ACTIONS = DROP, FACE_DOWN = -1, NO_CARD = -2, TIE = 2, CONCEDED = -2;
constexpr int EVEN_SEATS = 0b010101, LACKED_IN_A_DUEL = 6;

// The team that has the hand after these rounds, or NONE.
inline int hand_winner(const Small* results, int rounds) {
    if (rounds < 2) return NONE;
    if (results[0] == TIE) return results[rounds - 1] == TIE ? NONE : results[rounds - 1];
    if (results[rounds - 1] == TIE) return results[0];
    return rounds == 3 || results[0] == results[1] ? results[rounds - 1] : NONE;
}

// Where the worth depends on who wins, `if_accepted` is what the caller would score.
struct Question {
    Small topic = NO_TOPIC, caller = NONE, asked = NONE, last = NONE, calls = 0;
    Small if_accepted = 0, if_declined = 0;
};

// The strongest card of each team in a round, and who played the first of the strongest.
struct Table {
    Small best[2] = {NO_CARD, NO_CARD}, leader = NONE, played = 0;
    int top() const { return std::max(best[0], best[1]); }
    bool has_played(int seat) const { return played >> seat & 1; }
    int result() const { return best[0] == best[1] ? TIE : leader % 2; }
    void lay(int seat, int level) {
        if (level > top()) leader = seat;
        best[seat % 2] = std::max<int>(best[seat % 2], level);
        played |= 1 << seat;
    }
};

struct Hand : Deal {
    Small score[2], lead, turn, cards[MOST_SEATS][3];  // weakest first
    Small held[MOST_SEATS] = {3, 3, 3, 3, 3, 3}, counts[MOST_SEATS] = {};
    Small round = 0, results[3] = {}, step = 0, raiser = NONE, eleven = NONE, out = 0, flors = 0;
    Small call_team = NONE, top_at_call = NO_CARD;  // of the last call in this round
    bool duel, over = false, iron = false, envido_open = false, flors_wait = false;
    Table table;
    Question question, postponed;
    // What everybody has seen so far.
    struct Play {
        Small card = NONE, level = NO_CARD, standing = NONE, to_beat = NO_CARD;
        bool last = false;  // at a full table
    } plays[MOST_SEATS][3];
    Small bets[MOST_SEATS][3] = {}, count_bets[MOST_SEATS] = {}, runner = NONE;
    Small said[MOST_SEATS] = {NONE, NONE, NONE, NONE, NONE, NONE};
    Small signal[MOST_SEATS] = {NONE, NONE, NONE, NONE, NONE, NONE};

    // A duel is a hand for two: `first` and the seat opposite, each renumbered as its team.
    Hand(const Deal& deal, Score start, int first, bool duel)
        : Deal(deal), score{Small(start[0]), Small(start[1])}, duel(duel) {
        if (duel) {
            seats = 2;
            for (int seat : {first, first + 3})
                std::copy_n(deal.dealt[seat % deal.seats], 3, dealt[seat % 2]);
        }
        lead = turn = first % seats;
        for (int seat = 0; seat < seats; seat++) {
            std::copy_n(dealt[seat], 3, cards[seat]);
            if (has_envido()) counts[seat] = count_of(dealt[seat]);
        }
        has_envido() ? announce_flors() : check_brink();
    }

    int everyone() const { return (1 << seats) - 1; }
    int team_seats(int team) const { return EVEN_SEATS << team & everyone(); }
    int still_to_play(int team) const { return team_seats(team) & ~(table.played | out); }
    int need(int team) const { return target - score[team]; }
    int leader_lacks() const { return duel ? LACKED_IN_A_DUEL : std::min(need(0), need(1)); }
    bool falta_wins_now() const {
        return falta_wins && !duel && target > 15 && 2 * std::max(score[0], score[1]) < target;
    }
    bool envido_possible() const { return envido_open && round == 0 && raiser == NONE; }
    bool caller_loses_ties() const { return style == PAULISTA && !plain_ties; }
    int stake() const { return STAKES[style][step]; }
    int waiting() const { return question.topic ? question.asked : turn; }
    bool is_out(int seat) const { return out >> seat & 1; }
    bool match_over() const { return need(0) <= 0 || need(1) <= 0; }
    int next_stake() const {
        return iron || eleven != NONE ? 0 : STAKES[style][step + 1 + (question.topic == TRUCO)];
    }
    // Where in the seat's cards an action points, or NONE.
    int place_of(int seat, int action) const {
        if (action == STRONGEST) return held[seat] - 1;
        return held[seat] >= action + 2 ? action : NONE;
    }

    int next_opponent(int seat) const {
        for (seat++; is_out(seat % seats);) seat += 2;
        return seat % seats;
    }

    uint64_t shown() const {
        uint64_t cards = 0;
        for (int seat = 0; seat < seats; seat++)
            for (auto& play : plays[seat])
                if (play.level >= 0) cards |= 1ull << play.card;
        return cards;
    }

    // The seats that may answer the question. Setting `question.asked` picks one of them.
    int may_answer() const {
        bool whole_team = question.topic == ELEVEN || (any_answers && question.topic != FLOR);
        return whole_team ? team_seats(question.asked % 2) & ~out : 1 << question.asked;
    }

    // One bit for each action.
    int legal() const {
        constexpr int ANSWERS = 1 << ACCEPT | 1 << DECLINE, BIDS = 7 << BID;
        int raise = next_stake() ? 1 << RAISE : 0;
        int bids = envido_possible() ? BIDS : 0;
        if (question.topic == TRUCO || question.topic == ELEVEN) return ANSWERS | raise | bids;
        if (question.last == FALTA) return ANSWERS;
        if (question.topic == FLOR && question.calls == 1 && style == URUGUAYO)
            return 1 << ACCEPT | 1 << REAL | 1 << FALTA;
        if (question.topic == FLOR) return ANSWERS | 1 << FALTA | (question.calls == 1) << REAL;
        if (question.topic == ENVIDO)
            return ANSWERS | 1 << FALTA | (question.calls == 1 && question.last == BID) << BID |
                   (question.if_accepted < target) << REAL;
        int moves = bids | (raiser != 1 - turn % 2 ? raise : 0);
        for (int action : {WEAKEST, MIDDLE, STRONGEST})
            moves |= (place_of(turn, action) != NONE) << action;
        return moves | (has_envido() ? 1 << DROP : (round > 0 && !iron) << DOWN);
    }

    // `hidden_place` says which card goes face down.
    void apply(int action, int hidden_place = 0) {
        int seat = waiting();
        if (action <= STRONGEST)
            lay(seat, place_of(seat, action), false);
        else if (action == DOWN)
            lay(seat, hidden_place, true);
        else if (action == DROP)
            drop(seat);
        else if (action == RAISE)
            raise(seat);
        else if (action >= BID)
            bid(seat, action);
        else if (question.topic >= ENVIDO)
            answer_count(seat, action);
        else if (action == DECLINE)
            runner = seat, end(1 - seat % 2);
        else {
            bets[seat][round] |= 1 << ACCEPTED;
            step++, raiser = seat % 2, question = {};
        }
    }

    bool may_interrupt(int seat) const {
        return style == ARGENTINO && !question.topic && seat != turn && !is_out(seat) &&
               raiser != 1 - seat % 2 && next_stake();
    }

    // Calls truco out of turn: the only move of a seat that isn't awaited.
    void interrupt(int seat) { raise(seat); }

    void show_signal(int seat) {
        if (seats > 2 && held[seat] && !is_out(seat) && !iron) signal[seat] = strongest_card(seat);
    }

    void end(int team, int extra = 0) {
        if (flors_wait) compare_flors(0);
        if (team != NONE) add(team, stake() + extra);
        over = true;
    }

    // These seats announce their counts. Returns the team with the best.
    int best_count(int speakers) {
        int best = NONE, winner = lead;
        for (int at = lead; at < lead + seats; at++) {
            int seat = at % seats;
            if (!(speakers >> seat & 1)) continue;
            int face = counts[seat] ? 0 : dealt[seat][2] % 10;
            int rank = (counts[seat] * 10 + face) * 2 + (seat % 2 == lead % 2);
            said[seat] = rank > best ? counts[seat] : CONCEDED;
            if (rank > best) best = rank, winner = seat;
        }
        return winner % 2;
    }

private:
    int next_in(int seat) const {
        while (is_out(seat % seats)) seat++;
        return seat % seats;
    }

    int strongest_card(int seat) const {
        const Small* own = cards[seat];
        return *std::max_element(own, own + held[seat],
                                 [&](int a, int b) { return level[a] < level[b]; });
    }

    void check_brink() {
        bool brink[] = {need(0) == stake(), need(1) == stake()};
        iron = brink[0] && brink[1];
        if (brink[0] == brink[1]) return;
        eleven = brink[1];
        question = ask(ELEVEN, NONE, eleven, NONE, 0, STAKES[style][1], stake());
    }

    int own_flors(int team) const { return 3 * __builtin_popcount(flors & team_seats(team)); }

    void announce_flors() {
        int caller = NONE, rival = NONE;
        for (int at = lead; at < lead + seats; at++) {
            int seat = at % seats;
            if (!is_flor(dealt[seat])) continue;
            flors |= 1 << seat;
            if (caller == NONE)
                caller = seat;
            else if (rival == NONE && seat % 2 != caller % 2)
                rival = seat;
        }
        int worth = 3 * __builtin_popcount(flors);
        if (!flors)
            envido_open = true;
        else if (rival == NONE)
            add(caller % 2, worth);
        else if (style == URUGUAYO)
            question = ask(FLOR, caller, rival, BID, 1, own_flors(caller % 2), 0);
        else
            question = ask(FLOR, caller, rival, BID, 1, worth, 4);
    }

    static Question ask(int topic, int caller, int asked, int last, int calls, int yes, int no) {
        return {Small(topic), Small(caller), Small(asked), Small(last),
                Small(calls), Small(yes),    Small(no)};
    }

    void add(int team, int points) {
        if (!match_over()) score[team] += points;
        over |= match_over();
    }

    void raise(int seat) {
        bool back = question.topic == TRUCO;
        int asked = back ? question.caller : next_opponent(seat);
        bets[seat][round] |= 1 << (back ? RAISED_BACK : CALLED);
        if (back) step++, raiser = seat % 2;
        question = ask(TRUCO, seat, asked, NONE, 0, STAKES[style][step + 1], stake());
        call_team = seat % 2, top_at_call = table.top();
    }

    void bid(int seat, int action) {
        count_bets[seat] |= 1 << (action - ACCEPT);
        if (question.topic == FLOR) return bid_flor(seat, action);
        int falta = falta_wins_now() ? need(seat % 2) : leader_lacks();
        bool back = question.topic == ENVIDO;
        int before = back ? question.if_accepted : 0;
        if (!back) postponed = question, envido_open = false;
        question =
            ask(ENVIDO, seat, back ? question.caller : next_opponent(seat), action,
                back ? question.calls + 1 : 1,
                action == FALTA ? falta : before + 2 + (action == REAL), std::max(before, 1));
    }

    void bid_flor(int seat, int action) {
        bool again = question.last == REAL;
        int yes = action == FALTA ? 6 + leader_lacks() : 6, no = again ? 6 : 4;
        if (style == URUGUAYO) {
            int own = own_flors(seat % 2);
            yes = action == FALTA ? 3 * __builtin_popcount(flors) + leader_lacks() : own + 2;
            no = own + 2 * again;
        }
        question = ask(FLOR, seat, question.caller, action, question.calls + 1, yes, no);
    }

    void answer_count(int seat, int action) {
        count_bets[seat] |= 1 << (action - ACCEPT);
        Question asked = question;
        question = postponed, postponed = {};
        if (action == DECLINE)
            add(asked.caller % 2, asked.if_declined);
        else if (asked.topic == ENVIDO) {
            int team = best_count(~out);
            add(team, asked.last == FALTA && falta_wins_now() ? need(team) : asked.if_accepted);
        } else if (asked.calls == 1)
            flors_wait = true;
        else if (style == URUGUAYO && asked.last == REAL)
            compare_flors(2);
        else
            add(best_count(flors), asked.if_accepted);
    }

    void compare_flors(int extra) {
        int team = best_count(flors);
        add(team, extra + (style == URUGUAYO ? own_flors(team) : 3 * __builtin_popcount(flors)));
    }

    void drop(int seat) {
        out |= 1 << seat;
        if (team_seats(seat % 2) & ~out) return pass_turn();
        end(1 - seat % 2, drop_costs_envido && envido_possible());
    }

    void lay(int seat, int place, bool down) {
        int card = cards[seat][place], power = down ? FACE_DOWN : level[card];
        int ours = table.best[seat % 2], theirs = table.best[1 - seat % 2];
        int standing = !table.played     ? OPENED
                       : ours > theirs   ? BEHIND_PARTNER
                       : power < theirs  ? UNDER
                       : power == theirs ? LEVEL
                                         : OVER;
        bool last = __builtin_popcount(table.played) == seats - 1;
        plays[seat][round] = {Small(card), Small(power), Small(standing), Small(theirs), last};
        for (int at = place + 1; at < held[seat]; at++) cards[seat][at - 1] = cards[seat][at];
        held[seat]--;
        table.lay(seat, power);
        pass_turn();
    }

    void pass_turn() {
        if ((table.played | out) == everyone()) return end_round();
        while ((table.played | out) >> turn & 1) turn = (turn + 1) % seats;
    }

    void end_round() {
        bool tied = (results[round++] = table.result()) == TIE;
        if (tied && caller_loses_ties() && top_at_call == table.top()) return end(1 - call_team);
        turn = next_in(tied && has_envido() ? lead : table.leader);
        table = {}, call_team = NONE, top_at_call = NO_CARD;
        int winner = hand_winner(results, round);
        if (winner != NONE)
            end(winner);
        else if (round == 3)
            end(has_envido() ? lead % 2 : style == PAULISTA && eleven != NONE ? 1 - eleven : NONE);
    }
};

// Gives `play` each hand of a deal: the one, or with `duels` the three. Returns the new score.
template <typename Play>
Score play_deal(Deal deal, Score score, int lead, bool duels, Play play) {
    for (int first = lead; first < lead + (duels ? 3 : 1); first++) {
        Hand hand(deal, score, first, duels);
        play(hand, score, first);
        score = {hand.score[0], hand.score[1]};
        if (hand.match_over()) break;
        deal.in_pack &= ~hand.shown();
    }
    return score;
}
