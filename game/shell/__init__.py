"""The window and its frame loop, the scene stack, and what every screen has. It knows no feature."""
