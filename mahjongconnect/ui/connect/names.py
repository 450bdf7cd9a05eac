"""The names of Connect's sizes, shapes and flows, and of each kind of board."""

from mahjongconnect.games.connect.parameters import Parameters
from mahjongconnect.ui.kit.text import tr, trn
from mahjongconnect.ui.kit.words import dotted, level_name


def size_name(size: str) -> str:
    names = {"small": tr("Small"), "medium": tr("Medium"), "large": tr("Large")}
    return (names | {"huge": tr("Huge"), "giant": tr("Giant")}).get(size, size.replace("x", " × "))


def flow_name(flow: str) -> str:
    return {
        "none": tr("Still", "no flow"),
        "down": tr("Gravity"),
        "up": tr("Rising"),
        "left": tr("Leftward"),
        "right": tr("Rightward"),
        "split-vertical": tr("Apart, up and down"),
        "split-horizontal": tr("Apart, left and right"),
        "gather-vertical": tr("Together, up and down"),
        "gather-horizontal": tr("Together, left and right"),
        "shear-horizontal": tr("Crossing, left and right"),
        "shear-vertical": tr("Crossing, up and down"),
        "outward": tr("Outward"),
        "inward": tr("Inward"),
    }[flow]


def shape_name(shape: str) -> str:
    return {
        "": tr("Rectangle"),
        "heart": tr("Heart"),
        "diamond": tr("Diamond"),
        "ring": tr("Ring"),
        "cross": tr("Cross"),
        "hourglass": tr("Hourglass"),
        "pyramid": tr("Pyramid"),
        "arrow": tr("Arrow"),
        "crown": tr("Crown"),
        "star": tr("Star"),
        "moon": tr("Moon"),
        "house": tr("House"),
        "castle": tr("Castle"),
        "bridge": tr("Bridge"),
        "gate": tr("Gate"),
        "pagoda": tr("Pagoda"),
        "lantern": tr("Lantern"),
        "fan": tr("Fan"),
        "umbrella": tr("Umbrella"),
        "teapot": tr("Teapot"),
        "boat": tr("Boat"),
        "key": tr("Key", "for a lock"),
        "pine": tr("Pine"),
        "mushroom": tr("Mushroom"),
        "butterfly": tr("Butterfly"),
        "fish": tr("Fish"),
        "cat": tr("Cat"),
    }[shape]


def pushing_note() -> str:
    return tr("Lines bend only once, but a tile may push its row or column.")


def pace_name(pace: str) -> str:
    return {"calm": tr("Calm", "pace"), "brisk": tr("Brisk", "pace"), "frantic": tr("Frantic", "pace")}[pace]


def level_title(ordinal: int) -> str:
    return tr("Level {number}", "of the Journey").format(number=ordinal)


def board_title(ordinal: int) -> str:
    return tr("Board {number}").format(number=ordinal)


def option_names(kind: Parameters) -> list[str]:
    """Whatever sets it apart from a plain board of its size."""
    hints, shuffles = kind.hints, kind.shuffles
    names = (
        shape_name(kind.shape) if kind.shape else "",
        level_name(kind.level) if kind.level != "normal" else "",
        flow_name(kind.flow) if kind.flow != "none" else "",
        trn("{n} stone", "{n} stones", kind.stones) if kind.stones else "",
        tr("Pushing") * kind.push,
        trn("{n} hint", "{n} hints", hints) if hints is not None else "",
        trn("{n} shuffle", "{n} shuffles", shuffles) if shuffles != Parameters.shuffles else "",
        tr("No undo") * (not kind.undo),
    )
    return [name for name in names if name]


def kind_name(kind: Parameters) -> str:
    return dotted(size_name(kind.size), *option_names(kind))
