"""Effort is counted in steps, never in seconds, so that a verdict is the same on every machine."""

STEPS = 20_000_000  # a step is about one test of one mask; this many take a few seconds
KERNEL_STEPS = 50 * STEPS


class OutOfBudget(Exception):
    pass


class Budget:
    def __init__(self, steps: int) -> None:
        self.steps = steps

    def spend(self, steps: int) -> None:
        self.steps -= steps
        if self.steps < 0:
            raise OutOfBudget
