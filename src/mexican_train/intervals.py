"""What a 95% interval needs."""

from statistics import NormalDist

Z = NormalDist().inv_cdf(0.975)
_SMALL_T = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776}


def student_t(freedom: int) -> float:
    """The 97.5th percentile, within 0.003 (Abramowitz and Stegun, 26.7.5)."""
    return _SMALL_T.get(freedom) or (
        Z
        + (Z**3 + Z) / (4 * freedom)
        + (5 * Z**5 + 16 * Z**3 + 3 * Z) / (96 * freedom**2)
        + (3 * Z**7 + 19 * Z**5 + 17 * Z**3 - 15 * Z) / (384 * freedom**3)
    )
