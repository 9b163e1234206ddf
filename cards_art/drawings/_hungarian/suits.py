"""The four suits, about the origin and about 22 tall."""

# Its hearts are "reds", as its players call them, which tells them from the French suit.
NAMES = {"h": "reds", "d": "bells", "s": "leaves", "c": "acorns"}

# The right half of each outline.
_HEART = "M 0 -5 C 1.5 -11.5 10.4 -11.4 10.4 -3.6 C 10.4 2.4 3.6 5 0 10.6"
_LEAF = """M 0 -11.6 Q 1.6 -8.4 4.6 -6.6 L 4.8 -5.4 Q 7.4 -4.6 8.6 -2.2 L 8.2 -1.2
    Q 10.4 1 9.6 3.4 C 8.4 8 2.6 7.6 0 4.4"""
_STALK = "M -0.9 3 L 0.9 3 Q 0.6 8 3.4 10.2 L 1.6 11.6 Q -1.4 8.6 -0.9 3"
_NUT = "M 0 -11.8 L 1 -10.2 C 5.6 -8.8 6.4 -3 5.9 1.6 L 0 1.6"
_CUP = "M 0 0.2 Q 4 -0.8 7.6 0.4 C 8.2 5.4 4.6 7.8 1.2 8.2 L 1.7 11.6 0 11.6"

PIPS = {
    "reds": f"""
        shape= red {_HEART}
        paint blush M -8.2 -3.4 Q -8.4 -7.8 -4.4 -7.8 Q -6.8 -6.4 -6.8 -1 Q -7.8 -2 -8.2 -3.4
        paint ink M 0 -5 L 0.45 2 0 10 -0.25 2 M 4.6 -6 L 9.4 -6.8 9.6 -6.1 M 3.6 -3.6 L 10.3 -4.4
            10.3 -3.6 M 3.2 -1.2 L 10 -1.8 9.8 -1 M 2.6 1.2 L 8.8 0.6 8.4 1.4
            M 2 3.6 L 6.6 3.1 6 3.8
    """,
    "bells": """
        shape gold O 0 9.6 2.1
        shape gold O 0 -1.4 9.6
        paint white M -6.6 -5 Q -5.6 -8.6 -1.6 -9.2 Q -4 -7.6 -4.6 -4.6
        shape= green M 0 3.4 Q 5 3.4 9.2 1.4 Q 7 8 0 8.2
        shape= red M 0 -1.6 Q 5 -1.6 9.5 -3.2 Q 10.2 -0.8 9.2 1.4 Q 5 3.4 0 3.4
        paint gold O 0 0.9 1.2 O 3.9 0.6 1.1 O -3.9 0.6 1.1 O 7.4 -0.3 0.9 O -7.4 -0.3 0.9
        paint* gold M 1.4 4.4 L 4.8 4 2.2 7
    """,
    "leaves": f"""
        shape green {_STALK}
        shape= green {_LEAF}
        shape lime {_LEAF}
        line green M 0.4 2.6 Q 4 3.4 7 2.2 M 0.4 -0.6 Q 3.6 -0.4 6 -1.8 M 0.4 -4 Q 2 -4 3.2 -5
        line lime M -0.8 2.6 Q -4 3.4 -7 2.2 M -0.8 -0.6 Q -3.6 -0.4 -6 -1.8
            M -0.8 -4 Q -2 -4 -3.2 -5
    """,
    "acorns": f"""
        shape= gold {_NUT}
        shape red {_NUT}
        paint white M -4.2 -2.4 Q -4.2 -6.6 -1.8 -8.2 Q -3 -5.6 -2.8 -2.4
        shape= green {_CUP}
        paint lime O 0 2.4 1 O 2.8 2.2 1 O -2.8 2.2 1 O 5.4 2.2 0.9 O -5.4 2.2 0.9 O 1.5 5.2 1
            O -1.5 5.2 1 O 4.1 4.8 0.8 O -4.1 4.8 0.8
    """,
}
# Stout and of one colour.
SIGNS = {
    "reds": f"paint= suit {_HEART}",
    "bells": """
        paint suit O 0 -1.4 9.8 O 0 9.4 2.4
        paint= paper M 0 -2.6 Q 5 -2.6 9.8 -4.4 L 10 -3.1 Q 5 -1.3 0 -1.3
            M 0 2.8 Q 5 2.8 9.8 0.8 L 9.4 2.2 Q 5 4.1 0 4.1
        paint paper O 0 0.75 1.1 O 3.8 0.5 1.1 O -3.8 0.5 1.1 O 7.2 -0.4 0.9 O -7.2 -0.4 0.9
    """,
    "leaves": f"""
        paint suit {_STALK}
        paint= suit {_LEAF}
        paint= paper M 0 -8 L 0.6 -2 0.5 3.6 0 3.6
        paint* paper M 0 2 Q 4 2.6 7.4 1.4 Q 4 4.2 0 3.2 M 0 -1.6 Q 3 -1.2 6 -2.6 Q 3.4 0.2 0 -0.4
            M 0 -4.8 L 3 -5.4 Q 2 -3.8 0 -3.7
    """,
    "acorns": f"""
        paint= suit {_NUT} {_CUP}
        paint= paper M 0 -0.9 Q 4 -1.9 7.6 -0.8 L 7.6 0.4 Q 4 -0.6 0 0.4
        paint paper M -4 -3 Q -4 -6.6 -1.8 -8.2 Q -2.8 -5.6 -2.6 -3
            O 0 2.8 0.9 O 3.4 2.5 0.9 O -3.4 2.5 0.9 O 1.7 5.3 0.9 O -1.7 5.3 0.9
    """,
}
