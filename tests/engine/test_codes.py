import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from PySide6.QtGui import QGuiApplication

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.seeds import clean_seed
from mahjongconnect.engine.opening import find_code
from mahjongconnect.games.solitaire.setup import SolitaireSetup
from tests.support import click_button, dialog, press

CODES = ["solitaire:turtle:symbols:normal:garden-1", "connect:large:hard:gravity:1234"]
MESSAGES = [
    *("{}", " {}\n", "{}!", "({})", '"{}"', "“{}”", "'{}'", "`{}`", "**{}**", "_{}_", "<{}>", "{}\u200b", "\ufeff{}"),
    *("{} have fun", "{}\nsee you", "Try {}.", "Try {}. Good luck: you need it", "{}, then tell me", "{}: hard!"),
    *("Solitaire: try this one, or Connect: {}", "试试{}吧，很难。", "{}?", "Try {}..."),
]  # fmt: skip


@pytest.mark.parametrize("code", CODES)
def test_a_code_is_found_in_what_people_paste(services, code):
    pasted = [message.format(code) for message in MESSAGES]
    pasted += [code.replace(":", colon) for colon in ("：", ": ", " : ", ":\u200b", "\u00a0: ")]
    assert {text: find_code(text, services).subject.code for text in pasted} == dict.fromkeys(pasted, code)


@pytest.mark.parametrize(
    ("code", "layout", "seed"),
    [
        ("solitaire:turtle:symbols:normal:the-end.", "turtle", "the-end."),
        ("SOLITAIRE:Moon Gate:symbols:Normal:Caf%C3%A9%207", "moon-gate", "Café 7"),
        ("solitaire:turtle:symbols:normal:café", "turtle", "café"),
        ("solitaire:turtle:symbols:normal:花园", "turtle", "花园"),
        ("solitaire:turtle:symbols:normal:12:30", "turtle", "12:30"),
    ],
)
def test_codes_that_release_1_took_keep_their_meaning(services, code, layout, seed):
    setup = find_code(code, services).subject
    assert (setup.layout.id, setup.seed) == (layout, seed)


def test_any_seed_survives_a_sentence(services):
    turtle = services.layouts.find("turtle")

    @given(st.text(min_size=1, max_size=20) | st.text("._~-a ", min_size=1, max_size=5))
    def check(seed):
        assume(seed.strip())
        setup = SolitaireSetup(turtle, clean_seed(seed))
        assert find_code(f"Try {setup.code}.", services).subject == setup

    check()


def test_what_is_no_code_is_told_from_a_bad_one(services):
    assert find_code("disconnect: now", services) is None
    assert find_code("connect:small:normal:12.", services).subject.number == 12
    with pytest.raises(InputError, match=r'no layout "0123456789ab".*Ask whoever sent'):
        find_code("solitaire:0123456789ab:symbols:normal:x have fun", services)


def test_the_dialog_shows_the_layout_and_seed_before_starting(make_window):
    window = make_window()
    QGuiApplication.clipboard().setText(f"Look ({CODES[0]})!\nBye")
    press(window, "Ctrl+V")
    assert dialog().deal.text() == "Solitaire · Turtle · garden-1"
    click_button(dialog(), "Start")
    assert window.page.controller.play.setup.code == CODES[0]
