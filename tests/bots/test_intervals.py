from collections import Counter
from random import Random

import pytest

from lappen.simulation.intervals import Ratios, t_quantile
from lappen.simulation.tally import histogram


def ratios(*deals):
    found = Ratios(len(deals[0]) // 2)
    for deal in deals:
        found.add(deal)
    return found


@pytest.mark.parametrize(("freedom", "value"), [(1, 12.706), (6, 2.447), (30, 2.042), (999, 1.962)])
def test_t_quantiles(freedom, value):
    assert t_quantile(freedom) == pytest.approx(value, rel=0.001)


def test_a_mean_gets_the_usual_t_interval():
    estimate = ratios(*[(value, 1) for value in (2, 4, 4, 4, 5, 5, 7, 9)]).estimate([1])
    assert estimate.mean == 5
    assert estimate.interval == pytest.approx((3.2125, 6.7875), abs=0.002)


def test_an_interval_reaches_below_zero_only_if_the_figure_can():
    assert ratios((0, 1), (9, 1)).estimate([1]).interval[0] == 0
    assert ratios((-1, 1), (9, 1)).estimate([1]).interval[0] < -1
    assert ratios((1, 1, 1, 1), (1, 1, 9, 1)).estimate([-1, 1]).interval[0] < 0


def test_repeating_each_match_on_its_deal_does_not_narrow_the_interval():
    wins = [0, 1, 1, 0, 0, 0, 1, 0] * 5
    once = ratios(*[(won, 1) for won in wins]).share([1])
    four_times = ratios(*[(4 * won, 4) for won in wins]).share([1])
    assert four_times.interval == pytest.approx(once.interval)


def test_intervals_cover_the_truth_when_deals_matter():
    rng, covered = Random(1), 0
    for _ in range(400):
        chances = [rng.choice([0.02, 0.58]) for _ in range(40)]
        deals = [(sum(rng.random() < chance for _ in range(4)), 4) for chance in chances]
        low, high = ratios(*deals).share([1]).interval
        covered += low <= 0.3 <= high
    assert 0.92 <= covered / 400 <= 0.98


def test_a_difference_is_paired():
    change = ratios(*[(value, 1, value + 3, 1) for value in (10, 500, 90)]).estimate([-1, 1])
    assert (change.mean, *change.interval) == pytest.approx((3, 3, 3))


def test_what_never_happened_still_gets_a_width():
    assert ratios(*[(0, 1)] * 100).share([1]).interval == pytest.approx((0, 0.038), abs=0.001)


def test_two_deals_that_agree_prove_no_difference():
    assert ratios(*[(0, 1, 1, 1)] * 2).share([-1, 1]).interval[0] < 0


def test_one_deal_tells_nothing_of_the_spread():
    assert ratios((1, 4)).share([1]).interval == (0, 1)
    assert ratios((1, 4)).estimate([1]).interval is None


def test_histogram():
    bins = histogram(Counter({38: 1, 40: 2, 49: 3, 112: 1}))
    assert [(each.low, each.high, each.matches) for each in bins[:3]] == [
        (30, 39, 1),
        (40, 49, 5),
        (50, 59, 0),
    ]
    assert (len(bins), bins[-1].high) == (9, 119)
