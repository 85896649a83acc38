from itertools import pairwise

import pytest

from judge.sandbox.calibration import REFERENCE_SECONDS, ROUNDS, scale_for, typical_seconds


@pytest.mark.parametrize(
    ("slowness", "scale"), [(0, 1), (0.1, 1), (1.6, 1), (2, 1.7), (3, 3), (20, 20), (100, 30)]
)
def test_scale_ignores_noise_and_is_bounded(slowness, scale):
    assert scale_for(slowness * REFERENCE_SECONDS) == scale


def test_scale_rises_without_jumps_and_keeps_up_with_a_slow_machine():
    scales = {step / 100: scale_for(step / 100 * REFERENCE_SECONDS) for step in range(3000)}
    assert all(0 <= after - before < 0.031 for before, after in pairwise(scales.values()))
    assert all(scale >= max(1, 0.6 * slowness) for slowness, scale in scales.items())
    assert all(scale >= 0.99 * slowness for slowness, scale in scales.items() if slowness > 2.3)


@pytest.mark.parametrize(
    ("at_first", "over_longer", "believed"), [(1, 9, 1), (1.4, 2.4, 2.4), (1.9, 1, 1), (3, 9, 3)]
)
def test_only_a_doubtful_reading_is_taken_again_for_longer(at_first, over_longer, believed):
    def mean_of(rounds):
        return REFERENCE_SECONDS * (at_first if rounds == ROUNDS else over_longer)

    assert typical_seconds(mean_of) == believed * REFERENCE_SECONDS
