"""The pages, one module for each part of the site."""

from fastapi import APIRouter

from app.web.pages import (
    accounts,
    daily,
    health,
    hindsight,
    importing,
    leaderboard,
    learn,
    new_game,
    preferences,
    replays,
    review,
    rules,
    stats,
    table,
)


def routers() -> list[APIRouter]:
    """Routes are tried in order, so the table's come first."""
    playing = (table, new_game, preferences, importing, replays, review, hindsight, rules, learn)
    return [module.router for module in (*playing, accounts, daily, leaderboard, stats, health)]
