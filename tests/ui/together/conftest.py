import pytest

from mahjongconnect.engine.table import pacer
from mahjongconnect.engine.together import addresses
from tests.support import press
from tests.ui.together.phone import Browser, Phone, find_chromium


@pytest.fixture(autouse=True)
def on_no_network(monkeypatch):
    """So that Host listens on loopback."""
    monkeypatch.setattr(addresses, "_running", list)
    monkeypatch.setitem(pacer.BEAT_MS, 3, 0)


@pytest.fixture
def window(make_window):
    window = make_window()
    window.services.preferences.change(reduced_motion=True)
    press(window, "Ctrl+T")
    return window


@pytest.fixture(scope="module")
def browser(qapp):
    if not find_chromium():
        pytest.skip(
            "the browser was not run, so the phone page is untested: put Chromium on the PATH or in $CHROMIUM"
        )
    browser = Browser()
    yield browser
    browser.close()


@pytest.fixture
def phone(browser, request):
    phone = browser.do(Phone, browser, getattr(request, "param", "en"))
    yield phone
    browser.do(phone.context.close)
    assert phone.errors == []
    assert all(address.startswith(("http://127.0.0.1:", "data:")) for address in phone.fetched)
