"""The splash, the main menu, New game and Unfinished games."""
