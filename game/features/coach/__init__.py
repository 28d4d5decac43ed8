"""The coach's words, made from the facts in `engine.coach`. No pygame, and no numba until a job runs."""
