"""Emblems, about the origin, within a white circle of radius 18. Bold, as they are shown small."""

from cards_art.drawings.suits import CLUB, HEART

_ARMADILLO = """
paint wood M -9 5 L -5 5 -5 10 -10 10 M 3 5 L 7 5 7 10 2 10
paint wood M 10 2 Q 14 6 17 3 Q 15 9 9 6
paint grain M -9 6 C -10 -14 13 -14 12 6
band white M -3 -8.4 Q -5 -2 -4 6 M 2 -9 L 1.6 6 M 6.6 -7.4 Q 8 -1 7 6
paint wood M -7 -2 L -8 -9 -11 -3 Q -14 0 -17.4 5 Q -12 7 -7 5
paint white O -11 1 1.1
"""
_JAGUAR = """
paint* panel O 9.5 -9 4.4
paint* gold O 9.5 -9 2.4
paint gold O 0 1 13.4 12.4
paint white O 0 7 6.4 5
paint* panel O 5.4 -1 2 O 3.2 -7.4 1.3 O 10 3 1.3 O 8.6 7 1.1 O 8.6 -5 1.1
paint= panel M 0 3 L 3 3 0.7 6 0.7 8 3.6 8.6 0 9.6
"""
_PUMA = """
paint* wood M 4 -10 Q 13 -17 13 -4
paint grain O 0 1 13 12.4
paint* white O 3 7.4 4 3.8
paint* gold O 5.4 -1.4 2.8 2
paint* panel O 5.4 -1.4 1.2 1.8
paint= panel M 0 2.6 L 3.2 2.6 0.6 6 0.6 9 0 9
"""
_LION = """
paint= grain M 0 -17 L 5 -13.6 10 -14 11.6 -8.6 16 -5.6 14.4 0 16 5.6 11.6 8.6 10 14 5 13.6 0 17
paint* gold O 7.4 -7.4 3
paint gold O 0 1 9.6 10.4
paint* panel O 4 -1.6 1.6
paint white O 0 6.6 4.6 3.6
paint= panel M 0 2.6 L 2.8 2.6 0.6 5.6 0.6 8 0 8
"""
_DUCK = """
paint gold M -8 1 Q 4 -1 9 1 Q 13 0 15 -3 C 16 14 -12 17 -10 5
paint gold O -4 -6 6.6
paint team1 M -9.6 -7.4 Q -13 -5.6 -17 -6 Q -15 -1 -8.6 -2.6
paint panel O -5.4 -7.6 1.5
paint team1 M -3 4 L 9 4 Q 4 13 -3 4
"""
_TOUCAN = """
paint panel M 2 -12 C 15 -13 15 4 10 14 Q 4 18 -1 15 Q -3 6 -1 -2
paint gold M 1 -9 Q 8 -10 7 -2 Q 6 5 -1.4 6
paint team1 M 2 -12 C -8 -14 -16 -8 -16.6 1 Q -8 -3 1 -2
paint panel M -12.4 -7.6 Q -16 -4 -16.6 1 L -12 -0.8
paint panel O 4 -6 1.6
"""
_FOX = """
paint* team1 M 2 -7 L 11.6 -14 13 0
paint* panel M 6.6 -7 L 10.4 -10.6 11 -4
paint= team1 M 0 -8 Q 10 -8 15.6 3 Q 7 8 2 14 L 0 14
paint* white M 13 3.4 Q 5 1 2 11 Q 6 6.6 13 3.4
paint* panel O 5 -0.6 1.7
paint panel O 0 12.6 2.6 2.2
"""
_FENNEC = """
paint* gold M 1 -1 Q 3 -13 13 -12.6 Q 18 -2 8 5
paint* team1 M 5 -1 Q 6 -8 11.4 -9 Q 13 -3 8 1.6
paint= gold M 0 -3 Q 8 -3 10.6 6 Q 5 10 2 15 L 0 15
paint* panel O 4 4.6 1.7
paint panel O 0 13.4 2.2 1.9
"""
_WOLF = """
paint* panel M 2 -8 L 10 -15 12.6 -1
paint= panel M 0 -9 Q 9 -9 12 -3 L 15.6 4 11 5 12 9 5 11 3 15.6 0 16
paint= muted M 0 -2 L 2 -1 4.6 7 3.4 13.4 0 14.4
paint* gold M 3.6 -1 L 9 -3.6 7.4 0.6
paint panel O 0 9.4 2.6 2
"""
_BEAR = """
paint* wood O 9.6 -9 4.8
paint* grain O 9.6 -9 2.4
paint wood O 0 1.4 13.4 12.6
paint gold O 0 6.6 6 5.4
paint* white O 5.2 -2 1.7
paint panel O 0 4.6 2.8 2
paint= panel M 0 5 L 0.6 5 0.6 8.4 2.6 9 0 9.8
"""
_OWL = """
paint= grain M 0 -9 Q 6 -10 11.6 -13.6 C 16 4 10 15.6 0 15.6
paint* white O 5.6 -2 5.4
paint* gold O 5.6 -2 3.8
paint* panel O 5.6 -2 2.2
paint= team1 M 0 1 L 2.4 3 0 8.6
"""
_BULL = """
paint* gold M 6 -3 Q 18 -4 12 -13.6 Q 13 -7 5 -8
paint* panel M 7 -3 Q 13 -3.6 15.6 0 Q 12 3 7 1.6
paint= panel M 0 -9 L 7 -8.6 Q 10 0 6 9 L 0 9
paint red O 0 10 7 5.2
paint* white O 4.2 -1 1.6
paint* panel O 2.8 10 1.3
"""
_LAPWING = """
band team1 M 1 7 L 1 15.6 M 5 7 L 6 15
paint panel M -4 -11 Q 3 -12 8 -15 Q 4 -9 -2 -8
paint muted M -8 -5 L -1 -6 Q 2 -1 16 3 C 8 12 -9 11 -8 -5
paint panel M -8 -4 L -5 -4 Q -1 3 -3 7.4 Q -8.6 3 -8 -4
paint grain M 0 -2 Q 8 -1 16 3 Q 3 8 0 -2
paint muted O -5 -7.4 4.6
paint team1 M -9 -9 L -15.4 -6 -9 -5.6
paint red O -5.6 -8 1.5
"""
_MATE = """
band muted M 1 -4 L 7 -13 11 -13.4
paint= grain M 0 -6 L 7 -6 Q 6.4 -3 9 0 C 14 9 7 15 0 15
paint= panel M 0 -8 L 8 -8 7.4 -4.4 0 -4.4
paint= gold M 0 4 L 10.6 4 10.6 7 0 7
"""
_SWORD = """
paint= team0 M 0 -17.4 L 3.8 -12 3.2 6 0 6
paint panel M -0.5 -12 L 0.5 -12 0.5 6 -0.5 6
paint= red M 0 7 L 2 7 2 14 0 14
paint= gold M 0 4.4 L 6 4.4 9 2 Q 10.6 8 6 8.4 L 0 8.4
paint gold O 0 14.6 2.8
"""
_COIN = """
paint team1 O 0 0 14.6
paint gold O 0 0 12.4
paint= team1 M 0 -10.4 L 2.3 -5.5 7.4 -7.4 5.5 -2.3 10.4 0 5.5 2.3 7.4 7.4 2.3 5.5 0 10.4
paint red O 0 0 3.4
"""
_ACORN = """
band wood M 0 -9 L 2 -15
paint= gold M 0 -2 L 8.6 -2 C 10 8 4 13 0 16
paint= grain M 0 -11 C 8 -11 11.6 -6 11.6 -1 L 0 0
paint* wood O 3 -6.6 1.1 O 7 -3.8 1.1 O 0 -3.4 1.1
"""
_TEAPOT = """
band panel M 7 -2 C 17 -6 16 8 8 7
paint team0 M -8 3 Q -11 1 -12 -4 L -16.6 -6 Q -14 -2 -13.6 3 Q -12 9 -6 9
paint= team0 M 0 -4 L 6 -4 C 12 4 10 10 5 11 L 7 14 0 14
paint= panel M 0 -12 Q 2 -7 6.6 -5.6 L 6.6 -3.4 0 -3.4
paint gold O 0 -13 2.2
paint= gold M 0 2.6 L 9.2 2.6 9.6 5.4 0 5.4
"""

EMBLEMS = {
    "acorn": _ACORN,
    "armadillo": _ARMADILLO,
    "bear": _BEAR,
    "bull": _BULL,
    "club": f"paint= panel {CLUB}",
    "coin": _COIN,
    "duck": _DUCK,
    "fennec": _FENNEC,
    "fox": _FOX,
    "heart": f"paint= red {HEART}",
    "jaguar": _JAGUAR,
    "lapwing": _LAPWING,
    "lion": _LION,
    "mate": _MATE,
    "owl": _OWL,
    "puma": _PUMA,
    "sword": _SWORD,
    "teapot": _TEAPOT,
    "toucan": _TOUCAN,
    "wolf": _WOLF,
}
