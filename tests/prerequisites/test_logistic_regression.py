import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression

from syllabridge.prerequisites.classifiers import fit_logistic_regression
from syllabridge.prerequisites.prediction import L2_PENALTY


@pytest.mark.parametrize("noise", [0, 3], ids=["separable", "noisy"])
def test_the_fit_equals_that_of_scikit_learn(noise):
    rng = np.random.default_rng(0)
    features = rng.standard_t(3, size=(500, 8))
    features[:, -1] = 0  # a constant feature, as in a catalog without rules
    labels = (features[:, :3].sum(axis=1) + noise * rng.normal(size=500) > 1).astype(np.intp)
    weights = rng.choice([0.3, 1], 500)
    expected = LogisticRegression(
        alpha=L2_PENALTY * weights.sum(), solver="newton-cholesky", tol=1e-10
    ).fit(features, labels, weights)
    coefficients, intercept = fit_logistic_regression(features, labels, weights, L2_PENALTY)
    assert coefficients == pytest.approx(expected.coef_[0], abs=1e-6)
    assert intercept == pytest.approx(expected.intercept_[0], abs=1e-6)
