"""The cache of compiled code, and the parts of the package that must not need numba."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from app.engine.variants import VARIANTS
from app.solver.kernel import jit
from app.solver.odds import odds

CALLEE = "from jit import kernel\n@kernel\ndef answer(): return {}\n"
CALLER = """from jit import entry
from callee import answer
@entry
def ask(): return answer()
print(ask(), len(ask.stats.cache_hits))
"""


def run(*arguments, **variables):
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("NUMBA")}
    command = [sys.executable, "-B", *arguments]
    return subprocess.check_output(command, env=inherited | variables, text=True).split()


def test_the_cache_follows_a_callee_and_needs_no_writable_package(tmp_path):
    package = tmp_path / "package"
    package.mkdir()
    (package / "__pycache__").touch()  # a file in the folder's place stops even root
    shutil.copy(jit.__file__, package)
    (package / "caller.py").write_text(CALLER)

    def answer_and_hits(answer, home):
        (package / "callee.py").write_text(CALLEE.format(answer))
        return run(package / "caller.py", HOME=str(home), XDG_CACHE_HOME=str(home))

    assert answer_and_hits(1, tmp_path) == ["1", "0"]
    assert answer_and_hits(1, tmp_path) == ["1", "1"]
    assert answer_and_hits(2, tmp_path) == ["2", "0"]
    assert answer_and_hits(2, package / "__pycache__") == ["2", "0"]


def test_results_and_odds_do_not_import_numba():
    code = "import sys, app.solver.results, app.solver.odds; print('numba' in sys.modules)"
    assert run("-c", code, PYTHONPATH=str(Path(__file__).parents[2])) == ["False"]


def test_every_game_has_measured_odds():
    for key in VARIANTS:
        measured = odds(key)
        assert 0 < measured.solver_wins <= measured.solver_deals
        assert 0 < measured.coach_wins <= measured.coach_deals
