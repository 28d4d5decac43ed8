"""What any part of the client may use: text, files, errors and the worker thread. No pygame."""
