"""The moves that catch the eye."""

from app.engine.legal import lifts
from app.engine.moves import HOME, Column, Foundation, Transfer, Waste
from app.engine.view import View


def obvious_moves(view: View) -> list[Transfer]:
    """The first of these that there are: cards that can go home; builds from the shortest column
    that has one; the waste's card onto a card; the waste's card into an empty column."""
    home, from_waste = list[Transfer](), list[Transfer]()
    by_height: dict[int, list[Transfer]] = {}
    for lift in lifts(view):
        source = lift.source
        if lift.cards > 1 or isinstance(source, Foundation):
            continue
        if lift.home is not None:
            home.append(Transfer(source, HOME))
        elif isinstance(source, Waste):
            from_waste = [Transfer(source, Column(at)) for at in lift.builds or lift.spaces[:1]]
        elif lift.builds and view.run_length(source.index) == 1:  # or it is built already
            builds = [Transfer(source, Column(at)) for at in lift.builds]
            by_height.setdefault(view.height(source.index), []).extend(builds)
    return home or (by_height[min(by_height)] if by_height else from_waste)
