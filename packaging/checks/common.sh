# shellcheck shell=bash
# What the checks share. Sourced from the top of the checkout.

scratch=$(mktemp -d)
started=()
# Debian roots, Pythons and screenshots, kept between runs.
# shellcheck disable=SC2034
store=${CHECKS_STORE:-/tmp/mahjongconnect-checks}

clean_up() {
    ((${#started[@]} == 0)) || kill "${started[@]}" 2>/dev/null || true
    wait
    rm -rf --one-file-system "$scratch"
}
trap clean_up EXIT

say() { printf '\n-- %s\n' "$*"; }

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# Start a program that is ended when the check is.
background() {
    "$@" >>"$scratch/background.log" 2>&1 &
    started+=($!)
}

# wait_for WHAT COMMAND...
wait_for() {
    local deadline=$((SECONDS + 90))
    until "${@:2}" >/dev/null 2>&1; do
        ((SECONDS < deadline)) || { tail -n 30 "$scratch/background.log"; fail "waited in vain for $1"; }
        sleep 0.2
    done
}

need_packages() {
    dpkg-query --status "$@" >/dev/null 2>&1 && return
    apt-get update -qq || true
    DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@" >/dev/null
}

# requirements EXTRA...: what pyproject.toml needs, one on each line.
requirements() {
    python3 - "$@" <<'PYTHON'
import sys, tomllib
project = tomllib.load(open("pyproject.toml", "rb"))["project"]
extras = [need for extra in sys.argv[1:] for need in project["optional-dependencies"][extra]]
print(*project["dependencies"], *extras, sep="\n")
PYTHON
}

start_display() {
    background Xvfb -displayfd 3 -screen 0 1440x900x24 -noreset 3>"$scratch/display"
    wait_for Xvfb test -s "$scratch/display"
    DISPLAY=:$(<"$scratch/display")
    export DISPLAY
    background openbox
}

find_window() { xdotool search --onlyvisible --name "Mahjong Connect"; }

# take_pairs COUNT: play by hints, with real key presses.
take_pairs() {
    wait_for "the window" find_window
    sleep 2
    xdotool windowactivate --sync "$(find_window | tail -n 1)"
    for _ in $(seq "$1"); do
        xdotool key h sleep 0.3 key shift+h sleep 0.4
    done
}

# win_and_quit PID SCREENSHOT: clear the Small board that a first start shows.
win_and_quit() {
    take_pairs 6
    import -window root "$2"
    take_pairs 30 # 24 are left; a key pressed while the machine is busy may count once for two
    xdotool key ctrl+q
    wait_for "the game to quit" has_ended "$1"
    wait "$1" || fail "the game ended with status $?"
}

has_ended() { ! kill -0 "$1"; }

# expect_a_win COMMAND...: the game's own statistics say whether the keys really played.
expect_a_win() {
    "$@" stats --json | tee "$scratch/stats"
    grep -q '"won": 1' "$scratch/stats" || fail "no win in the statistics"
}

# make_root FOLDER SUITE [PACKAGE...]: the least Debian there is, made once.
make_root() {
    [[ -e $1/ready ]] && return
    say "Making $1"
    rm -rf --one-file-system "$1"
    mkdir -p "$1"
    debootstrap --variant=minbase "$2" "$1" >/dev/null
    (($# == 2)) || install_in "$1" "${@:3}"
    touch "$1/ready"
}

install_in() {
    in_root "$1" apt-get update -qq
    in_root "$1" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${@:2}" \
        >"$scratch/apt.log" 2>&1 || { tail -n 30 "$scratch/apt.log"; fail "installing ${*:2}"; }
}

# in_root FOLDER COMMAND...: its mounts and processes are its own, and end with it.
in_root() {
    # shellcheck disable=SC2016
    unshare --mount --pid --fork --kill-child sh -ec '
        mount -t proc proc "$0/proc"
        mount --rbind /dev "$0/dev"
        exec chroot "$0" env -i HOME=/root PATH=/usr/sbin:/usr/bin LANG=C.UTF-8 DISPLAY="${DISPLAY-}" "$@"' "$@"
}
