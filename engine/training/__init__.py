"""Makes Master's tables by self-play. `packaging/generate/master_tables.py` runs it; the game never does."""
