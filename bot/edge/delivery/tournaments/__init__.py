"""Showing tournaments: their boards, their calls to a table, and what they ask of a server."""
