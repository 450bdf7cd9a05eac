import csv
import io
import json

from mahjongconnect.core.record import Record
from mahjongconnect.storage.games import Result
from mahjongconnect.storage.statistics import write_games_csv
from tests.games.solitaire.shapes import numbered_layout


def test_statistics_show_and_sort_by_the_present_names(services, command):
    services.layouts.add(layouts := [numbered_layout(number) for number in range(3)])
    renamed, kept, removed = (layout.id for layout in layouts)
    played = {
        renamed: "Layout 0",
        f"{renamed}-hard": "Layout 0",
        kept: "Layout 1",
        removed: "Layout 2",
        "koi": "Koi",
    }
    for variant, label in played.items():
        result = Result("solitaire", variant, "a", True, 9.0, label=label)
        services.store.finish(Record("solitaire", {}, "a", {}, id=variant), result, 1e9)
    services.layouts.rename(renamed, "=zebra")
    services.layouts.rename(kept, "mole")
    services.layouts.remove([removed])

    rows = [json.loads(line) for line in command("stats", "--json")[1].splitlines()]
    names = ["=zebra", "=zebra", "Koi", "Layout 2", "mole"]
    assert [row["name"] for row in rows] == names
    assert [row["variant"] for row in rows] == [renamed, f"{renamed}-hard", "koi", removed, kept]
    assert [row[-1] for row in csv.reader(io.StringIO(command("stats", "--csv")[1]))][:2] == [
        "name",
        "'=zebra",
    ]
    assert f"solitaire, mole ({kept})\n" in command("stats")[1]
    assert [summary.label for summary in services.statistics.summaries("solitaire")] == names
    write_games_csv(services.statistics.all_entries("solitaire"), text := io.StringIO())
    assert "mole" in text.getvalue() and "Layout 1" not in text.getvalue()
