#!/usr/bin/env bash
# Build the Windows installer under Wine, then install, play, upgrade and uninstall it.
# Needs root, Debian and micromamba. What it builds is for this check only: it has an older Qt.
# EARLIER may name the installer that this check built for an earlier release, to upgrade from.
set -euo pipefail
cd "$(dirname "$0")/../.."
source packaging/checks/wine-common.sh
need_packages imagemagick nsis xdotool
start_wine

say "Building"
mkdir "$root/source/dist"
windows_python packaging/package.py --freeze-only
PYTHONPATH=$root/source/packaging python3 -c 'from installers import windows; windows.build("-DSIXTY_FOUR_BIT")'
setup=/source/dist/$(basename "$root"/source/dist/*.exe)
du --si "$root$setup"

say "Installing"
profile=/prefix/drive_c/users/root/AppData
folder="$profile/Local/Programs/Mahjong Connect"
shortcut="$root$profile/Roaming/Microsoft/Windows/Start Menu/Programs/Mahjong Connect.lnk"
uninstall_key='HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\MahjongConnect'
game() { console cmd /c 'cd /d %LOCALAPPDATA%\Programs\Mahjong Connect&& mahjongconnect' "$@"; }
wine "$setup" /S
[[ -f $shortcut ]] || fail "no Start menu entry"
console reg query "$uninstall_key" /v DisplayVersion
console reg query 'HKCU\Software\Classes\.mjgame'

say "Commands from a console"
game --version | grep mahjongconnect
game self-test

say "Playing; the installer refuses meanwhile"
background wine "$folder/mahjongconnect.exe"
playing=${started[-1]}
wait_for "the window" find_window
if wine "$setup" /S; then fail "installed over a running game"; fi
win_and_quit "$playing" "$store/wine.png"
expect_a_win game

say "Upgrading in place"
touch "$root$folder/_internal/old.dll" "$root$folder/mine.txt"
wine "$setup" /S
[[ ! -e $root$folder/_internal/old.dll ]] || fail "an old library was left"
expect_a_win game

say "Uninstalling"
wine "$folder/uninstall.exe" /S
wait_for "the uninstaller" test ! -e "$root$folder/uninstall.exe"
[[ $(ls "$root$folder") == mine.txt ]] || fail "the folder holds: $(ls "$root$folder")"
[[ ! -e $shortcut ]] || fail "the Start menu entry was left"
for key in "$uninstall_key" 'HKCU\Software\Classes\.mjgame'; do
    if console reg query "$key" >/dev/null; then fail "$key was left"; fi
done
[[ -f $root$profile/Local/mahjongconnect/games.sqlite3 ]] || fail "the player's data is gone"

if [[ ${EARLIER-} ]]; then
    say "Upgrading from $EARLIER"
    source packaging/checks/upgrade-common.sh
    rm -rf "$root$profile/Local/mahjongconnect"
    cp "$EARLIER" "$root/source/earlier.exe"
    wine /source/earlier.exe /S
    open_window() { wine "$folder/mahjongconnect.exe" "$@"; }
    run_command() { game "$@"; }
    install_new() { wine "$setup" /S; }
    check_upgrade "$root$profile/Local/mahjongconnect/games.sqlite3"
fi

say "The Windows installer passed under Wine. Screenshot: $store/wine.png"
