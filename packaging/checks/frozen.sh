#!/usr/bin/env bash
# frozen.sh EXECUTABLE: a frozen Linux game passes its self-test, hosts and joins, makes sound and speaks to screen readers.
set -euo pipefail
game=$(realpath "$1")
[[ ${OWN_BUS-} ]] || OWN_BUS=1 exec dbus-run-session -- "$0" "$game"
cd "$(dirname "$0")/../.."
source packaging/checks/common.sh
export HOME=$scratch XDG_RUNTIME_DIR=$scratch PULSE_SERVER=unix:$scratch/pulse.socket
unset XDG_CONFIG_HOME XDG_DATA_HOME XDG_STATE_HOME QT_QPA_PLATFORM WAYLAND_DISPLAY
start_display

say "Self-test"
timeout 300 "$game" self-test

say "Hosting and joining"
"$game" host connect --size 4x4 --hints --listen 127.0.0.1 --json >"$scratch/host" 2>"$scratch/host.errors" &
started+=($!)
wait_for "the link" grep -q link "$scratch/host"
HOME=$scratch/guest background "$game" join "$(cut -d '"' -f 4 "$scratch/host")" --name Guest
guest_has_won() {
    take_pairs 3
    grep -q '"scores": \[1, 0\]' "$scratch/host"
}
wait_for "the guest to win the race" guest_has_won
wait "${started[-2]}" || fail "the host ended with status $?"
xdotool key ctrl+q
wait_for "the guest to quit" has_ended "${started[-1]}"
if grep . "$scratch/host.errors"; then fail "the host complained"; fi

say "Sound"
background pulseaudio -n --exit-idle-time=-1 --load=module-null-sink \
    --load="module-native-protocol-unix socket=$scratch/pulse.socket auth-anonymous=1"
wait_for PulseAudio pactl info
background parec --device=null.monitor --latency-msec=50 --raw "$scratch/heard.raw"
background /usr/libexec/at-spi-bus-launcher --launch-immediately --a11y=1 --screen-reader=1
wait_for "the accessibility bus" dbus-send --session --print-reply --dest=org.freedesktop.DBus / \
    org.freedesktop.DBus.GetNameOwner string:org.a11y.Bus
background "$game" play connect --size small --number 1
take_pairs 4
heard_something() { (($(tr -d '\0' <"$scratch/heard.raw" | wc -c) > 2000)); }
wait_for "a sound" heard_something

say "Screen readers"
timeout 120 /usr/bin/python3 packaging/checks/accessible.py

say "Without the sound libraries"
kill "${started[-1]}"
wait "${started[-1]}" || true
cp -a "$(dirname "$game")" "$scratch/mute"
rm "$scratch"/mute/_internal/PySide6/Qt/lib/libQt6Multimedia.so.6
export HOME=$scratch/mute
background "$scratch/mute/mahjongconnect"
take_pairs 2
xdotool key ctrl+q
wait_for "the game to quit" has_ended "${started[-1]}"
wait "${started[-1]}" || fail "the game ended with status $?"
if find "$scratch" -name errors.log -size +0 -exec cat {} + | grep .; then fail "an error was logged"; fi

say "The frozen game passed."
