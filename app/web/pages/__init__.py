"""The pages, one module for each part of the site."""

from fastapi import APIRouter

from app.web.pages import (
    accounts,
    challenges,
    club_invitations,
    club_owners,
    clubs,
    daily,
    endings,
    health,
    hindsight,
    importing,
    language,
    leaderboard,
    learn,
    match_deals,
    matches,
    new_game,
    preferences,
    puzzles,
    replays,
    review,
    rules,
    stats,
    table,
)


def routers() -> list[APIRouter]:
    """Routes are tried in order, so the table's come first."""
    playing = (table, new_game, preferences, importing, replays, review, hindsight, rules, learn)
    after = (
        puzzles,
        endings,
        challenges,
        club_invitations,
        clubs,
        club_owners,
        matches,
        match_deals,
    )
    return [
        module.router
        for module in (*playing, *after, accounts, daily, leaderboard, stats, language, health)
    ]
