"""`pegwise selfcheck` and `pegwise screenshot`."""
