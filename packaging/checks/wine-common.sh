# shellcheck shell=bash
# A Windows Python under Wine, with a copy of the checkout in Z:\source. Sourced from the top of the checkout.

# In namespaces of its own, so that Wine's servers and the mounts end with the check.
[[ ${OWN_NAMESPACES-} ]] ||
    OWN_NAMESPACES=1 exec unshare --mount-proc --pid --fork --kill-child "packaging/checks/$(basename "$0")" "$@"
source packaging/checks/common.sh
root=$store/wine
qt=6.9.3 # newer ones want system libraries that Wine 10 lacks

wine() {
    chroot "$root" env -i -C /source HOME=/root PATH=/usr/bin LANG=C.UTF-8 DISPLAY="$DISPLAY" WINEPREFIX=/prefix \
        WINEDEBUG=-all WINEDLLOVERRIDES=mscoree,mshtml= ${WINEPATH:+"WINEPATH=$WINEPATH"} wine "$@" </dev/null
}

# Wine cannot always write to a file that it is handed, but can to a pipe.
console() { wine "$@" 2>&1 | stdbuf -oL tr -d '\r'; }

windows_python() { WINEPATH='Z:\python;Z:\python\Library\bin' console /python/python.exe "$@"; }

fetch_windows_python() {
    {
        requirements test package
        printf '%s\n' colorama pefile pywin32-ctypes "PySide6-Essentials==$qt" "PySide6-Addons==$qt"
    } >"$scratch/requirements.txt"
    grep -viE '^(pyside6|shiboken6)' packaging/constraints.txt >"$scratch/constraints.txt"
    cat "$scratch"/{requirements,constraints}.txt >"$scratch/wanted"
    cmp --quiet "$scratch/wanted" "$root/python/ready" && return
    say "Fetching Python and the wheels for Windows"
    rm -rf "$root/python"
    micromamba create --yes --quiet --prefix "$root/python" --platform win-64 --channel conda-forge python=3.12
    rm -rf "$root/python/lib" "${root:?}/python/bin" # they would shadow Lib
    python3 -m pip install --quiet --target "$root/python/Lib/site-packages" --platform win_amd64 \
        --python-version 3.12 --only-binary :all: --no-compile --constraint "$scratch/constraints.txt" \
        --requirement "$scratch/requirements.txt"
    cp "$scratch/wanted" "$root/python/ready"
}

start_wine() {
    need_packages debootstrap gcc-mingw-w64-x86-64 openbox xvfb
    mkdir -p "$store"
    exec 9>"$store/wine.lock"
    flock 9
    make_root "$root" trixie wine wine64 fonts-wine fonts-dejavu-core # Debian 12's Wine opens no window
    fetch_windows_python
    start_display
    mount -t proc proc "$root/proc"
    mount --rbind /dev "$root/dev"
    rm -rf "$root/prefix" "$root/source"
    mkdir "$root/prefix" "$root/source"
    git ls-files -z --cached --others --exclude-standard | tar --create --null --ignore-failed-read --files-from=- |
        tar --extract --directory "$root/source"
    CC=x86_64-w64-mingw32-gcc python3 "$root/source/packaging/kernel.py"
    chroot "$root" env WINEPREFIX=/prefix wineserver --persistent
    wine wineboot --init >/dev/null 2>&1
    cp "$root"/usr/share/fonts/truetype/dejavu/*.ttf "$root/prefix/drive_c/windows/Fonts" # Wine leaves it empty
}
