"""The kinds of mistake. Their codes are stored, so one may be added but never renamed."""

from typing import Literal

from mexican_train.wording.said import Said

Kind = Literal[
    "broken_chain",
    "marker_left_on",
    "rival_going_out",
    "bare_double",
    "missed_double",
    "dead_end",
    "missed_block",
    "own_train_too_soon",
    "stopped_early",
    "heavy_tiles",
    "fewer_plays",
    "no_plain_reason",
]


def kind_name(kind: Kind) -> Said:
    """A label, such as "Breaking up a chain"."""
    return Said(kind)
