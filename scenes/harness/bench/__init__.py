"""`pegwise bench`."""
