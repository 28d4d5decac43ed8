"""Scenarios: placing their cards, seating them at the table, and taking one from a game."""
