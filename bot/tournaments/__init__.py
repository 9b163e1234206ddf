"""Tournaments as immutable values and pure steps."""
