"""Connect's achievements."""

from contextlib import suppress

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.tiles import BAMBOO, CHARACTERS, CIRCLES, DRAGONS, FLOWERS, SEASONS, WINDS
from mahjongconnect.engine.connect.progress import journey_progress
from mahjongconnect.engine.services import Services
from mahjongconnect.games.connect.arcade import PACES, variant_of
from mahjongconnect.games.connect.flows import FLOWS
from mahjongconnect.games.connect.journey import (
    CHAPTER_LENGTH,
    LEVEL_COUNT,
    Progress,
    chapter_of,
    journey_level,
)
from mahjongconnect.games.connect.parameters import Parameters
from mahjongconnect.storage.statistics import Summary
from mahjongconnect.ui.kit.achievement import Achievement
from mahjongconnect.ui.kit.text import tr

_FULL_BOARD = 60  # tiles: a tiny custom board earns nothing


def achievements(services: Services) -> list[Achievement]:
    kinds, journey = _kinds(services), journey_progress(services.statistics)
    levels = [(journey_level(ordinal).parameters, stars) for ordinal, stars in journey.stars.items()]
    unaided_levels = [kind for kind, stars in levels if stars > 1 and _counts(kind)]
    cleared = [kind for kind, row in kinds.items() if row.won] + [kind for kind, _ in levels if _counts(kind)]
    unaided = [kind for kind, row in kinds.items() if row.unaided_wins] + unaided_levels

    def within(size: str, seconds: int) -> bool:
        times = (
            row.best_seconds
            for kind, row in kinds.items()
            if kind.size == size and not (kind.shape or kind.stones)
        )
        return any(best is not None and best < seconds for best in times)

    return [
        Achievement(
            "connect-first",
            tr("First Line", "achievement"),
            tr("Clear a Connect board."),
            BAMBOO[0],
            bool(cleared or journey.stars),
        ),
        Achievement(
            "connect-unaided",
            tr("Sharp Eyes", "achievement"),
            tr("Clear 25 Connect boards unaided."),
            CIRCLES[1],
            sum(row.unaided_wins for row in kinds.values()) + len(unaided_levels),
            25,
        ),
        Achievement(
            "connect-quick",
            tr("Quick Fingers", "achievement"),
            tr("Clear a full Small board unaided in under 90 seconds."),
            WINDS[0],
            within("small", 90),
        ),
        Achievement(
            "connect-large",
            tr("Long Stride", "achievement"),
            tr("Clear a full Large board unaided in under six minutes."),
            WINDS[2],
            within("large", 360),
        ),
        Achievement(
            "connect-hard",
            tr("Against the Odds", "achievement"),
            tr("Clear a Hard Connect board unaided."),
            DRAGONS[2],
            any(kind.level == "hard" for kind in unaided),
        ),
        Achievement(
            "connect-giant",
            tr("Giant Slayer", "achievement"),
            tr("Clear a Giant board unaided."),
            CHARACTERS[8],
            any(kind.size == "giant" for kind in unaided),
        ),
        Achievement(
            "connect-flows",
            tr("Every Current", "achievement"),
            tr("Clear a board under each of the twelve flows."),
            SEASONS[1],
            len({kind.flow for kind in cleared} - {"none"}),
            len(FLOWS) - 1,
        ),
        Achievement(
            "connect-shapes",
            tr("Shape Shifter", "achievement"),
            tr("Clear boards of ten different shapes."),
            FLOWERS[0],
            len({kind.shape for kind in cleared if kind.shape}),
            10,
        ),
        Achievement(
            "connect-stones",
            tr("Stone Garden", "achievement"),
            tr("Clear a board with eight or more stones unaided."),
            CIRCLES[7],
            any(kind.stones >= 8 for kind in unaided),
        ),
        Achievement(
            "connect-push",
            tr("Make Way", "achievement"),
            tr("Clear a board with pushing unaided."),
            BAMBOO[3],
            any(kind.push for kind in unaided),
        ),
        *_of_modes(services, journey),
    ]


def _of_modes(services: Services, journey: Progress) -> list[Achievement]:
    boards = {pace: services.statistics.most_boards("connect", variant_of(pace)) for pace in PACES}
    chapters = [chapter_of(level) for level in journey.stars]
    return [
        Achievement(
            "journey-chapter",
            tr("On the Road", "achievement"),
            tr("Clear every level of a Journey chapter."),
            CIRCLES[2],
            max(map(chapters.count, chapters), default=0),
            CHAPTER_LENGTH,
        ),
        Achievement(
            "journey-stars",
            tr("Stargazer", "achievement"),
            tr("Earn 200 stars on the Journey."),
            CIRCLES[6],
            journey.total,
            200,
        ),
        Achievement(
            "journey-end",
            tr("Journey's End", "achievement"),
            tr("Clear all 120 levels of the Journey."),
            BAMBOO[8],
            len(journey.stars),
            LEVEL_COUNT,
        ),
        Achievement(
            "arcade-flows",
            tr("The Full Round", "achievement"),
            tr("Clear 13 boards in one Arcade run."),
            CIRCLES[4],
            max(boards.values()),
            13,
        ),
        Achievement(
            "arcade-frantic",
            tr("Cool Head", "achievement"),
            tr("Clear three boards in one Frantic run."),
            CHARACTERS[2],
            boards["frantic"],
            3,
        ),
    ]


def _kinds(services: Services) -> dict[Parameters, Summary]:
    """The ordinary boards that have been played."""
    kinds = {}
    for row in services.statistics.summaries("connect"):
        with suppress(InputError):
            if _counts(kind := Parameters.from_variant(row.variant)):
                kinds[kind] = row
    return kinds


def _counts(kind: Parameters) -> bool:
    return kind.tile_count >= _FULL_BOARD or bool(kind.shape)
