"""Write the notices of the work that is built into Qt and Python, from their own documentation.

    python packaging/notices.py FOLDER

FOLDER holds the HTML documentation of Python and of Qt's base, SVG and Wayland modules, at any depth.
Debian has them as python3-doc, qt6-base-doc-html, qt6-svg-doc-html and qt6-wayland-doc-html.
"""

import html
import re
import sys
import textwrap
from pathlib import Path

from installers.product import LICENSES

QT_MODULES = ("qtcore", "qtdbus", "qtgui", "qtnetwork", "qtsvg", "qtwaylandcompositor")
NOT_SHIPPED = re.compile("android|extra-cmake|kwin|dejayvu")  # for other systems, or for building Qt
# In the pinned Qt, but not in Debian's pages for Qt 6.8: the copyright, and a page with the same licence.
ALSO_IN_QT = {
    "Emoji Segmenter": ("Copyright 2019 Google LLC", "qtcore-attribution-tika-mimetypes.html"),
    "Two-Level Segregated Fit": ("Copyright (c) 2006-2016, Matthew Conte", "qtcore-attribution-easing.html"),
}
RULE = "=" * 78


def plain(markup: str) -> str:
    lines = textwrap.dedent(html.unescape(re.sub(r"<[^>]+>", "", markup))).strip("\n").splitlines()
    return "\n".join(line.rstrip() for line in lines).strip()


def read_page(page: Path) -> list[str]:
    """The name, the copyright and then each licence."""
    markup = page.read_text("utf-8")
    name = plain(re.findall(r"<h1[^>]*>(.*?)</h1>", markup, re.S)[0]).partition(", version")[0]
    return [name, *map(plain, re.findall(r"<pre[^>]*>(.*?)</pre>", markup, re.S))]


def qt_notices(folder: Path) -> str:
    pages = {
        page.name: read_page(page)
        for page in sorted(folder.rglob("*-attribution-*.html"))
        if page.name.partition("-")[0] in QT_MODULES and not NOT_SHIPPED.search(page.name)
    }
    more = [
        [name, owner, pages[like][2].removeprefix(pages[like][1]).strip()]
        for name, (owner, like) in ALSO_IN_QT.items()
    ]
    sections, first_with = [], {}
    for name, owner, *licences in sorted([*pages.values(), *more], key=lambda work: work[0].lower()):
        texts = [
            text if first_with.setdefault(text, name) == name else f"Licensed as “{first_with[text]}”, above."
            for text in licences
        ]
        sections.append("\n\n".join([f"{RULE}\n{name}\n{RULE}", owner, *texts]))
    return "\n\n".join(["Other work inside Qt\n\nEach system's build has some of it.", *sections]) + "\n"


def python_notices(folder: Path) -> str:
    text = next(folder.rglob("license.rst.txt")).read_text("utf-8")
    return text[text.index("Licenses and Acknowledgements for Incorporated Software") :]


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    (LICENSES / "Qt-Other-Work.txt").write_text(qt_notices(Path(sys.argv[1])), "utf-8", newline="\n")
    (LICENSES / "Python-Other-Work.txt").write_text(python_notices(Path(sys.argv[1])), "utf-8", newline="\n")
