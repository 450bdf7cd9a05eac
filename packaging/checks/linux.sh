#!/usr/bin/env bash
# linux.sh [SUITE]: check dist/'s .deb and archive in a least Debian (bookworm) with no Python. Needs root.
# EARLIER may name an earlier release's .deb, to upgrade from.
set -euo pipefail
cd "$(dirname "$0")/../.."
source packaging/checks/common.sh
suite=${1:-bookworm}
deb=$(echo dist/*.deb)
root=$scratch/root
need_packages appstream debootstrap desktop-file-utils imagemagick lintian openbox weston xdotool xvfb

say "The package"
(($(stat --format=%s "$deb") <= 36000000)) || fail "$deb is over 36 MB"
lintian --allow-root --fail-on error,warning "$deb"
dpkg-deb --extract "$deb" "$scratch/files"
desktop-file-validate "$scratch"/files/usr/share/applications/*.desktop
appstreamcli validate --no-net "$scratch"/files/usr/share/metainfo/*.xml

say "Installing in a clean root"
make_root "$store/$suite" "$suite"
cp -a "$store/$suite" "$root"
cp "$deb" "$root/tmp/game.deb"
install_in "$root" /tmp/game.deb
[[ -z $(find "$root/usr/bin" -name 'python*') ]] || fail "the root has a Python"
in_root "$root" useradd --create-home player
as_player() { in_root "$root" setpriv --reuid=player --regid=player --clear-groups env HOME=/home/player "$@"; }

say "X11, as an ordinary user"
start_display
as_player mahjongconnect self-test
background as_player mahjongconnect
win_and_quit "${started[-1]}" "$store/deb-x11.png"
expect_a_win as_player mahjongconnect

say "Wayland"
mkdir "$root/tmp/wayland"
background env XDG_RUNTIME_DIR="$root/tmp/wayland" weston --backend=headless-backend.so --socket=socket \
    --use-pixman --width=1440 --height=900
wait_for Weston test -S "$root/tmp/wayland/socket"
in_root "$root" chown -R player: /tmp/wayland
as_player DISPLAY= QT_QPA_PLATFORM=wayland XDG_RUNTIME_DIR=/tmp/wayland WAYLAND_DISPLAY=socket \
    mahjongconnect self-test --screenshot /tmp/wayland.png
cp "$root/tmp/wayland.png" "$store/deb-wayland.png"

say "Uninstalling"
in_root "$root" dpkg --purge mahjongconnect
if find "$root/usr" "$root/etc" -iname '*mahjongconnect*' | grep .; then fail "files were left behind"; fi
[[ -d $root/home/player/.local/share/mahjongconnect ]] || fail "the player's data is gone"

if [[ ${EARLIER-} ]]; then
    say "Upgrading from $EARLIER"
    source packaging/checks/upgrade-common.sh
    rm -rf "$root"/home/player/.{config,local}
    cp "$EARLIER" "$root/tmp/earlier.deb"
    install_in "$root" /tmp/earlier.deb
    open_window() { as_player mahjongconnect "$@"; }
    run_command() { open_window "$@"; }
    install_new() { install_in "$root" /tmp/game.deb; }
    check_upgrade "$root/home/player/.local/share/mahjongconnect/games.sqlite3"
    in_root "$root" dpkg --purge mahjongconnect
fi

say "The portable archive, once the system has none of the libraries that it brings"
folder="/home/player/Mes jeux é"
mkdir "$root$folder"
tar --extract --file dist/*.tar.xz --strip-components=1 --directory "$root$folder"
for library in "$root$folder"/_internal/lib{xcb,xkb,va}*; do
    rm "$root"/usr/lib/*/"$(basename "$library")"*
done
as_player "$folder/mahjongconnect" self-test

say "The Linux packages passed. Screenshots: $store/deb-*.png"
