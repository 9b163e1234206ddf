"""Choices that another move beats in every deal that fits the view."""
