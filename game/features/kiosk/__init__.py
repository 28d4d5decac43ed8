"""A club night: its players, results, challenge and race, and the director's PIN."""
