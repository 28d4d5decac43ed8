"""Reviews in words, and the digests that the statistics are made of. No pygame."""
