"""Puts the app together. This is the one place that knows every screen."""
