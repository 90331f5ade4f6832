"""Deals and legal moves, against games recorded from PySolFC."""

import json
from pathlib import Path

import pytest

from app.engine.deals import numbered_deal
from app.engine.legal import legal_moves
from app.engine.moves import parse_move
from app.engine.position import apply, opening
from app.engine.variants import VARIANTS
from app.engine.writer import layout_text

GAMES = Path(__file__).parents[3] / "shared" / "reference" / "pysolfc-games.jsonl"


@pytest.mark.skipif(not GAMES.exists(), reason="the recorded PySolFC games are not distributed")
def test_every_layout_and_list_of_legal_moves_matches():
    games = [json.loads(line) for line in GAMES.read_text().splitlines()]
    assert len(games) == 36
    for game in games:
        deal = numbered_deal(VARIANTS[game["variant"]], int(game["deal"]))
        assert layout_text(deal) == game["layout"]
        position = opening(deal)
        for move, legal in game["steps"]:
            position = apply(position, parse_move(move))
            assert " ".join(sorted(map(str, legal_moves(position.view)))) == legal
