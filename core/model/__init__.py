"""The trained model: plain arrays and the arithmetic that answers from them. Fitting is in `core.training`."""
