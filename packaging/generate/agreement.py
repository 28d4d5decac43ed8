"""Measures the crib models against the published discard tables, for the Agreement page.

    python packaging/generate/agreement.py FOLDER

FOLDER is as for fit_crib_model.py. Run this after each fit; it rewrites assets/tables/crib_agreement.json.
"""

import argparse
import json
from dataclasses import asdict
from pathlib import Path

from crib_model import published_tables

from game.features.reference.agreement import ASSET, FORMAT_VERSION, measure
from game.features.reference.cribs import crib_tables

OUTPUT = Path(__file__).parents[2] / "assets" / ASSET


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    tables = []
    for table, ours in crib_tables().items():
        crib = "own" if table.own_crib else "opp"
        agreement = measure(ours, published_tables(folder, crib))
        print(f"{crib}, {table.model}: RMS {agreement.rms:.3f}, by author {agreement.rms_by_author}")
        tables.append(table._asdict() | {"agreement": asdict(agreement)})
    OUTPUT.write_text(json.dumps({"version": FORMAT_VERSION, "tables": tables}) + "\n", "utf-8")


if __name__ == "__main__":
    main()
