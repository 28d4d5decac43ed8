"""The Guide as data: its text, its glossary and its search."""
