"""Writes the log to files, and reads it back."""
