"""A pad with no server or database."""

from functools import reduce

from mexican_train.scorepad.commands import Open, decide
from mexican_train.scorepad.model import Pad, apply


def after(pad, *commands):
    for command in commands:
        pad = reduce(apply, decide(pad, command, 0.0), pad)
    return pad


def opened():
    return after(Pad("CODE"), Open("keeper", ["A", "B", "C"], {"engines": [2, 1, 0]}))
