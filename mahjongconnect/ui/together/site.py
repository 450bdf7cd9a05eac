"""The files that a host serves: the page, its tiles, and its words in the browser's language."""

import json
from functools import cache, partial
from urllib.parse import quote

from mahjongconnect.assets import resource
from mahjongconnect.core.tiles import (
    CLASSIC,
    FACE_IDS,
    GARDEN,
    RED_FIVES,
    WIND_INITIALS,
    WINDS,
    Face,
    drawing_name,
)
from mahjongconnect.engine.together.messages import Reaction
from mahjongconnect.engine.together.web import Served, Site
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.tongue import language_for, speaking
from mahjongconnect.ui.kit.words import face_name
from mahjongconnect.ui.together.words import reaction_text

_TILE_SET = "traditional"
_SCRIPTS = ("page", "line", "dom", "table", "race")
_TOOLS = ("hint", "guide", "react")


def site() -> Site:
    return {
        "/": partial(_file, "text/html", "phone", "index.html"),
        "/page.css": partial(_file, "text/css", "phone", "page.css"),
        **{f"/{name}.js": partial(_file, "text/javascript", "phone", f"{name}.js") for name in _SCRIPTS},
        "/icon.svg": partial(_file, "image/svg+xml", "icons", "app.svg"),
        **{
            f"/{name}.svg": partial(_file, "image/svg+xml", "icons/actions", f"{name}.svg") for name in _TOOLS
        },
        "/tiles.css": lambda _: _tiles(),
        "/words.json": lambda languages: _words(language_for("system", languages)),
    }


def _file(media_type: str, folder: str, name: str, languages: list[str]) -> Served:
    return Served(media_type, resource(folder, name).read_bytes())


@cache
def _tiles() -> Served:
    """All in one style sheet, so that a phone needs one connection for them."""

    def drawing(*path: str) -> str:
        return resource("tiles", *path[:-1], f"{path[-1]}.svg").read_text(encoding="utf-8")

    def rule(selector: str, variable: str, svg: str) -> str:
        text = quote(svg.replace('"', "'").replace("\n", ""), safe=" '=/:,.()<>")
        return f'{selector}{{--{variable}:url("data:image/svg+xml,{text}")}}'

    def face(selector: str, shown: Face, initials: str = WIND_INITIALS["en"]) -> str:
        return rule(selector, "face", drawing(_TILE_SET, "indexed", drawing_name(shown, initials)))

    rules = [
        rule(".tile", "body", drawing(_TILE_SET, "body")),
        rule(".tile.back", "body", drawing(_TILE_SET, "back")),
        *(face(f".f{each}", each) for each in CLASSIC),
        *(face(f".f{plain}.red", red) for plain, red in RED_FIVES.items()),
        *(
            face(f":lang({language.partition('_')[0]}) .f{wind}", wind, initials)
            for language, initials in WIND_INITIALS.items()
            for wind in WINDS
            if drawing_name(wind, initials) != FACE_IDS[wind]
        ),
        *(
            rule(f".{style} .f{each}", "face", drawing("garden", style, FACE_IDS[each]))
            for style in ("symbols", "numbers")
            for each in GARDEN
        ),
    ]
    return Served("text/css", "\n".join(rules).encode())


@cache
def _words(language: str) -> Served:
    with speaking(language):
        words = {
            "language": language,
            "faces": [face_name(face) for face in range(len(FACE_IDS))],
            "redFaces": {plain: face_name(red) for plain, red in RED_FIVES.items()},
            "hiddenFace": tr("Face down"),
            "reactions": {reaction: reaction_text(reaction) for reaction in Reaction},
            "said": tr("{name}: {reaction}"),
            "invitation": tr("You are invited to play."),
            "name": tr("Your name"),
            "join": tr("Join"),
            "noCode": tr("This link is not complete. Scan the code on the host's screen."),
            "joining": tr("Joining…"),
            "reconnecting": tr("The connection is lost. Trying again…"),
            "tryAgain": tr("Try again"),
            "waitingForStart": tr("You are in. The host will start the game."),
            "you": tr("You", "a seat"),
            "hint": tr("Hint"),
            "guide": tr("Guide"),
            "react": tr("React"),
            "indicators": tr("Indicators"),
            "review": tr("Review"),
            "reviewing": tr("The coach is thinking…"),
            "back": tr("Back", "to the screen before"),
            "lookAtTable": tr("Look at the table"),
            "scoreSheet": tr("Score sheet"),
            "waitingForOthers": tr("Waiting for the others…"),
            "rematch": tr("Stay on this page for a rematch."),
            "secondsLeft": tr("Seconds left"),
            "zoom": tr("Zoom"),
            "time": tr("Time"),
        }
    return Served("application/json", json.dumps(words).encode())
