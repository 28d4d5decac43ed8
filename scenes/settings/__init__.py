"""The Settings screen and the sizing window."""
