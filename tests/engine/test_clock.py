from mahjongconnect.engine.clock import Clock


def test_it_counts_only_while_started_and_not_held(qapp):
    now = [0.0]
    clock = Clock(now=lambda: now[0])
    for action, expected in (
        (lambda: clock.reset(100), 100),
        (clock.start, 110),
        (lambda: clock.hold("dialog", True), 110),
        (lambda: clock.hold("pause", True), 110),
        (lambda: clock.hold("dialog", False), 110),
        (lambda: clock.hold("pause", False), 120),
        (clock.stop, 120),
        (clock.reset, 0),
    ):
        action()
        now[0] += 10
        assert clock.seconds == expected
