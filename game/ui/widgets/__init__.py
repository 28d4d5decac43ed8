"""What can be pressed, typed into or scrolled, and how input reaches it."""
