"""When a part of the site cannot answer."""

from app.reason import N_
from app.services.site import DatabaseDown
from app.solver import pool
from app.words.sentences import word

word(
    {
        DatabaseDown: N_("Games cannot be saved or loaded just now. Please try again in a moment."),
        pool.SolverBusy: N_("The solver is busy just now. Please try again in a moment."),
        pool.SolverWarmingUp: N_("The solver is still warming up. Please try again in a moment."),
        pool.SolverRestarting: N_("The solver is starting up again. Please try again in a moment."),
        pool.SolverFailing: N_(
            "The solver is out of order. You can play on without it, and try again later."
        ),
        pool.ServerRestarting: N_("The site is starting up again. Please try again in a moment."),
    }
)
