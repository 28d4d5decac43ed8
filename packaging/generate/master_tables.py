"""Rebuilds Master's tables in assets/tables from nothing, by self-play on all cores.

python packaging/generate/master_tables.py
"""

import argparse
import os
from pathlib import Path
from typing import Any

import numpy as np
from tqdm import tqdm

from engine.analysis.master_tables import FORMAT_VERSION, model
from engine.training.build import JOBS, build_tables
from engine.training.paces import DEALS, MULTIPLAYER_VARIANTS, PROOF_DEALS, measure_paces

FOLDER = Path(__file__).parents[2] / "assets" / "tables"


def save(name: str, arrays: dict[str, Any]) -> None:
    np.savez_compressed(FOLDER / f"{name}.npz", version=FORMAT_VERSION, **arrays)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--paces-only", action="store_true", help="keep the two-handed tables as they are")
    if not parser.parse_args().paces_only:
        with tqdm(total=JOBS, desc="Two seats", unit="job") as bar:
            save("master", build_tables(os.cpu_count() or 1, bar.update))
    paces = {}
    for variant in tqdm(MULTIPLAYER_VARIANTS, desc="Three and four seats", unit="variant"):
        paces[variant.name] = measure_paces(variant, model().habits, DEALS)
        paces[f"{variant.name}-proof"] = measure_paces(variant, model().habits, PROOF_DEALS)
    save("paces", paces)


if __name__ == "__main__":
    main()
