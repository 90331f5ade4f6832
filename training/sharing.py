"""Lets similar facts learn from each other.

In training, a fact's row is the sum of shared parts: one for every coarser way of stating the
fact. "A nine, fifth in the waste" shares with "a high card in the waste" and with "any card".
Only the sums are saved, so sharing costs the search nothing.
"""

from collections.abc import Sequence
from itertools import product

import numpy as np

from app.solver.kernel import features as f
from app.solver.kernel.network import NETWORK_ROWS
from app.solver.kernel.structs import Ints

Axis = Sequence[Ints]  # ways to group its values, from the coarsest to the finest


def _axis(size: int, *spans: int) -> Axis:
    return [np.arange(size) // span for span in (size, *spans, 1)]


def _by_pile(groups: Ints) -> Ints:
    """For each band or stage: home, a column, the stock or the waste."""
    distances = np.unique(groups, return_index=True)[1]
    return np.searchsorted([f.IN_COLUMN, f.IN_STOCK, f.IN_WASTE], distances, side="right")


_FLAG, _RANK, _KIND = _axis(2), _axis(f.RANKS, 4), _axis(f.PILE_KINDS)
_BAND = [
    np.zeros(f.BANDS, int),
    _by_pile(f.BAND),
    f.STAGE[np.unique(f.BAND, return_index=True)[1]],
    np.arange(f.BANDS),
]
_STAGE = [np.zeros(f.STAGES, int), _by_pile(f.STAGE), np.arange(f.STAGES)]
_STAGE_OR_NONE = [np.append(groups, groups.max() + 1) for groups in _STAGE]

SHAPES: dict[int, Sequence[Axis]] = {
    f.RANK_AND_BAND: (_FLAG, _RANK, _BAND),
    f.BAND_AND_WAIT: (_FLAG, _BAND[1:], _BAND),
    f.BAND_AND_HOST: (_BAND[1:], _BAND[1:]),
    f.WAIT_OVER_WAIT: (_KIND[1:], _STAGE, _STAGE_OR_NONE),
    f.RANK_OVER_RANK: (_KIND[1:], _FLAG, _RANK, _RANK),
    f.FOUNDATIONS: (_RANK, _RANK),
    f.COLUMN_SHAPE: (
        _axis(3),
        _axis(f.MOST_RUNS + 1),
        _axis(f.MOST_STUCK + 1),
        _axis(f.LONGEST_RUN + 1),
    ),
    f.STOCK_SIZE: (_axis(f.MOST_STOCK + 1, 16, 4),),
    f.WASTE_SIZE: (_axis(f.MOST_WASTE + 1, 8),),
    f.SPACES: (_axis(f.MOST_STOCK // 8 + 2, 3), _axis(f.MOST_SPACES + 1)[1:]),
}


def shared_parts() -> tuple[Ints, Ints]:
    """Pairs of a row and a part of it. Part number `row` is the row's own."""
    rows, parts = [np.arange(NETWORK_ROWS)], [np.arange(NETWORK_ROWS)]
    next_part = NETWORK_ROWS
    for first_row, axes in SHAPES.items():
        for grouping in list(product(*axes))[:-1]:
            sizes = [int(groups.max()) + 1 for groups in grouping]
            part = np.ravel_multi_index(np.meshgrid(*grouping, indexing="ij"), sizes).ravel()
            rows.append(first_row + np.arange(len(part)))
            parts.append(next_part + part)
            next_part += int(np.prod(sizes))
    return np.concatenate(rows), np.concatenate(parts)
