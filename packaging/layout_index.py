"""Measure the built-in layouts and write resources/layouts/index.json: python packaging/layout_index.py

Run it after adding a layout. Every random number is seeded, so the same layouts give the same file.
"""

import json
from dataclasses import replace
from pathlib import Path

from mahjongconnect.games.solitaire.difficulty import layout_clear_share
from mahjongconnect.storage.layouts.files import read_layout_file

FOLDER = Path(__file__).resolve().parents[1] / "resources" / "layouts"
DEALS = 200


def describe(path: Path) -> dict[str, object]:
    layout = replace(read_layout_file(path)[0], id=path.stem)
    return {
        "id": layout.id,
        "name": layout.name,
        "tiles": len(layout.shape.spots),
        "layers": layout.shape.layers,
        "digest": layout.shape.digest,
        "clear_share": layout_clear_share(layout, DEALS),
    }


def main() -> None:
    rows = [
        json.dumps(describe(path)) for path in sorted(FOLDER.glob("*.layout"), key=lambda path: path.stem)
    ]
    (FOLDER / "index.json").write_text("[\n" + ",\n".join(rows) + "\n]\n", "utf-8", newline="\n")
    print(f"Measured {len(rows)} layouts.")


if __name__ == "__main__":
    main()
