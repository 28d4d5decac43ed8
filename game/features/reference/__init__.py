"""The figures and words of the reference screens. No pygame, and numba only inside the worker's jobs."""
