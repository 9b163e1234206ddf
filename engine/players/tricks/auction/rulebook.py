"""The rules of thumb by which cards are played."""

from collections.abc import Mapping

from engine.players.tricks.auction.playout import (
    ACE,
    CRUCE,
    CRUCE_FOR_THREE,
    CRUCE_FOR_TWO,
    JACK,
    KING,
    QUEEN,
    STRICT_TOUTI,
    TEN,
    TOUTI,
    Variant,
)
from engine.players.tricks.auction.tactics import Rule, Tactics

BLANKS = (9, 8, 7, 6, 5)
SMALL = (*BLANKS, JACK, QUEEN, KING)
CHEAPEST = (*SMALL, TEN, ACE)
COURTS = (KING, QUEEN, JACK)
HONOURS = (ACE, TEN)
BEST = CHEAPEST[::-1]

# With six cards and the duty to beat, a trump is worth more for trumping than for drawing others.
_CRUCE = Tactics(
    naming=(
        Rule("legal", (ACE,), ("trump",)),
        Rule("legal", (QUEEN,), ("trump", "couple")),
        Rule("legal", CHEAPEST, ("trump",)),
        Rule("legal", CHEAPEST),
    ),
    leading=(
        Rule("legal", (KING,), ("couple",)),
        Rule("master", BEST, (), ("trumps_against", "has_trump")),
        Rule("legal", BLANKS, ("single",), ("trump",)),
        Rule("legal", CHEAPEST, ("guards_ten", "attacking"), ("trump",)),
        Rule("master", BEST, ("trump", "trumps_against")),
        Rule("master", HONOURS, (), ("trump", "single")),
        Rule("spare", CHEAPEST, (), ("trump",)),
        Rule("legal", CHEAPEST),
    ),
    following=(
        Rule("exposed", (TEN,), ("partner_sure",)),
        Rule("spare", HONOURS, ("partner_sure",), ("trump", "honour_out")),
        Rule("spare", COURTS, ("partner_sure",), ("trump",)),
        Rule("sure", BEST, (), ("trump",)),
        Rule("spare", SMALL, (), ("trump", "guards_ten")),
        Rule("spare", SMALL),
        Rule("legal", CHEAPEST),
    ),
)

# With ten cards, whoever is long in trumps draws them, and then the side suits' masters are safe.
_TOUTI = Tactics(
    naming=(),
    leading=(
        Rule("spare", (ACE, *CHEAPEST), ("trump", "trumps_against"), ("short", "couple")),
        Rule("master", BEST, (), ("trump",)),
        Rule("spare", SMALL, (), ("trump",)),
        Rule("legal", CHEAPEST),
    ),
    following=(
        Rule("exposed", (TEN,), ("partner_sure",), ("trump",)),
        Rule("sure", HONOURS, (), ("trump", "ruffed", "partner_sure")),
        Rule("exposed", COURTS, ("partner_sure", "plenty_out"), ("trump",)),
        Rule("spare", BEST, ("partner_sure", "trumps_against"), ("trump", "has_ace")),
        Rule("sure", HONOURS, ("partner_sure",), ("trump", "attacking")),
        Rule("spare", SMALL, ("partner_sure",), ("trump",)),
        Rule("spare", CHEAPEST, ("partner_sure",)),
        Rule("taking", (TEN,), ("guards_ten", "last")),
        Rule("taking", SMALL, (), ("ruffed",)),
        Rule("spare", BLANKS, ("single", "plenty_out"), ("trump",)),
        Rule("taking", HONOURS, (), ("trumps_against",)),
        Rule("taking", (ACE, *CHEAPEST), ("led",), ("honour_out",)),
        Rule("taking", (TEN, ACE), ("trump", "rich")),
        Rule("spare", BLANKS, (), ("trump", "guards_ten")),
        Rule("spare", SMALL),
        Rule("legal", CHEAPEST),
    ),
)

# With no partner to feed, a small card is led to force out the honours that others hold.
_CRUCE_FOR_THREE = Tactics(
    naming=_CRUCE.naming,
    leading=(
        Rule("legal", (QUEEN,), ("couple",)),
        Rule("master", BEST, (), ("has_trump", "plenty_out")),
        Rule("spare", CHEAPEST, ("honour_out",), ("trump", "has_ace")),
        Rule("master", CHEAPEST),
        Rule("legal", CHEAPEST),
    ),
    following=(
        Rule("sure", HONOURS, (), ("trump", "attacking")),
        Rule("spare", SMALL, (), ("guards_ten",)),
        Rule("legal", CHEAPEST),
    ),
)

# While the stock lasts any honour that is led can be trumped, so honours are kept to take tricks
# with, and trumps to take honours.
_CRUCE_FOR_TWO = Tactics(
    naming=(Rule("legal", (KING,), ("trump", "couple")), *_CRUCE.naming[2:]),
    leading=(
        Rule("legal", (QUEEN,), ("couple",)),
        Rule("master", BEST, ("trump", "trumps_against"), ("plenty_out",)),
        Rule("spare", SMALL, ("ruffed",)),
        Rule("master", BEST, (), ("trump", "ruffed")),
        Rule("legal", CHEAPEST),
    ),
    following=(Rule("legal", CHEAPEST),),
    drawing=Tactics(
        naming=(),
        leading=(
            Rule("legal", (QUEEN,), ("couple",)),
            Rule("master", COURTS, (), ("trump", "plenty_out")),
            Rule("spare", SMALL, ("honour_out",), ("trump",)),
            Rule("legal", CHEAPEST),
        ),
        following=(
            Rule("taking", (TEN,), (), ("trump",)),
            Rule("taking", CHEAPEST, ("rich",)),
            Rule("taking", SMALL, (), ("trump",)),
            Rule("exposed", SMALL, ("honour_out",), ("trump",)),
            Rule("legal", CHEAPEST),
        ),
    ),
)

RULEBOOK: Mapping[Variant, Tactics] = {
    CRUCE: _CRUCE,
    CRUCE_FOR_THREE: _CRUCE_FOR_THREE,
    CRUCE_FOR_TWO: _CRUCE_FOR_TWO,
    TOUTI: _TOUTI,
    STRICT_TOUTI: _TOUTI,
}

# A beginner grabs every trick, even the partner's, and never feeds the partner points.
BEGINNER = Tactics(
    naming=(Rule("legal", (ACE, KING, *CHEAPEST), ("trump",)),),
    leading=(
        Rule("legal", (ACE,)),
        Rule("legal", (KING,), ("couple",)),
        Rule("legal", SMALL, (), ("trump",)),
        Rule("legal", BEST),
    ),
    following=(
        Rule("sure", CHEAPEST, ("led",)),
        Rule("taking", CHEAPEST),
        Rule("legal", CHEAPEST, (), ("trump",)),
        Rule("legal", CHEAPEST),
    ),
    drawing=Tactics(
        naming=(),
        leading=(
            Rule("legal", (KING,), ("couple",)),
            Rule("legal", CHEAPEST, (), ("trump",)),
            Rule("legal", CHEAPEST),
        ),
        following=(
            Rule("taking", CHEAPEST, ("led",)),
            Rule("taking", CHEAPEST, ("rich",)),
            Rule("legal", CHEAPEST, (), ("trump",)),
            Rule("legal", CHEAPEST),
        ),
    ),
)
