#!/usr/bin/env bash
# frozen.sh EXECUTABLE: a frozen Linux game passes its self-test, makes sound and speaks to screen readers.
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
