"""The project that is open in the editor. What is typed goes between `ABOVE` and `BELOW`."""

from scenes.covers.firm import cover_text

TREE = cover_text("editor-tree").rstrip()
ABOVE = cover_text("editor-above")
TYPED = cover_text("editor-typed")
BELOW = cover_text("editor-below")
TESTS = cover_text("editor-tests")
PASSED = {"test_invoices.py": 23, "test_reconcile.py": 5, "test_tax.py": 14}
