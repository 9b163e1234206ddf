"""The Hungarian pack: another look for the 24 cards of Cruce, which keep their French letters."""

from engine.cards import Pack

HUNGARIAN = Pack("hungarian", ("A", "T", "K", "Q", "J", "9"), ("h", "d", "s", "c"))
# Cruce's players name the courts by their points: pătrar, treiar and doiar.
RANK_LABELS = {"A": "A", "T": "X", "K": "IV", "Q": "III", "J": "II", "9": "IX"}
