"""Gradient descent, by Adam, on a network laid out as `bots.expert.layers` says."""

import numpy as np

from mexican_train.bots.compiled.scratch import WIDTH

POINTS = 10  # what an output of 1 means while learning, so that all weights are of like size
SUM_SCALE = 0.25  # the same for the sum over seats


class Learner:
    """A network with three hidden layers is the forecast, whose second also reads every seat."""

    def __init__(self, inputs, hidden_layers, random):
        self._sums_seats = hidden_layers == 3
        sizes = [inputs, 2 * WIDTH, WIDTH] if self._sums_seats else [inputs, WIDTH]
        rows = [random.normal(0, size**-0.5, (1 + size, WIDTH)) for size in sizes]
        self._weights = np.vstack([*rows, random.normal(0, 0.05, WIDTH)]).astype(np.float32)
        self._starts = np.cumsum([1 + size for size in sizes])
        self._scale = np.ones((len(self._weights), 1), np.float32)
        self._scale[-1] = POINTS
        if self._sums_seats:
            self._scale[inputs + 2 : inputs + 2 + WIDTH] = SUM_SCALE
        self._momentum, self._spread = np.zeros((2, *self._weights.shape), np.float32)
        self._steps = 0

    @property
    def network(self):
        return self._weights * self._scale

    @network.setter
    def network(self, network):
        self._weights = network / self._scale

    def learn(self, features, error_of, rate):
        """One step. `error_of` turns the outputs, by position and seat or move, into errors."""
        positions, group, _ = features.shape
        *layers, outputs = np.split(self.network, self._starts)
        units, inputs = features.reshape(positions * group, -1), []
        for depth, layer in enumerate(layers):
            if self._sums_seats and depth == 1:
                sums = units.reshape(positions, group, WIDTH).sum(axis=1)
                units = np.hstack([np.repeat(sums, group, axis=0), units])
            inputs.append(units)
            units = units @ layer[1:]
            units += layer[0]
            np.maximum(units, 0, out=units)
        error = error_of((units @ outputs[0]).reshape(positions, group)).ravel()
        slopes, back = [error @ units], np.outer(error, outputs[0])
        for depth in reversed(range(len(layers))):
            back *= units > 0
            slopes[:0] = back.sum(axis=0), inputs[depth].T @ back
            if depth:
                units, back = inputs[depth][:, -WIDTH:], back @ layers[depth][1:].T
            if self._sums_seats and depth == 1:
                sums = back[:, :WIDTH].reshape(positions, group, WIDTH).sum(axis=1)
                back = back[:, WIDTH:] + np.repeat(sums, group, axis=0)
        self._descend(np.vstack(slopes) * self._scale / len(error), rate)
        return float(error @ error) / len(error)

    def _descend(self, slope, rate):
        self._steps += 1
        self._momentum += 0.1 * (slope - self._momentum)
        self._spread += 0.002 * (slope**2 - self._spread)
        size = np.sqrt(self._spread / (1 - 0.998**self._steps)) + 1e-6
        rate *= min(1, self._steps / 200)
        self._weights -= rate * (self._momentum / size + 0.01 * self._weights)
