"""Exercises on the table: what lessons and puzzles share.

A new series of them supplies three things:

- a subclass of `series.Series` in `app/services/ways/`, which finds its exercises by key;
- `templates/exercises/MODE.html`, with the macros that `templates/exercises/bar.html` lists;
- a call of `app.web.pages.exercises.add_routes`, after any routes of its own under that path.

Undo, Try again, Show me, the results, merging, the export and the API then follow.
"""
