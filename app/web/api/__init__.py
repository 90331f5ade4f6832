"""The JSON API, under /api/v1."""

from fastapi import APIRouter

from app.web.api import (
    batches,
    boards,
    clubs,
    exercises,
    games,
    language,
    lessons,
    match_deals,
    matches,
    players,
    progress,
    puzzles,
    reviews,
)

router = APIRouter(prefix="/api/v1")
router.include_router(games.router)
router.include_router(batches.router)
router.include_router(reviews.router)
router.include_router(exercises.router)
router.include_router(lessons.router)
router.include_router(puzzles.router)
router.include_router(players.router)
router.include_router(language.router)
router.include_router(boards.router)
router.include_router(progress.router)
router.include_router(clubs.router)
router.include_router(matches.router)
router.include_router(match_deals.router)
