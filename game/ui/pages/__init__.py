"""Pages made of blocks: words, figures and charts on paper. They know nothing of cribbage."""
