"""The names of the built-in layouts, in the player's language."""

from mahjongconnect.ui.kit.text import tr


def built_in_titles() -> dict[str, str]:
    return {
        "anchor": tr("Anchor", "layout"),
        "bridge": tr("Bridge", "layout"),
        "butterfly": tr("Butterfly", "layout"),
        "cat": tr("Cat", "layout"),
        "compass": tr("Compass", "layout"),
        "courtyard": tr("Courtyard", "layout"),
        "crab": tr("Crab", "layout"),
        "crescent": tr("Crescent", "layout"),
        "endless-knot": tr("Endless Knot", "layout"),
        "fan": tr("Fan", "layout"),
        "great-pyramid": tr("Great Pyramid", "layout"),
        "heart": tr("Heart", "layout"),
        "hourglass": tr("Hourglass", "layout"),
        "key": tr("Key", "layout"),
        "kite": tr("Kite", "layout"),
        "koi": tr("Koi", "layout"),
        "lantern": tr("Lantern", "layout"),
        "lighthouse": tr("Lighthouse", "layout"),
        "lily-pond": tr("Lily Pond", "layout"),
        "lotus": tr("Lotus", "layout"),
        "moon-gate": tr("Moon Gate", "layout"),
        "mushroom": tr("Mushroom", "layout"),
        "owl": tr("Owl", "layout"),
        "pagoda": tr("Pagoda", "layout"),
        "palace": tr("Palace", "layout"),
        "pebble": tr("Pebble", "layout"),
        "phoenix": tr("Phoenix", "layout"),
        "pinwheel": tr("Pinwheel", "layout"),
        "rice-terraces": tr("Rice Terraces", "layout"),
        "river-dragon": tr("River Dragon", "layout"),
        "sailboat": tr("Sailboat", "layout"),
        "spiral": tr("Spiral", "layout"),
        "tapestry": tr("Tapestry", "layout"),
        "teacup": tr("Teacup", "layout"),
        "teapot": tr("Teapot", "layout"),
        "temple-bell": tr("Temple Bell", "layout"),
        "three-peaks": tr("Three Peaks", "layout"),
        "tower": tr("Tower", "layout"),
        "turtle": tr("Turtle", "layout"),
        "umbrella": tr("Umbrella", "layout"),
    }


def layout_title(layout_id: str, stored_name: str) -> str:
    return built_in_titles().get(layout_id, stored_name)
