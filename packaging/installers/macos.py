"""The disk image for this Mac's processor, signed and notarised when the variables for that are set."""

import os
import platform
from pathlib import Path

from installers.product import (
    APP_ID,
    COMMAND,
    COPYRIGHT,
    DIST,
    EXTENSION,
    FROZEN,
    ICONS,
    LICENSES,
    MIME_TYPE,
    NAME,
    PACKAGING,
    VERSION,
    run,
)

IDENTITY = os.environ.get("MACOS_SIGNING_IDENTITY") or None  # without one, PyInstaller signs ad hoc
ENTITLEMENTS = PACKAGING / "macos" / "entitlements.plist"
GAME_TYPE = f"{APP_ID}.game"

INFO_PLIST = {
    "CFBundleVersion": VERSION,
    "CFBundleDevelopmentRegion": "en",
    "CFBundleLocalizations": ["en", "de", "es", "fr", "it", "ja", "pt-BR", "ru", "zh-Hans", "zh-Hant"],
    "LSApplicationCategoryType": "public.app-category.board-games",
    "LSMinimumSystemVersion": "14.4",  # what the pinned Qt needs
    "NSHighResolutionCapable": True,
    "NSHumanReadableCopyright": COPYRIGHT,
    "NSLocalNetworkUsageDescription": "To host or join a game with friends on your network.",
    "NSPrincipalClass": "NSApplication",
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": f"{NAME} saved game",
            "CFBundleTypeIconFile": "app.icns",
            "CFBundleTypeRole": "Editor",
            "LSHandlerRank": "Owner",
            "LSItemContentTypes": [GAME_TYPE],
        }
    ],
    "UTExportedTypeDeclarations": [
        {
            "UTTypeIdentifier": GAME_TYPE,
            "UTTypeDescription": f"{NAME} saved game",
            "UTTypeConformsTo": ["public.json"],
            "UTTypeTagSpecification": {
                "public.filename-extension": [EXTENSION],
                "public.mime-type": MIME_TYPE,
            },
        }
    ],
}


def build() -> list[Path]:
    from dmgbuild import build_dmg

    app = FROZEN.with_name(f"{NAME}.app")
    image = DIST / f"{COMMAND}-{VERSION}-macos-{platform.machine()}.dmg"
    settings = {
        "format": "ULFO",
        "files": [str(app), (str(LICENSES), "Licences")],
        "symlinks": {"Applications": "/Applications"},
        "icon": str(ICONS / "app.icns"),
        "background": "builtin-arrow",
        "window_rect": ((200, 200), (640, 440)),
        "icon_locations": {app.name: (140, 120), "Applications": (500, 120), "Licences": (320, 300)},
    }
    build_dmg(str(image), NAME, settings=settings, detach_retries=30)
    if IDENTITY:
        run("codesign", "--sign", IDENTITY, "--timestamp", image)
        if os.environ.get("APPLE_ID"):
            notarise(image)
    return [image]


def notarise(image: Path) -> None:
    account = ("--apple-id", os.environ["APPLE_ID"], "--team-id", os.environ["APPLE_TEAM_ID"])
    run(
        "xcrun",
        "notarytool",
        "submit",
        image,
        *account,
        "--password",
        os.environ["APPLE_APP_PASSWORD"],
        "--wait",
    )
    run("xcrun", "stapler", "staple", image)  # fails if Apple refused, which the line above does not
