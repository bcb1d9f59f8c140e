"""The layers of the two small networks, `judge` and `forecast`.

A network is one array, `WIDTH` wide. Each layer is a row of biases and then a row for each input,
and the last row holds the output's weights. `benchmarks/tuning/networks.py` trains both, and any
change to a feature means training them again.
"""

from collections.abc import Callable
from typing import Any, cast

import numba
import numpy as np
from llvmlite import ir  # type: ignore[import-untyped]
from numba.core import cgutils
from numba.extending import intrinsic

from mexican_train.bots.compiled.scratch import WIDTH
from mexican_train.fast.compiling import Array, inlined


def _add_rows(_typing: Any, into: Any, start: Any, inputs: Any, rows: Any) -> Any:
    def generate(target: Any, builder: Any, signature: Any, arguments: Any) -> None:
        into, start, inputs, rows = (
            target.make_array(kind)(target, builder, value)
            for kind, value in zip(signature.args, arguments, strict=True)
        )
        row = ir.VectorType(ir.FloatType(), WIDTH)
        first_only = ir.Constant(ir.VectorType(ir.IntType(32), WIDTH), None)

        def nth_row(array: Any, index: Any) -> Any:
            return builder.gep(builder.bitcast(array.data, row.as_pointer()), [index])

        zero = ir.IntType(32)(0)
        total = cgutils.alloca_once(builder, row)  # type: ignore[no-untyped-call]
        builder.store(builder.load(nth_row(start, zero), align=4), total)
        with cgutils.for_range(builder, inputs.nitems) as loop:
            value = builder.load(builder.gep(inputs.data, [loop.index]))
            values = builder.insert_element(row(None), value, zero)
            values = builder.shuffle_vector(values, values, first_only)
            weights = builder.load(nth_row(rows, loop.index), align=4)
            builder.store(builder.fadd(builder.load(total), builder.fmul(values, weights)), total)
        builder.store(builder.load(total), nth_row(into, zero), align=4)

    return numba.void(into, start, inputs, rows), generate


# into = start + inputs @ rows[: len(inputs)]. As a loop, the sums would not stay in registers.
add_rows = cast(Callable[[Array, Array, Array, Array], None], intrinsic(_add_rows))


@inlined
def rectify(units: Array) -> None:
    for unit in range(WIDTH):
        units[unit] = max(units[unit], np.float32(0))


@inlined
def finish(units: Array, network: Array) -> float:
    """The network's last hidden layer and its output, from the layer before."""
    rectify(units)
    add_rows(units, network[-WIDTH - 2], units, network[-WIDTH - 1 :])
    outputs = network[-1]
    for unit in range(WIDTH):
        units[unit] = max(units[unit], np.float32(0)) * outputs[unit]
    total = np.float32(0)
    for unit in range(0, WIDTH, 4):
        total += units[unit] + units[unit + 1] + (units[unit + 2] + units[unit + 3])
    return float(total)
