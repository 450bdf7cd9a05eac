"""A phone, played by Chromium. It lives in a thread, so that a host in this process runs meanwhile."""

import gc
import os
import shutil
from concurrent.futures import ThreadPoolExecutor

from tests.sockets import PATIENCE, wait_for

UPRIGHT, SIDEWAYS = {"width": 360, "height": 640}, {"width": 640, "height": 360}
_QUIET = ["--disable-quic", "--disable-gpu", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
# What is partly off the screen, is squeezed in the bar, or is to be touched and is smaller than a fingertip.
_MISFITS = """() => [...document.querySelectorAll("button, .tile, h2, td, header > *")].filter((each) => {
    const box = each.getBoundingClientRect();
    const scrolls = each.closest(".seats, .content, .guide-strip .tiles");
    const outside = box.left < -1 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1;
    const small = each.matches("button:not(.board *)") && Math.min(box.width, box.height) < 34;
    const next = each.nextElementSibling?.getBoundingClientRect();
    const squeezed = each.matches(".table header > *")
        && (each.scrollWidth > box.width + 1 || (next?.width > 0 && next.left < box.right));
    return box.width > 0 && (small || squeezed || (outside && !scrolls));
}).map((each) => each.outerHTML)"""
_EAVESDROP = """window.WebSocket = class extends WebSocket {
    constructor(address) {
        super(address);
        window.line = this;
        this.addEventListener("message", ({ data }) => data.includes('"moves"') && (window.latest = JSON.parse(data)));
    }
}"""
_NEXT_VIEW = """async (turn) => {
    for (let tries = 0; !(window.latest?.over || (window.latest?.moves.length && latest.turn !== turn)); tries++) {
        if (tries > 9000) throw new Error("waited in vain");
        await new Promise((wake) => setTimeout(wake, 20));
    }
    return latest;
}"""


def find_chromium():
    names = (os.environ.get("CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


class Browser:
    def __init__(self):
        gc.disable()  # a collection in that thread would delete Qt objects under the event loop
        self._thread = ThreadPoolExecutor(1)
        self.do(self._launch)

    def begin(self, work, *arguments):
        return self._thread.submit(work, *arguments)

    def do(self, work, *arguments):
        future = self.begin(work, *arguments)
        wait_for(future.done)
        return future.result()

    def close(self):
        self._thread.submit(self.chromium.close)
        self._thread.submit(self._playwright.stop)
        self._thread.shutdown()
        gc.enable()

    def _launch(self):
        from playwright.sync_api import sync_playwright

        self._playwright = sync_playwright().start()
        self.chromium = self._playwright.chromium.launch(executable_path=find_chromium(), args=_QUIET)


class Phone:
    """All its methods are for the browser's thread."""

    def __init__(self, browser, language="en", scale=1):
        self.context = browser.chromium.new_context(
            viewport=UPRIGHT,
            has_touch=True,
            is_mobile=True,
            locale=language,
            device_scale_factor=scale,
            reduced_motion="reduce",
        )
        self.context.set_default_timeout(1000 * PATIENCE)
        self.page = page = self.context.new_page()
        self.errors, self.fetched = [], []
        page.on("pageerror", lambda error: self.errors.append(error))
        page.on("console", lambda line: "Content Security" in line.text and self.errors.append(line.text))
        page.on("request", lambda request: self.fetched.append(request.url))
        page.add_init_script(_EAVESDROP)
        self.view = None

    def join(self, link, name):
        self.page.goto(str(link))
        self.page.fill("input", name)
        self.page.tap("form button")
        self.page.wait_for_selector("header, .people")

    def touch(self, selector):
        self.page.locator(selector).first.tap(force=True)

    def misfits(self):
        found = []
        for size in (SIDEWAYS, UPRIGHT):
            self.page.set_viewport_size(size)
            self.page.evaluate("new Promise(requestAnimationFrame)")
            found += self.page.evaluate(_MISFITS)
        return found

    def next_view(self):
        """Once there is a new choice to make, or the game is over."""
        self.view = self.page.evaluate(_NEXT_VIEW, self.view and self.view["turn"])
        return self.view

    def make(self, choice):
        """By touches alone."""
        view, moves = self.view["view"], self.view["moves"]
        [move] = [each for each in moves if each["id"] == choice]
        held = [at for at, tile in enumerate(view.get("own", ())) if choice in tile["moves"]]
        if held:
            self.touch(f".hand .tile >> nth={held[0]}")
        if "pair" in move:
            for place in move["pair"]:
                self.touch(f'[data-place="{place}"]')
        elif move["action"] == "discard":
            self.touch(".hand .chosen")
        elif move["action"] == "next":
            self.touch("#sheet .primary")
        else:
            alike = [each for each in moves if each["action"] == move["action"] and not held]
            self.touch(f".actions .{move['action']} >> nth={alike.index(move) if alike else 0}")

    def hint(self):
        self.touch("button.hint")
        self.page.wait_for_selector(".hinted")
        return self.page.evaluate("latest.view.hint")
