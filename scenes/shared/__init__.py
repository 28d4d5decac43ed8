"""Sheets, forms and drawings that several features use."""
