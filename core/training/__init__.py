"""Fitting a model to digests. Only this package and the evaluation import scikit-learn."""
