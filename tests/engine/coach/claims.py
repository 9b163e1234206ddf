"""Each reason's sentence as a check, made with the engine and none of the coach's own helpers."""

from itertools import combinations

from engine.coach import Why
from engine.events import Kind
from engine.game import Deal
from engine.match import Moved
from engine.moves import PASS, Move
from engine.truco.counts import count_of, is_flor
from engine.truco.state import ACCEPT, DECLINE, RAISE


def this_deal(match):
    start = max(at for at, entry in enumerate(match.log) if isinstance(entry, Deal))
    return match.log[start:]


def holds(match, seat, move, reason):
    """Whether the reason is true of this move. An estimate's figure is tested apart."""
    claims = (_truco if match.game.family == "truco" else _tricks)(match, seat, move, reason)
    return bool(claims[reason.why]())


def _truco(match, seat, move, r):
    game, state, view = match.game, match.state, match.view(seat)
    power, hand, question, team = state.strength, state.hands[seat], state.question, seat % 2
    card = move.cards[0] if move.cards else None
    seen = {c for e in state.events for c in e.cards} | set(state.dealt[seat])
    shown = {c for _, c in view.signals} | {c for _, cards in view.open_hands for c in cards}
    unseen = [c for c in power if c not in seen | shown]
    up = [laid for laid in state.table if not laid.down]
    ours = max((power[p.card] for p in up if p.seat % 2 == team), default=-1)
    theirs = max((power[p.card] for p in up if p.seat % 2 != team), default=-1)
    top, weakest = max(ours, theirs), min(power[c] for c in hand or power)
    waiting = set(range(state.seats)) - state.out - {laid.seat for laid in state.table}

    def new_events(*moves, start=state):
        """After these moves, once the round is over. The others lay their weakest cards."""
        after = start
        for each in moves:
            after = game.apply(after, game.waiting(after)[0], each)
        while not after.deal_over and after.table and after.duel == state.duel:
            low = min(after.hands[after.turn], key=power.get)
            after = game.apply(after, after.turn, Move("play", (low,)))
        return after.events[len(state.events) :]

    def takes(kind):
        first = next(e for e in new_events(move) if e.kind is kind and "flor" not in e.detail)
        return max(first.team, first.seat) % 2 == team and all(s % 2 == team for s in waiting)

    def after_a_tie():
        """Who scores the hand, if anybody, when those still to play hold the pack's weakest."""
        hands = [(min(power, key=power.get),) * len(each) for each in state.hands]
        hands[seat] = hand
        return scorer(move, state._replace(hands=tuple(hands)))

    def scorer(laid, start=state):
        events = new_events(laid, start=start)
        return next((e.team for e in events if e.kind is Kind.SCORED and e.detail != "flor"), None)

    def given_by_declining():
        refusal = DECLINE if DECLINE in view.legal else Move("me-achico")
        after = game.apply(state, seat, refusal)
        return next(e.amount for e in after.events[len(state.events) :] if e.kind is Kind.SCORED)

    def count_is_right():
        flor = not state.rules.no_flor
        own = count_of(state.dealt[seat], state.piezas, flor)
        kind = flor and is_flor(state.dealt[seat], state.piezas)
        rivals = [h for h in combinations(unseen, 3) if kind == (flor and is_flor(h, state.piezas))]
        share = 100 * sum(count_of(h, state.piezas, flor) < own for h in rivals) / len(rivals)
        return r.number == own and abs(share - r.percent) <= 2.5

    def on_table(own_side):
        return any(p.card == r.card and (p.seat % 2 == team) == own_side for p in up)

    def lost_or_tied_a_round():
        return any(each.winner is None or each.winner % 2 != team for each in state.rounds)

    def risk_is_right():
        return r.risk == (question.payouts or [question.if_accepted] * 2)[1 - team]

    mates = [s for s in range(team, state.seats, 2) if s != seat and s not in state.out]
    stake = question.if_accepted if question else state.stake
    return {
        Why.BLIND: lambda: not view.hand,
        Why.UNBEATEN: lambda: power[card] >= max(top, *map(power.get, unseen)),
        Why.FEW_BEAT: lambda: (
            power[card] > top and r.number == sum(power[c] > power[card] for c in unseen) > 0
        ),
        Why.BEATS: lambda: on_table(False) and power[card] > power[r.card] == top,
        Why.KEEPS: lambda: r.card in hand and power[r.card] > power[card],
        Why.PARTNER_HAS_ROUND: lambda: (
            on_table(True) and power[r.card] > theirs and power[card] == weakest
        ),
        Why.PARTNER_CAN_BEAT: lambda: (
            r.card in shown
            and power[r.card] > max(theirs, power[card])
            and any(r.card in state.hands[mate] for mate in waiting.intersection(mates))
        ),
        Why.CANNOT_BEAT: lambda: (
            on_table(False)
            and max(map(power.get, hand)) <= power[r.card]
            and power[card] == weakest
        ),
        Why.HIDES: lambda: move.verb == "down" and power[card] < top,
        Why.TIES: lambda: (
            on_table(False) and power[card] == power[r.card] == top and after_a_tie() is None
        ),
        Why.TIE_LOSES: lambda: power[card] == theirs > ours and after_a_tie() == 1 - team,
        Why.TIE_WINS: lambda: (
            power[card] == theirs and state.rounds[0].winner % 2 == team == after_a_tie()
        ),
        Why.TAKES_ROUND: lambda: takes(Kind.WON_ROUND),
        Why.TAKES_HAND: lambda: takes(Kind.WON_ROUND) and takes(Kind.SCORED),
        Why.MUST_WIN_ROUND: lambda: (
            lost_or_tied_a_round() and power[card] == max(map(power.get, hand))
        ),
        Why.FIRST_ROUND: lambda: not state.rounds and power[card] == max(map(power.get, hand)),
        Why.HIGHEST: lambda: power[card] == max(map(power.get, hand)),
        Why.HAND_IS_LOST: lambda: (
            waiting == {seat} and all(scorer(m) == 1 - team for m in view.legal if m.cards)
        ),
        Why.LAST_CARD: lambda: hand == (card,),
        Why.EQUAL_CARDS: lambda: len(hand) > 1 and {power[c] for c in hand} == {power[card]},
        Why.TOO_WEAK_TO_RAISE: lambda: RAISE in view.legal and r.percent <= 45,
        Why.NOTHING_TO_LOSE: lambda: move == RAISE and state.score[1 - team] + stake >= view.target,
        Why.RUNNING_LOSES: lambda: state.score[1 - team] + given_by_declining() >= view.target,
        Why.CALL_ODDS: lambda: move == RAISE and r.percent >= 45,
        Why.BLUFF: lambda: move == RAISE and r.percent <= 45,
        Why.ACCEPT_ODDS: lambda: move == ACCEPT and r.number == given_by_declining(),
        Why.DECLINE_ODDS: lambda: (
            move == DECLINE and r.number == given_by_declining() and risk_is_right()
        ),
        Why.CATCHES_BLUFFS: lambda: (
            move == ACCEPT and question.topic == "truco" and r.number == given_by_declining()
        ),
        Why.RESPECTS_CALL: lambda: (
            (move, question.topic, r.number) == (DECLINE, "truco", given_by_declining())
            and risk_is_right()
        ),
        Why.COUNT: count_is_right,
        Why.COUNT_BLUFF: lambda: count_is_right() and r.percent <= 45 and move != ACCEPT,
        Why.COUNT_SHARED: lambda: count_is_right() and (mates or view.has_flor),
        Why.COUNT_CHEAP: lambda: count_is_right() and r.risk == given_by_declining(),
        Why.COUNT_TOO_LOW: lambda: count_is_right() and risk_is_right(),
        Why.CALLS_EARLY: lambda: move == RAISE and len(hand) > 1 and not question,
        Why.RAISES_THIN: lambda: move == RAISE and (state.rounds or question),
        Why.COUNT_NOTHING_TO_LOSE: lambda: (
            state.score[1 - team] + question.worth_to(1 - team) >= view.target
            and game.apply(state, seat, move).question.caller == seat
        ),
        Why.WASTED: lambda: (
            r.card in hand
            and power[r.card] < power[card]
            and (move.verb == "down" or power[card] < top)
        ),
    }


def _tricks(match, seat, move, r):
    game, state, view = match.game, match.state, match.view(seat)
    rules, hand, seats = game.rules(state), state.hands[seat], match.setup.seats
    card = move.cards[0] if move.cards else None
    seen = {c for e in state.events if e.kind is not Kind.MELDED for c in e.cards} | set(hand)
    if not any(e.kind is Kind.RESHUFFLED for e in state.events):
        own = (e for e in this_deal(match) if isinstance(e, Moved) and e.seat == seat)
        seen.update(c for each in own for c in each.move.cards)
    unseen = [c for c in game.pack.cards if c not in seen]
    legal = [each.cards[0] for each in view.legal if each.cards]
    holder, best = rules.winning(state.table) if state.table else (None, None)
    points = getattr(game, "points_of", None)
    after = game.apply(state, seat, move)
    told = {event.kind: event for event in after.events[len(state.events) :]}
    trumps = [c for c in hand if c[-1] == rules.trump]

    def ours(other):
        return other is not None and game.side_of(other, seats) == game.side_of(seat, seats)

    def wins(each):
        return best is None or rules.beats(each, best)

    def better(than):
        return [c for c in unseen if rules.beats(c, than)]

    def rank(each):
        return each in trumps, rules.power[each]

    def couple():
        shown = any(e.kind is Kind.MELDED and e.suit == r.suit for e in state.events)
        return not shown and set(game.meld_cards(r.suit)) <= set(hand)

    def names_trumps():
        return told[Kind.TRUMPS].suit == r.suit and r.number == sum(c[-1] == r.suit for c in hand)

    def took(kind):
        return told[kind].seat == seat and told[kind].amount == r.number

    return {
        Why.BLIND: lambda: not view.hand,
        Why.UNBEATEN: lambda: wins(card) and not better(card),
        Why.FEW_BEAT: lambda: (
            wins(card)
            and len(better(card)) == r.number <= len(unseen) / 5
            and all(len(better(other)) >= r.number for other in legal if other[-1] == card[-1])
        ),
        Why.BEATS: lambda: r.card == best and wins(card),
        Why.KEEPS: lambda: r.card in after.hands[seat] and rank(r.card) > rank(card),
        Why.CANNOT_BEAT: lambda: (
            r.card == best and not any(map(wins, legal)) and rank(card) == min(map(rank, legal))
        ),
        Why.MARRIAGE: lambda: took(Kind.MELDED),
        Why.TRUMP_COUPLE: lambda: names_trumps() and couple(),
        Why.TRUMP_LENGTH: names_trumps,
        Why.FEEDS_PARTNER: lambda: (
            ours(holder)
            and points(card) == r.number > 0
            and (ours(told[Kind.TOOK].seat) if Kind.TOOK in told else not better(best))
        ),
        Why.HIGHEST: lambda: rank(card) == max(map(rank, legal)),
        Why.TRUMPS_IN: lambda: card in trumps and best[-1] != rules.trump,
        Why.LOADS_PARTNER: lambda: ours(holder) and points(card) == r.number > 0,
        Why.PARTNER_MAY_TAKE: lambda: (
            not (ours(holder) or any(map(wins, legal)))
            and seats == 4
            and len(state.table) == 1
            and better(best)
            and points(card) == r.number > 0
        ),
        Why.PARTNER_HAS_TRICK: lambda: ours(holder),
        Why.TAKES_POINTS: lambda: took(Kind.TOOK),
        Why.TAKES_TRICK: lambda: took(Kind.TOOK),
        Why.DRAWS_TRUMPS: lambda: (
            best is None
            and card in trumps
            and rules.duties.follow
            and r.number == sum(c[-1] == rules.trump for c in unseen) > 0
        ),
        Why.TOP_OF_SUIT: lambda: wins(card) and {c[-1] for c in better(card)} == {rules.trump},
        Why.GIVES_LEAST: lambda: (
            not any(map(wins, legal)) and points(card) == min(map(points, legal))
        ),
        Why.KEEPS_COUPLE: lambda: couple() and card not in game.meld_cards(r.suit),
        Why.EMPTIES_SUIT: lambda: (
            [c for c in hand if c[-1] == r.suit] == [card] and trumps and card not in trumps
        ),
        Why.RISKS_LEAST: lambda: points(card) == min(map(points, legal)),
        Why.KEEPS_TRUMPS: lambda: card not in trumps and set(trumps) & set(legal),
        Why.SHUTS_OUT: lambda: (
            view.legal.index(move) > 1 and (after.phase == "bidding" or move == view.legal[-1])
        ),
        Why.BID_ODDS: lambda: r.number == after.bid * game.points_a_bid,
        Why.PARTNER_BID: lambda: move == PASS and ours(state.bidder),
        Why.BID_TOO_HIGH: lambda: move == PASS and len(view.legal) > 1,
        Why.THEIR_BID_FAILS: lambda: move == PASS and state.bid and not ours(state.bidder),
        Why.TAKES_POT: lambda: took(Kind.WON_POT),
        Why.SURE_TRICK: lambda: r.card in trumps and not better(r.card),
        Why.TRICK_ODDS: lambda: seat in after.players,
        Why.LULO_ODDS: lambda: move == PASS and r.risk == sum(state.pots),
        Why.ALL_TRUMPS: lambda: len(trumps) == 3 and after.hands[seat] == hand,
        Why.DRAWS_TO_TRUMPS: lambda: (
            trumps
            and set(trumps) <= set(after.hands[seat])
            and told[Kind.EXCHANGED].amount == r.number
        ),
        Why.DRAWS_FOUR: lambda: not trumps and len(after.hands[seat]) + after.to_draw == 4,
        Why.SWAPS_LOW_TRUMP: lambda: (
            len(trumps) == 1
            and all(rules.power[each] <= 5 for each in trumps)
            and len(after.hands[seat]) + after.to_draw == 4
        ),
        Why.LOWEST_PLAIN: lambda: card not in trumps and rank(card) == min(map(rank, hand)),
        Why.GIVES_POINTS: lambda: not (ours(holder) or wins(card)) and points(card) == r.number > 0,
        Why.BREAKS_COUPLE: lambda: (
            couple()
            and card in game.meld_cards(r.suit)
            and not any(e.suit == r.suit for e in told.values() if e.kind is Kind.MELDED)
        ),
        Why.BID_FAILS: lambda: after.bidder == seat,
        Why.THROWS_TRUMP: lambda: move.verb == "discard" and set(move.cards) & set(trumps),
    }
