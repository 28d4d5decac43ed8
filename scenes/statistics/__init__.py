"""The player's results, scoring and errors over all finished games."""
