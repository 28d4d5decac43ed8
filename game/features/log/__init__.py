"""What the log holds, and how it is found and put into words."""
