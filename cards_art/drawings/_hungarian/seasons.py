"""The aces: spring for hearts, summer for bells, autumn for leaves and winter for acorns.

A scene is 116 wide, about the face of its figure, and stands on the line of `busts.WAIST`.
"""

from cards_art.drawings._hungarian.knaves import BARE_HEAD, BEARD, SHIRT
from cards_art.drawings.heads import FACE, NECK

_SPRING = f"""
shape green M -58 35 L -58 27 Q -40 21 -20 29 L 20 29 Q 40 21 58 27 L 58 35
band green M -49 28 L -50 8 M -36 28 Q -37 12 -35 -1 M 49 28 L 50 8 M 36 28 Q 37 12 35 -1
shape* lime M 36.4 22 Q 37 13 44 10 Q 44 19 36.4 22 M 49.4 27 Q 50 19 56 17 Q 56 24 49.4 27
shape* red M 35 1 C 27 0 28 -8 28.6 -12 L 32.4 -8.4 35 -13.6 37.6 -8.4 41.4 -12 C 42 -8 43 0 35 1
shape* white O 50 1 3 O 54.2 4.2 3 O 52.6 9 3 O 47.4 9 3 O 45.8 4.2 3
shape* gold O 50 5.4 2.4
shape= gold M 0 -12 C 9 -12 12 -6 11 1 Q 12 8 8 12 L 0 12
shape= white M 0 13 L 9 13 C 19 13 25 20 24 35 L 0 35
shape= red M 0 23 L 7 21 9 13 13 14 12.6 35 0 35
line* gold M 0 25 L 3.4 27.6 0 30 3.4 32.6
{NECK}
{FACE}
shape* gold M 0 -11.6 L 0 -8.6 Q 3 -5.4 6.4 -5 L 7.9 0.6 C 11 -6 8 -12 0 -11.6
shape* gold O 10 8 2.6 3 O 11 13 2.6 3 O 11.6 18 2.4 3 O 11.8 22.6 2 2.6
shape* green M 2 -12 Q 8 -17 14 -9 Q 8 -8 2 -12
shape red O 0 -13 3.2 O 9.6 -8.4 2.6 O -9.6 -8.4 2.6
shape* white O 5.4 -11.8 2.4
"""
_SUMMER = f"""
shape gold M -58 35 L -58 25 Q 0 19 58 25 L 58 35
line* amber M 26 33 L 27 26 M 32 33 L 33 26 M 38 33 L 39 27 M 44 33 L 45 27 M 51 33 L 52 28
shape gold M -52 35 L -46 17 -55 2 -41 -3 -28 2 -37 17 -31 35
shape gold O -54 -1 2.6 6 O -29 -1 2.6 6 O -48.4 -4 2.8 6.6 O -34.6 -4 2.8 6.6 O -41.5 -6 3 7
line amber M -48 4 L -43.6 16 -47 34 M -41.5 2 L -41.5 34 M -35 4 L -39.4 16 -36 34
shape red M -47 15 L -36 15 -36 19.6 -47 19.6
{SHIRT}
{BARE_HEAD}
shape= gold M 0 -18 Q 7.4 -18 8 -10 L 0 -10
shape= red M 0 -13 L 7.6 -13 8 -9 0 -9
shape= gold M 0 -10.4 L 9 -10.4 Q 16 -9 18 -4.6 Q 8 -7.4 0 -7
shape hair M 24 35 L 29 -12 32 -11.6 27 35
shape steel M 29 -13 Q 50 -17 58 4 Q 46 -7 29 -6
shape skin O 26.4 24 3.8
"""
_AUTUMN = f"""
shape amber M -58 35 L -58 28 Q 0 22 58 28 L 58 35
shape hair M -43 35 L -43 -9 -40.4 -9 -40.4 35
shape amber M -42 -8 L -46 -15 -50 -12 -56 -13 -54 -7 -57 -2 -49 -1
shape green M -41 -8 L -37 -15 -33 -12 -27 -13 -29 -7 -26 -2 -34 -1
shape blue O -42 19 4 O -45.6 13 4 O -38.4 13 4 O -49 6.6 4 O -35 6.6 4 O -42 6.6 4
    O -45.6 0.4 4 O -38.4 0.4 4
paint white O -43 18 1 O -46.6 12 1 O -39.4 12 1 O -50 5.6 1 O -36 5.6 1 O -43 5.6 1
    O -46.6 -0.6 1 O -39.4 -0.6 1
{SHIRT}
{BARE_HEAD}
shape red M -9 -7 C -13 -19 13 -19 9 -7 Q 0 -8.6 -9 -7
shape amber M 4 -10 L 6 -18 9 -15 14 -16 12.6 -11 15 -8 9 -6
shape blue O 29 6 3.6 O 53 6 3.6 O 35 4.6 3.6 O 47 4.6 3.6 O 41 5 3.6 O 38 -0.6 3.6 O 44.4 -0.6 3.6
shape hair M 24 7 L 57 7 54 35 27 35
line pupil M 32.4 7 L 33.8 35 M 40.5 7 L 40.5 35 M 48.6 7 L 47.2 35
shape gold M 24.2 11.6 L 56.8 11.6 56.4 15 24.6 15 M 25.8 27 L 55.2 27 54.8 30.4 26.2 30.4
"""
_WINTER = f"""
shape white M -58 35 L -58 24 Q -36 18 -16 27 L 20 27 Q 40 20 58 25 L 58 35
shape green M 42 -15 L 50 -1 46.6 -1 54 11 49 11 57 25 27 25 35 11 30 11 37.4 -1 34 -1
shape white M 42 -15 L 47.6 -5 44 -6.6 42 -4 40 -6.6 36.4 -5
paint white M 36 3 Q 42 7 48 3 Q 42 10 36 3 M 33 16 Q 42 20 51 16 Q 42 24 33 16
paint* white O 20 -6 1.7 O 26 4 1.7 O 27 -14 1.7 O 55 -7 1.7 O 18 -19 1.5
shape red M -42 30 C -57 28 -55 14 -50 7 Q -49 12 -47 12 C -48 3 -44 -2 -40 -7 C -40 3 -35 5 -35 12
    Q -32 10 -32 6 C -26 16 -28 29 -42 30
paint gold M -42 29 C -51 26 -46 18 -41.6 10 C -40 18 -32 26 -42 29
shape hair M -55 26 L -28 31 -29 35 -56 30 M -55 31 L -29 26 -28 30 -54 35
shape= blue M 0 9 L 9 9 C 20 11 25 20 25 35 L 0 35
shape= hair M 0 8 L 11 8 Q 17 11 15 16 Q 5 20 4 35 L 0 35
{FACE}
{BEARD.replace("hair", "white")}
shape* white M 0 3.9 Q 3 3 4.4 5 Q 5.4 6 7 5.4 Q 5 8.2 2.6 6.2 L 0 5.2
shape= blue M 0 -17.6 Q 8 -17.6 9 -10 L 0 -10
shape= hair M 0 -12.6 L 9.6 -12 Q 12 -8 9.6 -5 Q 5 -7 0 -6.6
shape skin O -22 23 5 3.8
"""
SCENES = {"reds": _SPRING, "bells": _SUMMER, "leaves": _AUTUMN, "acorns": _WINTER}

# One thing for each season, 40 across and about the origin, in the colours `suit` and `paper`.
_TULIP = """
paint= suit M 0 0 L 1.2 0 1.2 22 0 22
paint* suit M 1 21 Q 2 8 16 4 Q 15 18 1 21
paint= suit M 0 -22 L 5 -14 11.6 -20 C 14 -8 11 2 0 2.6
line* paper M 5 -14 Q 4.6 -5 0 0.6 M 3.6 18 Q 7 12 12 8.4
"""
_SUN = """
paint suit O 0 0 11
paint= suit M 0 -21 L 3.2 -13 0 -13 M 0 21 L 3.2 13 0 13
paint* suit M 21 0 L 13 3.2 13 -3.2 M 15 -15 L 11.4 -7 7 -11.4 M 15 15 L 11.4 7 7 11.4
paint paper O 0 0 8.8
paint suit O 0 0 7.6
"""
_GRAPES = """
paint suit M -1 -11 Q -2 -18 -6 -21 L -4 -22.6 Q 1 -18 1.4 -11
    M 2 -15 Q 6 -24 18 -19 Q 12 -11 2 -15
paint suit O 0 -6.6 4.6 O 10 -6.6 4.6 O -10 -6.6 4.6 O 5 2 4.6 O -5 2 4.6 O 14.4 2 4 O -14.4 2 4
    O 0 10.6 4.6 O 9.4 10.4 4 O -9.4 10.4 4 O 0 19.4 3.8
paint paper O -1.4 -8 1 O 8.6 -8 1 O -11.4 -8 1 O 3.6 0.6 1 O -6.4 0.6 1 O -1.4 9.2 1
"""
_SNOWFLAKE = """
band suit M 0 -20 L 0 20 M -17.3 -10 L 17.3 10 M -17.3 10 L 17.3 -10
    M -5 -17 L 0 -12 5 -17 M -5 17 L 0 12 5 17
band* suit M 12.2 -12.8 L 10.4 -6 17.2 -4.2 M 12.2 12.8 L 10.4 6 17.2 4.2
paint suit O 0 0 4.6
paint paper O 0 0 2
"""
EMBLEMS = {"reds": _TULIP, "bells": _SUN, "leaves": _GRAPES, "acorns": _SNOWFLAKE}
