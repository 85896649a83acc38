import pytest

from judge.sandbox.calibration import REFERENCE_SECONDS, scale_for


@pytest.mark.parametrize(
    ("slowness", "scale"), [(0.1, 0.7), (0.8, 1.0), (1.4, 1.0), (3, 3.0), (100, 8.0)]
)
def test_scale_ignores_noise_and_is_bounded(slowness, scale):
    assert scale_for(slowness * REFERENCE_SECONDS) == scale
