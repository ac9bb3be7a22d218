"""95% confidence intervals."""

from math import sqrt

Z_95 = 1.959963984540054


def wilson(count: int, total: int) -> tuple[float, float]:
    """Wilson's interval for the share `count` of `total`."""
    middle = (count + Z_95**2 / 2) / (total + Z_95**2)
    half = Z_95 * sqrt(count * (total - count) / total + Z_95**2 / 4) / (total + Z_95**2)
    return middle - half if count else 0.0, middle + half if count < total else 1.0
