#!/usr/bin/env bash
# Build the Windows installer under Wine, then install, play, upgrade and uninstall it.
# Needs root, Debian and micromamba. What it builds is for this check only: it has an older Qt.
set -euo pipefail
# In namespaces of its own, so that Wine's servers and the mounts end with the check.
[[ ${OWN_NAMESPACES-} ]] || OWN_NAMESPACES=1 exec unshare --mount-proc --pid --fork --kill-child "$0"
cd "$(dirname "$0")/../.."
source packaging/checks/common.sh
need_packages debootstrap imagemagick nsis openbox xdotool xvfb
root=$store/wine
qt=6.9.3 # newer ones want system libraries that Wine 10 lacks

make_root "$root" trixie wine wine64 fonts-wine fonts-dejavu-core # Debian 12's Wine opens no window
if [[ ! -e $root/python/ready ]]; then
    say "Fetching Python and the wheels for Windows"
    rm -rf "$root/python"
    micromamba create --yes --quiet --prefix "$root/python" --platform win-64 --channel conda-forge python=3.12
    rm -rf "$root/python/lib" "${root:?}/python/bin" # they would shadow Lib
    grep -viE '^(pyside6|shiboken6)' packaging/constraints.txt >"$scratch/constraints.txt"
    python3 -m pip install --quiet --target "$root/python/Lib/site-packages" --platform win_amd64 \
        --python-version 3.12 --only-binary :all: --no-compile --constraint "$scratch/constraints.txt" \
        "PySide6-Essentials==$qt" "PySide6-Addons==$qt" platformdirs charset-normalizer pyinstaller pefile pywin32-ctypes
    touch "$root/python/ready"
fi

start_display
mount -t proc proc "$root/proc"
mount --rbind /dev "$root/dev"
wine() {
    chroot "$root" env -i HOME=/root PATH=/usr/bin LANG=C.UTF-8 DISPLAY="$DISPLAY" WINEPREFIX=/prefix \
        WINEDEBUG=-all WINEDLLOVERRIDES=mscoree,mshtml= wine "$@" </dev/null
}
# Wine cannot always write to a file that it is handed, but can to a pipe.
console() { wine "$@" 2>&1 | tr -d '\r'; }
rm -rf "$root/prefix" "$root/source"
mkdir "$root/prefix" "$root/source" "$root/source/dist"
chroot "$root" env WINEPREFIX=/prefix wineserver --persistent
wine wineboot --init >/dev/null 2>&1

say "Building"
cp -r LICENSE pyproject.toml mahjongconnect packaging resources "$root/source"
console cmd /c 'set PATH=Z:\python;Z:\python\Library\bin;%PATH%&& python Z:\source\packaging\package.py --freeze-only'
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

say "The Windows installer passed under Wine. Screenshot: $store/wine.png"
