"""Toruro: three pots, three tricks, and a debt for whoever stays and takes none.

House rulings: the duties to lead trumps come from Loo; a stock that runs out is remade from
passed hands and other players' discards.
"""

from functools import cache
from itertools import combinations

from engine.cards import SPANISH_40, Cards, suit_of
from engine.events import Event, Events, Kind, shared_event
from engine.game import Deal, Option, Setup
from engine.moves import PASS, Move, Moves, Reason, Refusal, Refused, offered, play
from engine.seats import add, put
from engine.tricks.game import TrickGame
from engine.tricks.toruro_state import (
    POTS,
    Lulo,
    Stage,
    ToruroState,
    ToruroView,
    next_lulo,
    payment_order,
    toruro_rules,
)
from engine.tricks.trick import SPANISH_RANKS, Laid, TrickRules

STAY = Move("stay")
KEEP = Move("keep")
SPLIT = Move("split")  # as listed; as played, it has the three amounts


def even_split(amount: int) -> Move:
    share, extra = divmod(amount, len(POTS))
    return Move("split", numbers=tuple(share + (pot < extra) for pot in range(len(POTS))))


class Toruro(TrickGame[ToruroState, ToruroView]):
    key = family = "toruro"
    pack = SPANISH_40
    hand_size = 3
    seat_counts = range(3, 11)
    usual_seats = 5
    options = (
        Option("all_play_first", usual=1),
        Option("all_play_on_ace"),
        Option("must_beat"),
        Option("deal_limit", numeric=True, usual=3),
    )
    in_teams = False
    turns_up = True
    has_stock = True
    ranks = SPANISH_RANKS

    def rules(self, state: ToruroState) -> TrickRules:
        return toruro_rules(state.shown_turn_up, bool(state.options.get("must_beat")))

    def start(self, setup: Setup) -> ToruroState:
        score, dealer = setup.score or (0,) * setup.seats, (setup.dealer - 1) % setup.seats
        return ToruroState(setup.options, score, dealer, ((),) * setup.seats)

    def possible_score(self, score: tuple[int, ...]) -> bool:
        return True

    def deal(self, state: ToruroState, deal: Deal) -> ToruroState:
        dealer = state.order[0]
        state = ToruroState(
            state.options,
            add(state.score, dealer, -len(POTS)),
            dealer,
            deal.hands,
            state.lulos,
            state.deals + 1,
            deal_over=False,
            events=(shared_event(Kind.DEALT, dealer),),
            pots=(1,) * len(POTS),
            turn_up=deal.turn_up,
            stock=deal.stock,
        )
        return state._replace(turn=self._due(state).seat) if state.lulos else self._turn_up(state)

    def _due(self, state: ToruroState) -> Lulo:
        return next_lulo(state.lulos, state.dealer, len(state.hands))

    def _turn_up(self, state: ToruroState) -> ToruroState:
        assert state.turn_up is not None
        all_play = (state.options.get("all_play_first") and state.deals == 1) or (
            state.options.get("all_play_on_ace") and state.turn_up == "1" + suit_of(state.turn_up)
        )
        state = state.told(shared_event(Kind.TURNED, cards=(state.turn_up,)))
        state = state._replace(stage=Stage.STAYING, turn=state.order[0])
        if not all_play:
            return state
        return state._replace(stage=Stage.EXCHANGING, players=state.order).told(
            shared_event(Kind.ALL_PLAY)
        )

    def legal(self, state: ToruroState, seat: int) -> Moves:
        if state.deal_over or state.to_draw or seat != state.turn:
            return ()
        stage = state.stage
        if stage is Stage.PLAYING:
            return tuple(map(play, self._playable(state)[0]))
        if stage is Stage.STAYING:
            return (STAY, PASS)
        if stage is Stage.SPLITTING:
            return (SPLIT,)
        hand = state.hands[seat]
        if len(hand) > self.hand_size:
            return tuple(map(_discarding, combinations(hand, 1)))
        some = (*combinations(hand, 1), *combinations(hand, 2))
        return (KEEP, *map(_discarding, some), Move("discard", hand))

    def listed(self, move: Move) -> Move:
        return SPLIT if move.verb == SPLIT.verb else move

    def _allows(self, state: ToruroState, seat: int, move: Move) -> bool:
        legal = self.legal(state, seat)
        if move.verb == SPLIT.verb:
            parts = move.numbers
            whole = len(parts) == len(POTS) and min(parts) >= 0 and not (move.cards or move.suit)
            return SPLIT in legal and whole and sum(parts) == self._due(state).amount
        return move in legal or offered(move, legal)

    def _explain(self, state: ToruroState, seat: int, move: Move) -> Refusal:
        if move.verb == SPLIT.verb and state.stage is Stage.SPLITTING:
            return Refusal(Reason.BAD_SPLIT, amount=self._due(state).amount)
        return super()._explain(state, seat, move)

    def _playable(self, state: ToruroState) -> tuple[Cards, Refusal | None]:
        rules, hand = self.rules(state), state.hands[state.turn]
        if state.table or len(hand) == 1:
            return rules.playable(hand, state.table)
        trumps = [card for card in hand if suit_of(card) == rules.trump]
        if not trumps:
            return hand, None
        highest = max(trumps, key=rules.power.__getitem__)
        if state.tricks or len(trumps) > 1 or rules.power[highest] == len(self.ranks):
            return (highest,), Refusal(Reason.MUST_LEAD, highest)
        return hand, None

    def _after(self, state: ToruroState, seat: int, move: Move) -> ToruroState:
        if state.stage is Stage.PLAYING:
            return self._lay(state, move.cards[0])
        if state.stage is Stage.STAYING:
            return self._stay(state, seat) if move == STAY else self._pass(state, seat)
        if state.stage is Stage.SPLITTING:
            return self._split(state, move.numbers)
        if move == KEEP:
            return self._next_exchange(state.told(shared_event(Kind.KEPT, seat)))
        return self._discard(state, seat, move.cards)

    def _split(self, state: ToruroState, parts: tuple[int, ...]) -> ToruroState:
        due = self._due(state)
        place = state.lulos.index(due)
        state = state._replace(
            lulos=state.lulos[:place] + state.lulos[place + 1 :],
            score=add(state.score, due.seat, -due.amount),
            pots=tuple(pot + part for pot, part in zip(state.pots, parts, strict=True)),
        )
        return self._turn_up(
            state.told(shared_event(Kind.SPLIT, due.seat, due.amount, numbers=parts))
        )

    def _stay(self, state: ToruroState, seat: int) -> ToruroState:
        events = (*state.events, shared_event(Kind.STAYED, seat))
        return self._next_to_speak(state._replace(players=(*state.players, seat), events=events))

    def _pass(self, state: ToruroState, seat: int) -> ToruroState:
        state = _throw(state, state.hands[seat], shared_event(Kind.PASSED, seat))
        return self._next_to_speak(state._replace(passed=(*state.passed, seat)))

    def _next_to_speak(self, state: ToruroState) -> ToruroState:
        following = (state.turn + 1) % len(state.hands)
        if following == state.dealer and not state.players:
            state = state._replace(players=(state.dealer,))
        elif state.turn != state.dealer:
            return state._replace(turn=following)
        first, total = state.players[0], sum(state.pots)
        if len(state.players) > 1:
            return state._replace(stage=Stage.EXCHANGING, turn=first)
        state = state._replace(score=add(state.score, first, total))
        return self._end_deal(state.told(shared_event(Kind.SWEPT, first, total)))

    def _discard(self, state: ToruroState, seat: int, cards: Cards) -> ToruroState:
        if len(state.hands[seat]) > self.hand_size:
            return self._next_exchange(_throw(state, cards, shared_event(Kind.THREW_ONE, seat)))
        state = _throw(state, cards, shared_event(Kind.EXCHANGED, seat, len(cards)))
        return self._draw(state, len(cards) + (len(cards) == self.hand_size))

    def _draw(self, state: ToruroState, owed: int) -> ToruroState:
        drawn = state.stock[:owed]
        hand = state.hands[state.turn] + drawn
        state = state._replace(
            hands=put(state.hands, state.turn, hand),
            stock=state.stock[owed:],
            to_draw=owed - len(drawn),
        )
        return state if state.to_draw or len(hand) > self.hand_size else self._next_exchange(state)

    def to_reshuffle(self, state: ToruroState) -> Cards:
        if not state.to_draw:
            return ()
        return tuple(card for seat, card in state.thrown if seat != state.turn)

    def waiting(self, state: ToruroState) -> tuple[int, ...]:
        return () if state.deal_over or state.to_draw else (state.turn,)

    def reshuffle(self, state: ToruroState, stock: Cards) -> ToruroState:
        if not stock or sorted(stock) != sorted(self.to_reshuffle(state)):
            raise Refused(Refusal(Reason.NOT_ALLOWED))
        own = tuple(laid for laid in state.thrown if laid.seat == state.turn)
        state = state._replace(stock=stock, thrown=own).told(shared_event(Kind.RESHUFFLED))
        return self._draw(state, state.to_draw)

    def _next_exchange(self, state: ToruroState) -> ToruroState:
        if state.turn == state.players[-1]:
            return state._replace(stage=Stage.PLAYING, turn=state.players[0])
        return state._replace(turn=state.players[state.players.index(state.turn) + 1])

    def _trick_taken(self, state: ToruroState) -> ToruroState:
        pot, winner = len(state.tricks) - 1, state.turn
        won = shared_event(Kind.WON_POT, winner, state.pots[pot], detail=POTS[pot])
        score = add(state.score, winner, won.amount)
        state = state._replace(score=score, events=(*state.events, won))
        if len(state.tricks) < len(POTS):
            return state
        takers = {trick.winner for trick in state.tricks}
        lulos = tuple(Lulo(seat, sum(state.pots)) for seat in state.players if seat not in takers)
        state = state._replace(lulos=state.lulos + lulos)
        return self._end_deal(state.told(*(shared_event(Kind.LULO, *lulo) for lulo in lulos)))

    def _end_deal(self, state: ToruroState) -> ToruroState:
        if state.lulos and state.deals != state.options.get("deal_limit"):
            return state._replace(deal_over=True)
        net = self.standing(state)
        winners = tuple(seat for seat, chips in enumerate(net) if chips == max(net))
        return state._replace(deal_over=True, winners=winners)

    def standing(self, state: ToruroState) -> tuple[int, ...]:
        net = state.score
        for seat, amount in state.lulos:
            net = add(net, seat, -amount)
        return net

    def extras(self, state: ToruroState) -> dict[str, object]:
        return {"lulos": [list(lulo) for lulo in state.lulos]}

    def figures(self, events: Events, seat: int) -> dict[str, int]:
        own = [event.kind for event in events if event.seat == seat]
        return {
            "pots": own.count(Kind.WON_POT) + len(POTS) * own.count(Kind.SWEPT),
            "lulos": own.count(Kind.LULO),
        }

    def view(self, state: ToruroState, seat: int | None) -> ToruroView:
        splitting = state.stage is Stage.SPLITTING
        next_payer = state.dealer + (not splitting)
        return ToruroView(
            **self._trick_view(state, seat, sees_hand=not splitting),
            stage=state.stage,
            deal_number=state.deals,
            deal_limit=state.options.get("deal_limit", 0),
            pots=state.pots,
            lulos=payment_order(state.lulos, next_payer, len(state.hands)),
            turn_up=state.shown_turn_up,
            players=state.players,
            passed=state.passed,
            stock=len(state.stock),
            discarded=tuple(card for owner, card in state.discarded if owner == seat),
            all_play_on_ace=bool(state.options.get("all_play_on_ace")),
        )


@cache
def _discarding(cards: Cards) -> Move:
    return Move("discard", cards)


def _throw(state: ToruroState, cards: Cards, event: Event) -> ToruroState:
    seat, hand = event.seat, state.hands[event.seat]
    thrown = tuple([Laid(seat, card) for card in hand if card in cards])
    return state._replace(
        hands=put(state.hands, seat, tuple([card for card in hand if card not in cards])),
        thrown=state.thrown + thrown,
        discarded=state.discarded + thrown,
        events=(*state.events, event),
    )
