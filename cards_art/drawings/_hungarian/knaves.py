"""The eight knaves, in the measures of `heads` and `busts`. The over-knaves are armed."""

from typing import NamedTuple

from cards_art.drawings.busts import HALBERD, SWORD
from cards_art.drawings.heads import FACE, NECK


class Knave(NamedTuple):
    head: str
    bust: str
    held: str  # with the grip at the origin


BARE_HEAD = f"""
shape= hair M 0 -11 L 8.4 -9 C 10.4 -4 9.6 0 10.4 3 Q 10 7 5 7 L 0 7
{NECK}
{FACE}
"""
_MOUSTACHE = "shape* hair M 0 3.8 Q 3 2.8 4.6 4.4 Q 6.6 5.4 8.8 3 Q 8 8 3 6 L 0 5"
_GOATEE = "shape= hair M 0 8 L 2.6 7.8 Q 3 12 0 15.6"
BEARD = "shape= hair M 0 7.8 Q 3 8 4.6 6 Q 6.8 5 7.6 1.6 C 9.4 9 6 15 0 16.6"

_PLUMED_HAT = """
shape white M 2 -15 C 0 -27 14 -28 19 -19 Q 15 -21 14 -18 Q 11 -20 9 -14
shape robe M -8 -10 Q -9 -20 0 -20 Q 8 -20 8 -10
shape trim M -16 -6 Q -12 -13 0 -12.4 Q 10 -12 16 -15 Q 15 -6 0 -6.6 Q -9 -7 -16 -6
shape gold O 5 -13.6 2
"""
_FUR_CAP = """
shape white M 3 -14 Q 2 -23 8 -27 Q 9.6 -20 6 -13
shape robe M -7 -13 Q -6 -21 2 -20 Q -12 -25 -14 -11 Q -11 -12 -7 -13
    M -7 -13 Q -4 -23 7 -17 L 8 -12
shape= hair M 0 -14.4 L 9 -14 Q 11 -10 9.4 -6 Q 5 -7.4 0 -7.2
shape gold O 4.6 -11.4 2
"""
_HELMET = """
shape red M 0 -17 C 2 -27 15 -26 18 -15 Q 13 -19 10 -17 Q 7 -19 4 -14
shape= steel M 0 -20 Q 8.6 -17 9 -8 L 11.6 1 8 0 7 -6 0 -6
shape= gold M 0 -20.6 L 1.2 -19.6 1.2 -9.6 9 -9.4 9.6 -6 0 -6.4
"""
_HUNTING_HAT = """
shape red M 4 -11 Q 7 -23 18 -25 Q 15 -15 7 -9
shape green M -9 -8 Q -6 -19 1 -21 Q 7 -17 9 -8
shape green M -15 -6.4 Q -2 -10 10.6 -13.6 L 11.6 -6 Q 0 -7.6 -15 -6.4
band gold M -6 -11.4 L 5 -14
"""
_SHEPHERDS_HAT = """
shape= hair M 0 -17.6 Q 7.4 -17.6 7.6 -10 L 0 -10
shape= red M 0 -12.8 L 7.4 -12.8 7.8 -9 0 -9
shape= hair M 0 -10 L 9 -10 Q 14 -9 14.6 -5.4 Q 8 -7.4 0 -7
"""
_STOCKING_CAP = """
shape robe M -8.6 -8 C -9 -21 9 -22 14 -10 L 14.6 -4 9 -9
shape red O 14.6 -2.6 2.2
shape= red M 0 -10.8 Q 5 -10.8 9.2 -9.4 L 9 -5.6 Q 4 -7.2 0 -7.2
"""
_BERET = """
shape trim M -9 -7 C -18 -9 -12 -17 0 -16.6 C 9 -16.4 13 -11 9 -7
shape= gold M 0 -9.6 Q 5 -9.6 9.2 -8.4 L 8.8 -5.8 Q 4 -7.2 0 -7.2
"""
_FLEECE_CAP = """
shape= hair M 0 -22 Q 6.6 -21 9.4 -6 Q 4 -7.4 0 -7.2
line* white M 1.4 -10 Q 3 -12 4.6 -10 M 0.6 -14.4 Q 2.2 -16.4 3.8 -14.4
"""

_DOUBLET = """
shape= trim M 0 11 L 9 11 C 21 11 28 19 28.4 35 L 0 35
line* gold M 20 22 L 21.6 34 M 24 22 L 25.4 34
shape= robe M 0 11 L 9 11 16 13 14.6 35 0 35
shape* gold M 13 12 Q 23 11.6 26.4 20 Q 20 23 14.6 20.4
line= gold M 0 21 L 8 20 M 0 25 L 8 24 M 0 29 L 8 28
shape white M -13.4 13 L -8.6 11.6 14.6 30 14.6 35 13 35
shape= gold M 0 31.4 L 14.8 31.4 14.6 35 0 35
shape= white M 0 10 L 8 9 Q 11.6 10.4 10.6 13.6 Q 6 19 0 18.4
"""
SHIRT = """
shape= white M 0 12 L 9 12 C 20 13 26 20 27 35 L 0 35
line* pupil M 19 24 L 20.4 34
band* trim M 19.4 18.4 L 23 22.6
shape* robe M 6 12 L 15.6 14 Q 14 24 16 35 L 3.4 35 Q 7 24 6 12
paint* gold O 9.6 20 1.1 O 9.2 25 1.1
line* red M 0 21 L 3 24 0 27 2.4 30
shape= trim M 0 30.6 L 15.6 30.6 16 35 0 35
"""

_LANCE = """
shape red M 1 -37 L 11 -35 6.6 -31.6 11 -28 1 -27
shape= gold M 0 -38 L 1.2 -38 1.2 7 0 7
shape= steel M 0 -48 L 2.6 -41 1.2 -37.6 0 -37.6
"""
_CROSSBOW = """
line= pupil M 0 -17 L 10.6 -27
shape= hair M 0 -36 L 1.6 -36 1.7 -4 2.4 8 0 8
shape= steel M 0 -35.4 Q 8 -35 11.6 -26.6 L 10 -26 Q 7 -32 0 -32.4
shape= red M 0 -43 L 2.2 -37.6 0.6 -38 0.6 -19 0 -19
"""
_CROOK = """
shape gold M -1.2 8 L -1.2 -33 C -1.2 -43 10.4 -43 10 -34 L 8.6 -29.6 6.6 -30.4 7.6 -34
    C 7.6 -39.6 1.2 -39.6 1.2 -33 L 1.2 8
"""
_HORN = """
shape gold M -3 7 C 1 -2 -2 -12 -1 -24 L 10.6 -20 C 4 -12 6 0 -1.4 8
shape red M -1.6 -24 Q 5 -27 11.4 -20.4 Q 4 -19 -1.6 -24
line red M -0.8 -13 L 5.6 -11.6
"""
_FORK = """
shape= gold M 0 -26 L 1.2 -26 1.2 8 0 8
shape= steel M 0 -42 L 1 -29 Q 4.4 -29 5.4 -41 Q 8.6 -26 1.2 -25 L 0 -25
"""
_AXE = """
shape= gold M 0 -33 L 1.3 -33 1.3 8 0 8
shape steel M -3 -30.6 L 3 -30.6 9.4 -34 Q 12 -27 9 -20 L 3 -25 -3 -25
"""

OVERS = {
    "reds": Knave(f"{BARE_HEAD}{_GOATEE}\n{_MOUSTACHE}{_PLUMED_HAT}", _DOUBLET, SWORD),
    "bells": Knave(BARE_HEAD + _MOUSTACHE + _FUR_CAP, _DOUBLET, HALBERD),
    "leaves": Knave(BARE_HEAD + _MOUSTACHE + _HELMET, _DOUBLET, _LANCE),
    "acorns": Knave(f"{BARE_HEAD}{BEARD}\n{_MOUSTACHE}{_HUNTING_HAT}", _DOUBLET, _CROSSBOW),
}
UNDERS = {
    "reds": Knave(BARE_HEAD + _SHEPHERDS_HAT, SHIRT, _CROOK),
    "bells": Knave(BARE_HEAD + _STOCKING_CAP, SHIRT, _HORN),
    "leaves": Knave(BARE_HEAD + _BERET, SHIRT, _FORK),
    "acorns": Knave(BARE_HEAD + _FLEECE_CAP, SHIRT, _AXE),
}
KNAVES = {"Q": OVERS, "J": UNDERS}
SCEPTRE = """
shape= gold M 0 -24 L 1.3 -24 1.3 7 0 7
shape= gold M 0 -35 L 1 -32 3 -31 1 -30 1 -28 0 -28
shape red O 0 -25.6 3
"""
