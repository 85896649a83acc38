from judge.feedback.curves import fit_curve, fitted_part
from judge.grading.results import GrowthPoint


def quadratic(sizes, slowed=()):
    return [GrowthPoint(n, n * n * (2 if n in slowed else 1) / 1e6, n) for n in sizes]


def test_a_slow_spell_does_not_bend_the_exponent():
    sizes = [128, 256, 512]
    curve = fit_curve(quadratic(sizes, slowed=(128, 256)), quadratic(sizes, slowed=(512,)))
    assert (curve.exponent, curve.step_exponent) == (2, 1)


def test_a_noisy_small_size_is_not_fitted():
    points = [GrowthPoint(16, 0.2, 16), *quadratic([32, 64, 128, 256, 512])]
    assert [point.size for point in fitted_part(points)] == [128, 256, 512]


def test_one_lucky_run_does_not_bend_the_exponent():
    sizes = [128, 256, 512]
    slow, lucky = quadratic(sizes, slowed=sizes), quadratic(sizes, slowed=(256, 512))
    assert fit_curve(slow, [*slow, *lucky, *slow]).exponent == 2
