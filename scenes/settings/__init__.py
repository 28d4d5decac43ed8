"""The Settings screen, each activity's options, and the sizing window."""
