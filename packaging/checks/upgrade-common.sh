# shellcheck shell=bash disable=SC2154
# An upgrade, as a player meets it. Sourced after common.sh.

# play_a_little START...: some moves in each game, which stays in progress.
play_a_little() {
    background "$@"
    local playing=${started[-1]} key
    take_pairs 0
    for key in 1 2 3; do
        xdotool key "ctrl+$key" sleep 2 key Escape
        for _ in 1 2; do xdotool key h sleep 1.5 key shift+h sleep 4; done
        import -window root "$store/upgrade-$stage-$key.png"
    done
    xdotool key ctrl+1 sleep 1 key ctrl+q
    wait_for "the game to quit" has_ended "$playing"
    wait "$playing" || fail "the game ended with status $?"
}

# in_progress DATABASE: the id and the log of each game, read from a copy.
in_progress() {
    rm -f "$scratch"/games.sqlite3*
    cp "$1"* "$scratch"
    python3 - "$scratch/games.sqlite3" <<'PYTHON'
import json, sqlite3, sys
rows = sqlite3.connect(sys.argv[1]).execute("SELECT id, record FROM playing")
def moves(record):  # the table's log has one text for each hand
    return " ".join(map(str, json.loads(record)["log"])).split()
print(json.dumps({key: moves(record) for key, record in rows}))
PYTHON
}

# check_upgrade DATABASE, with the earlier release installed and no data yet. The caller defines
# open_window and run_command, which take the game's arguments, and install_new.
check_upgrade() {
    run_command --version
    background open_window
    win_and_quit "${started[-1]}" "$store/upgrade-win.png"
    stage=before play_a_little open_window play connect --size medium
    run_command stats --json >"$scratch/stats-before"
    in_progress "$1" >"$scratch/games-before"
    install_new
    run_command --version
    stage=after play_a_little open_window
    run_command stats --json >"$scratch/stats-after"
    in_progress "$1" >"$scratch/games-after"
    python3 - "$scratch" <<'PYTHON'
import json, pathlib, sys
def read(name):
    return [json.loads(line) for line in pathlib.Path(sys.argv[1], name).read_text().splitlines()]
[before], [after] = read("games-before"), read("games-after")
assert len(before) == 3 and before.keys() == after.keys(), (before, after)
for key, log in before.items():
    assert log and after[key][: len(log)] == log and len(after[key]) > len(log), (log, after[key])
assert any(row["won"] for row in read("stats-before"))
for row in read("stats-before"):
    assert any(row.items() <= later.items() for later in read("stats-after")), row
print("All three games went on from where they were, and the statistics are the same.")
PYTHON
}
