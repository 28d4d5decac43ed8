"""The project that is open in the editor. What is typed goes between `ABOVE` and `BELOW`."""

from importlib.resources import files


def _read(part: str) -> str:
    return files("assets").joinpath(f"covers/editor-{part}.txt").read_text("utf-8")


TREE = _read("tree").rstrip()
ABOVE = _read("above")
TYPED = _read("typed")
BELOW = _read("below")
TESTS = _read("tests")
PASSED = {"test_invoices.py": 23, "test_reconcile.py": 5, "test_tax.py": 14}
