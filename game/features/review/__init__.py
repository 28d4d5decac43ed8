"""Reviews in words, and the sums that the statistics are made of."""
