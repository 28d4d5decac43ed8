"""The canvas, and what is drawn straight onto it: text, shapes, cards and portraits."""
