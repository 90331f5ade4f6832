"""Rules of thumb: things worth counting on a board, each written as weights on the facts."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from app.solver.kernel import features as f
from app.solver.kernel.network import NETWORK_ROWS
from app.solver.kernel.structs import Floats
from training.sharing import SHAPES

# What is true of each band.
_DISTANCE = np.unique(f.BAND, return_index=True)[1]
_HOME, _WASTE = _DISTANCE == f.AT_HOME, _DISTANCE >= f.IN_WASTE
_COLUMN = ~_HOME & (_DISTANCE < f.IN_STOCK)
_STOCK = ~(_HOME | _COLUMN | _WASTE)
_SOON = _STOCK & (_DISTANCE < f.IN_STOCK + 11)
_COVER, _FOOTING = np.where(_COLUMN, np.divmod(_DISTANCE - f.IN_COLUMN, f.FOOTINGS), -1)
_STUCK = np.searchsorted([3, 5, 6], _COVER, side="right")
_ON_TOP, _LOOSE = _COVER == 0, _FOOTING == f.ON_STRANGER
_DEPTH = np.log2(1 + _WASTE * (_DISTANCE - f.IN_WASTE)) / 4


def _terms() -> dict[str, tuple[int, Any, float]]:
    """For each term: its kind of fact, how much each such fact counts, and a first weight."""
    terms: dict[str, tuple[int, Any, float]] = {}

    def axes(kind: int) -> Any:
        return np.ogrid[tuple(slice(len(axis[-1])) for axis in SHAPES[kind])]

    kind = f.RANK_AND_BAND
    later, rank, band = axes(kind)
    low = (13 - rank) / 12
    terms["not home"] = kind, 1, -0.6
    terms["low, not home"] = kind, low, 0
    terms["later copy, not home"] = kind, later, 0
    terms["in the waste"] = kind, _WASTE[band], -1.5
    terms["low, in the waste"] = kind, _WASTE[band] * low, -1
    terms["first copy, in the waste"] = kind, _WASTE[band] * (1 - later) * low, 0
    terms["low, deep in the waste"] = kind, _DEPTH[band] * low, 0
    terms["out of sequence"] = kind, _LOOSE[band], -2
    terms["low, out of sequence"] = kind, _LOOSE[band] * low, 0
    terms["low, at the bottom"] = kind, (_FOOTING[band] == f.ON_NOTHING) * low, -1
    terms["king, at the bottom"] = kind, (_FOOTING[band] == f.ON_NOTHING) * (rank == 13), 0.5
    terms["covered"] = kind, _COVER[band] > 1, 0
    terms["low, under stuck runs"] = kind, _STUCK[band] * low, -0.6

    kind = f.BAND_AND_WAIT
    blocked, band, wait = axes(kind)
    terms["waste waits for deeper waste"] = kind, blocked * _WASTE[band] * _WASTE[wait], -1
    terms["column waits for waste"] = kind, _COLUMN[band] * _WASTE[wait], -1
    terms["stock waits for waste"] = kind, _STOCK[band] * _WASTE[wait], 0
    terms["waits for deep waste"] = kind, blocked * _DEPTH[wait], 0
    terms["waits for a buried card"] = kind, _STUCK[wait], 0
    terms["next home, but buried"] = kind, _HOME[wait] * _STUCK[band], 0
    terms["next home, and drawn soon"] = kind, _HOME[wait] * _SOON[band], 0.3

    kind = f.BAND_AND_HOST
    band, host = axes(kind)
    terms["drawn soon, with a host"] = kind, _SOON[band] * _ON_TOP[host], 0.3
    terms["in the stock, with a host"] = kind, _STOCK[band] * _ON_TOP[host], 0
    terms["in the waste, with a host"] = kind, _WASTE[band] * _ON_TOP[host], 0

    kind = f.WAIT_OVER_WAIT
    pile, wait, beneath = axes(kind)
    terms["late over early, in a column"] = kind, (pile == f.ON_STRANGER) * (wait > beneath), 0
    terms["late over early, in the waste"] = kind, (pile == f.FOOTINGS) * (wait > beneath), 0

    kind = f.RANK_OVER_RANK
    pile, same_suit, rank, beneath = axes(kind)
    rising = (rank > beneath) * (beneath > 0)
    terms["high over low, in a column"] = kind, (pile == f.ON_STRANGER) * rising, -0.5
    terms["high over low, in the waste"] = kind, (pile == f.FOOTINGS) * rising, -0.5
    neighbours = same_suit * (abs(rank - beneath) == 1)
    terms["neighbours in the waste"] = kind, (pile == f.FOOTINGS) * neighbours, 0.5

    kind = f.COLUMN_SHAPE
    face_down, runs, stuck, _ = axes(kind)
    terms["column of one run"] = kind, runs == 1, 1
    terms["column with no stuck run"] = kind, stuck == 0, 0.5
    terms["column with face-down cards"] = kind, face_down > 0, -1

    kind = f.SPACES
    stock, spaces = axes(kind)
    terms["empty columns"] = kind, spaces, 4
    terms["an empty column"] = kind, spaces > 0, 0
    terms["empty columns, early"] = kind, spaces * np.minimum(stock, 8) / 8, 0
    return terms


def _rows(kind: int, counts: Any) -> Floats:
    shape = [len(axis[-1]) for axis in SHAPES[kind]]
    rows = np.zeros(NETWORK_ROWS, np.float32)
    rows[kind : kind + np.prod(shape)] = np.broadcast_to(counts, shape).ravel()
    rows[f.COLUMN_SHAPE :] /= 4  # overall facts reach all four suits
    return rows


_TERMS: Mapping[str, tuple[int, Any, float]] = _terms()
NAMES = list(_TERMS)
TERMS = np.array([_rows(kind, counts) for kind, counts, _ in _TERMS.values()])
FIRST_WEIGHTS = np.array([weight for _, _, weight in _TERMS.values()], np.float32)
