"""What is being played and by whom, and the words for it."""
