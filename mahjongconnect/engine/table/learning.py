"""The learner's progress, under the names that lessons and drills are stored by."""

from mahjongconnect.engine.services import Services
from mahjongconnect.storage.learning import Learned, note_try, progress_by_topic


def lessons_done(services: Services) -> set[str]:
    topics = progress_by_topic(services.store.database)
    return {topic.removeprefix("lesson:") for topic in topics if topic.startswith("lesson:")}


def finish_lesson(services: Services, key: str) -> None:
    note_try(services.store.database, f"lesson:{key}", True)
    services.autosave.counted.emit()  # for the achievements


def drill_progress(services: Services) -> dict[tuple[str, ...], Learned]:
    """By drill and preset."""
    topics = progress_by_topic(services.store.database).items()
    return {tuple(topic.split(":")[1:]): progress for topic, progress in topics if topic.startswith("drill:")}


def answer_drill(services: Services, drill: str, preset: str, right: bool) -> None:
    note_try(services.store.database, f"drill:{drill}:{preset}", right)
