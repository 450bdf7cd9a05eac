"""Sound effects, built from decaying sine waves: clacks of bone on wood, and chimes."""

import io
import math
import random
import struct
import wave

_RATE = 44100
_PEAK_LIMIT = 0.7

Samples = list[float]
# A frequency in hertz, a strength, and the seconds it takes to fall to 1/e.
Mode = tuple[float, float, float]


def _ring(modes: list[Mode], attack: float) -> Samples:
    seconds = 6 * max(decay for _, _, decay in modes)
    times = (index / _RATE for index in range(int(seconds * _RATE)))
    return [
        math.sin(math.pi / 2 * min(1, t / attack)) ** 2
        * sum(level * math.exp(-t / decay) * math.sin(math.tau * pitch * t) for pitch, level, decay in modes)
        for t in times
    ]


def _clack(pitch: float) -> Samples:
    """A hard little block: many unrelated modes that die at once."""
    modes = (
        (0.31, 0.35, 0.012),
        (1, 1, 0.009),
        (1.37, 0.5, 0.004),
        (1.72, 0.55, 0.006),
        (2.31, 0.3, 0.003),
        (2.93, 0.2, 0.003),
    )
    return _ring([(pitch * ratio, level, decay) for ratio, level, decay in modes], 0.0008)


def _knock(pitch: float) -> Samples:
    return _ring([(pitch, 1, 0.026), (pitch * 2.1, 0.55, 0.016), (pitch * 3.9, 0.22, 0.008)], 0.002)


def _chime(semitones: int, decay: float) -> Samples:
    """A struck bar, so many semitones above the A at 440 Hz."""
    pitch = 440 * 2 ** (semitones / 12)
    return _ring([(pitch, 1, decay), (pitch * 2, 0.22, decay / 2), (pitch * 4.02, 0.07, decay / 5)], 0.004)


def _mix(*parts: tuple[float, float, Samples]) -> Samples:
    """Each part is a start in seconds, a gain and a sound."""
    mixed = [0.0] * max(int(start * _RATE) + len(samples) for start, _, samples in parts)
    for start, gain, samples in parts:
        for index, sample in enumerate(samples, int(start * _RATE)):
            mixed[index] += gain * sample
    return mixed


def _shuffle() -> Samples:
    chance = random.Random(144).random
    count = 30
    return _mix(
        *(
            (
                0.02 * step + 0.018 * chance(),
                (0.35 + 0.65 * chance()) * math.sin(math.pi * (step + 2) / (count + 3)),
                _clack(950 + 900 * chance()),
            )
            for step in range(count)
        )
    )


def _combo(level: int) -> Samples:
    """The match's chime, a step up the pentatonic scale for each level, and a longer run at the top."""
    notes = (10, 15, 17, 19, 22, 27)
    run = notes[level : level + 2] if level < 4 else notes[3:]
    return _mix(
        (0, 1, _clack(1300)),
        *((0.02 + 0.06 * step, 0.5, _chime(note, 0.08)) for step, note in enumerate(run)),
    )


def _push() -> Samples:
    """Tiles nudging one another along, and stopping."""
    nudges = ((0.022 * step, 0.3 + 0.08 * step, _clack(820 + 70 * step)) for step in range(5))
    return _mix(*nudges, (0.14, 0.7, _knock(240)))


def _wav(samples: Samples, decibels: float) -> bytes:
    """Scaled so that its loudest twentieth of a second has the given level, and faded to silence."""
    window = _RATE // 20
    loudest = max(
        math.sqrt(sum(sample * sample for sample in samples[start : start + window]) / window)
        for start in range(0, len(samples), window // 4)
    )
    gain = 32767 * min(10 ** (decibels / 20) / loudest, _PEAK_LIMIT / max(map(abs, samples)))
    fade = len(samples) // 8
    frames = [
        round(gain * sample * min(1, (len(samples) - index) / fade)) for index, sample in enumerate(samples)
    ]
    # Some audio systems cut off the last moments of a sound, so it ends in silence.
    frames += [0] * window
    data = io.BytesIO()
    with wave.open(data, "wb") as file:
        file.setparams((1, 2, _RATE, len(frames), "NONE", ""))
        file.writeframes(struct.pack(f"={len(frames)}h", *frames))
    return data.getvalue()


def sounds() -> dict[str, bytes]:
    rising = ((0.11 * step, 0.8, _chime(note, 0.16)) for step, note in enumerate((3, 5, 7, 10, 12)))
    chord = ((0.6, gain, _chime(note, 0.24)) for note, gain in ((15, 0.9), (10, 0.4), (7, 0.35), (-9, 0.4)))
    return {
        "select": _wav(_clack(1450), -27),
        "match": _wav(
            _mix((0, 1, _clack(1300)), (0.02, 0.4, _chime(10, 0.06)), (0.085, 0.45, _chime(15, 0.08))), -22
        ),
        **{f"combo-{level}": _wav(_combo(level), -22) for level in range(1, 5)},
        "push": _wav(_push(), -24),
        "refuse": _wav(_mix((0, 1, _knock(294)), (0.11, 0.9, _knock(233))), -22),
        "shuffle": _wav(_shuffle(), -24),
        "discard": _wav(_mix((0, 1, _clack(1050)), (0, 0.4, _knock(210)), (0.032, 0.25, _clack(1200))), -23),
        "claim": _wav(
            _mix(
                (0, 1, _clack(1150)),
                (0.07, 1, _clack(1400)),
                (0.13, 0.5, _chime(7, 0.1)),
                (0.13, 0.35, _chime(12, 0.1)),
            ),
            -21,
        ),
        "heartbeat": _wav(_mix((0, 1, _knock(150)), (0, 0.3, _clack(1900)), (0.17, 0.7, _knock(120))), -20),
        "last-seconds": _wav(
            _mix((0, 1, _knock(150)), *((0.16 * n, 0.8, _chime(20, 0.035)) for n in range(3))), -20
        ),
        "run-over": _wav(
            _mix(*((0.17 * n, 1, _chime(note, 0.17)) for n, note in enumerate((7, 3, 0, -5)))), -20
        ),
        "win": _wav(_mix(*rising, *chord), -19),
    }
