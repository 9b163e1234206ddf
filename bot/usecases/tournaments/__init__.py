"""Tournaments: what entrants and organisers ask for, and what happens by itself."""
