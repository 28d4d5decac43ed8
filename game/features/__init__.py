"""The logic and words of each feature, one folder each. No drawing, and no pygame."""
