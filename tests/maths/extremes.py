"""Known values at the extremes, each standing for a kind of trouble.

These need only NumPy and bayes_core, so they run inside Pyodide as well as under pytest.
"""

import itertools
import math

import numpy as np

import bayes_core as bc

UNIT = {"prior_precision": 1, "noise_precision": 1}


def close(actual, expected, digits=11):
    assert np.shape(actual) == np.shape(expected), (actual, expected)
    assert np.allclose(actual, expected, rtol=10.0**-digits, atol=0), (actual, expected)


def undefined(action, words):
    try:
        result = action()
    except bc.Undefined as error:
        assert words in str(error), error
    else:
        raise AssertionError(f"expected Undefined, but got {result}")


def huge_counts():
    posterior = bc.Beta(1, 1).update(heads=530_000, tails=470_000)
    close(posterior.sd, 0.0004990984434981)
    close(posterior.interval(0.95), (0.529021668404, 0.530978097938))
    billions = bc.Beta(1, 1).update(heads=np.int32(2 * 10**9), tails=np.int32(2 * 10**9))
    close(billions.interval(0.95)[1] - 0.5, 1.959963984540054 * billions.sd, digits=8)


def far_tails():
    close(bc.Beta(241946, 251528).sf(0.5), 1.14605849015534e-42)
    close(bc.Beta(251528, 241946).cdf(0.5), 1.14605849015534e-42)


def shapes_below_one():
    jeffreys = bc.Beta(0.5, 0.5)
    close(jeffreys.cdf(0.01), 0.06376856085852)
    close(jeffreys.ppf(0.025), 0.001541333133436)
    assert jeffreys.mode is None


def no_data():
    assert bc.Beta(2, 3).update() == bc.Beta(2, 3)
    assert bc.Beta(2, 3).log_evidence() == 0
    assert bc.Normal(2, 3).update([], noise_variance=5) == bc.Normal(2, 3)
    assert bc.Normal(2, 3).log_evidence([], noise_variance=5) == 0
    X = np.empty((0, 2))
    linear = bc.LinearModel(prior_precision=[4, 0.5], noise_precision=3, prior_mean=[1, -2]).fit(X, [])
    close(linear.mean, [1, -2])
    close(linear.covariance, [[0.25, 0], [0, 2]])
    assert linear.log_evidence == 0
    unknown = bc.UnknownNoiseModel(prior_precision=2, noise_shape=3, noise_scale=5).fit(X, [])
    assert unknown.noise_variance == bc.InverseGamma(3, 5)
    assert unknown.log_evidence == 0
    process = bc.GaussianProcess(bc.RBF(length_scale=2, variance=9), noise_variance=16).fit([], [])
    close(process.predict([1]).function_sd, [3])
    close(process.predict([1]).observation_sd, [5])
    assert process.log_evidence == 0
    close(bc.LogisticModel(prior_precision=4).fit(X, []).laplace().sd, [0.5, 0.5])
    undefined(bc.coin_maximum_likelihood, "undefined")
    undefined(lambda: bc.least_squares(X, []), "no data")
    undefined(lambda: bc.maximize_evidence(X, []), "no data")


def fewer_points_than_weights():
    posterior = bc.LinearModel(**UNIT).fit([[1, 2]], [3])
    close(posterior.mean, [0.5, 1])
    close(posterior.log_evidence, -2.564818267819)
    close(posterior.predict([[1, 2]]).observation_sd ** 2, [11 / 6])
    undefined(lambda: bc.least_squares([[1, 2]], [3]), "at least 2 points")


def collinear_inputs():
    X, y = [[1, 1], [2, 2], [3, 3]], [1, 2, 3]
    posterior = bc.LinearModel(**UNIT).fit(X, y)
    close(posterior.mean, [14 / 29, 14 / 29])
    close(posterior.log_evidence, -4.681842824952)
    undefined(lambda: bc.least_squares(X, y), "combination")


def badly_scaled_or_offset_inputs():
    x = np.arange(6.0)
    close(bc.least_squares(np.column_stack([1e-12 * x**0, 1e12 * x]), 3 + 2 * x), [3e12, 2e-12])
    close(bc.least_squares(bc.with_intercept(x + 1e9), 3 + 2 * x), [3 - 2e9, 2], digits=6)
    wide_integers = np.array([[2 * 10**9], [10**9]], dtype=np.int32)
    close(bc.least_squares(wide_integers, [4, 2]), [2e-9])


def cancellation():
    close(bc.Normal(0, 1e16).update(5, noise_variance=1).variance, 1)
    close(bc.Normal(1e200, 1e-200).update(3e200, noise_variance=1e-200).mean, 2e200)
    linear = bc.LinearModel(prior_precision=1e-16, noise_precision=1)
    close(linear.fit([1], [5]).covariance, [[1]])
    close(linear.fit([[1, 2]], [5]).predict([[1, 2]]).function_sd, [1])
    process = bc.GaussianProcess(bc.RBF(variance=1e16), noise_variance=1)
    close(process.fit([0], [5]).predict([0]).function_sd, [1])


def two_local_optima():
    prior = bc.MixturePrior(narrow_sd=0.1, wide_sd=3)
    close(prior.map_estimate([2.5, 3], standard_error=1), [0.02559530255588, 2.7])


def evidence_with_two_peaks():
    # Each direction wants its own α = s²/(y² − 1); the larger target decides which peak is higher.
    X, precisions = np.diag([1e4, 1.0]), np.geomspace(1e-4, 1e10, 2001)
    for y, side in (([8, 4], 1), ([4, 8], -1)):
        heights = bc.EvidenceCurve(X, y).log_evidence(prior_precision=precisions, noise_precision=1)
        assert (np.diff(np.sign(np.diff(heights))) < 0).sum() == 2
        best = bc.maximize_evidence(X, y, noise_precision=1)
        assert np.sign(math.log(best.prior_precision / 100)) == side
        assert best.fit(X, y).log_evidence >= heights.max()


def optimum_at_infinity():
    close(bc.maximize_evidence([1], [2], noise_precision=1).prior_precision, 1 / 3)
    best = bc.maximize_evidence([1], [0.5], noise_precision=1)
    assert best.prior_precision == math.inf
    posterior = best.fit([1], [0.5])
    close(posterior.mean, [0])
    close(posterior.predict([7]).observation_sd, [1])
    close(posterior.log_evidence, bc.Normal(0, 1).log_pdf(0.5))


def exact_fit():
    undefined(lambda: bc.maximize_evidence([1, 2, 3], [2, 4, 6]), "unbounded")
    years = np.arange(2000, 2011)
    undefined(lambda: bc.maximize_evidence(bc.with_intercept(years), (years - 2005) / 10), "unbounded")
    undefined(lambda: bc.UnknownNoiseModel().fit([1, 2, 3], [2, 4, 6]), "fitted exactly")


def few_degrees_of_freedom():
    prediction = bc.UnknownNoiseModel().fit(bc.with_intercept([0, 1, 2, 3]), [0, 1, 1, 3]).predict([[1, 4]])
    assert prediction.degrees_of_freedom == 2
    close(prediction.mean, [3.5])
    close(prediction.observation_interval(0.95)[1] - 3.5, [4.02476309225])
    undefined(lambda: prediction.observation_sd, "not finite")


def singular_kernel():
    process, dense = bc.GaussianProcess(bc.RBF(), noise_variance=0), np.linspace(0, 1, 101)
    for x in (np.linspace(0, 1, 20), np.array([0.2, 0.2, 0.2, 0.7])):
        assert np.isfinite(process.sample(x, 3, seed=1)).all()
        posterior = process.fit(x, np.sin(x))
        assert 0 < posterior.jitter <= 1e-8
        assert 0 < posterior.joint(dense).jitter <= 1e-6
        assert (posterior.predict(dense).function_sd >= 0).all()
        assert np.abs(posterior.sample(x, 3, seed=1) - np.sin(x)).max() < 1e-3


def non_finite_entries_anywhere():
    for count, bad in itertools.product((1, 3, 5, 5000), (math.nan, math.inf)):
        for row, column, rest in itertools.product({0, 1 % count, count - 1}, range(3), (0.0, 1.5)):
            X = np.full((count, 3), rest)
            X[row, column] = bad
            try:
                bc.LinearModel(**UNIT).fit(X, np.full(count, rest))
            except ValueError as error:
                assert str(error) == "X must be finite", error
            else:
                raise AssertionError((count, bad, row, column, rest))


def same_draws_everywhere():
    close(bc.Draws(1).normal((2, 2)), [[-0.27074835, -0.31815808], [-0.73000419, 1.96006657]], digits=7)


CASES = (
    huge_counts,
    far_tails,
    shapes_below_one,
    no_data,
    fewer_points_than_weights,
    collinear_inputs,
    badly_scaled_or_offset_inputs,
    cancellation,
    two_local_optima,
    evidence_with_two_peaks,
    optimum_at_infinity,
    exact_fit,
    few_degrees_of_freedom,
    singular_kernel,
    non_finite_entries_anywhere,
    same_draws_everywhere,
)
