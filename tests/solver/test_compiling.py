"""The cache of compiled code, and the parts of the package that must not need numba."""

import os
import random
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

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
# One function for each kind of damage, since a process takes long to start.
DAMAGE = {
    "emptied": lambda data: b"",
    "cut": lambda data: data[: len(data) // 2],
    "garbage": lambda data: random.Random(1).randbytes(len(data)),
    "holed": lambda data: data[: len(data) // 2] + b"\xcc" * 64 + data[len(data) // 2 + 64 :],
}
DAMAGED = [f"{damage}_{suffix}" for damage in DAMAGE for suffix in ("nbi", "nbc")]
MANY = "from app.solver.kernel.jit import entry\n" + "".join(
    f"@entry\ndef {name}(): return 7\nprint({name}(), len({name}.stats.cache_hits))\n"
    for name in [*DAMAGED, "sound"]
)
EVERY_JOB = """import gc
from numba.core.dispatcher import Dispatcher
from app.solver import jobs
from app.solver.review import steps
from tests.solver.positions import after, deal
def compiled():
    return sum(len(f.signatures) for f in gc.get_objects() if isinstance(f, Dispatcher))
jobs.warm_up()
before = compiled()
for start in deal("forty-thieves", 2), deal("indian", 1):
    line = jobs.solve(start, 0.2).moves
    for made in 0, len(line) // 2, -20:
        jobs.hint(view := after(start, line[:made]).view), jobs.chance(view)
    steps.whole(start, line[:8])
print(compiled() - before if before else "none found")
"""


def run(*arguments, **variables):
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("NUMBA")}
    inherited["PYTHONPATH"] = str(Path(__file__).parents[2])
    command = [sys.executable, "-B", *arguments]
    return subprocess.check_output(command, env=inherited | variables, text=True).split()


def test_a_damaged_file_is_compiled_again_and_mended(tmp_path, capfd):
    script = tmp_path / "many.py"
    script.write_text(MANY)
    run(script)
    for name in DAMAGED:
        damage, suffix = name.split("_")
        (file,) = tmp_path.glob(f"__pycache__/many.{name}_*.{suffix}")
        file.write_bytes(DAMAGE[damage](file.read_bytes()))
    assert run(script) == ["7", "0"] * len(DAMAGED) + ["7", "1"]
    assert capfd.readouterr().err.count("is damaged") == len(DAMAGED)
    assert run(script) == ["7", "1"] * (len(DAMAGED) + 1)
    assert capfd.readouterr().err == ""


def test_a_cache_that_cannot_be_written_costs_only_time(tmp_path, capfd):
    pytest.importorskip("resource")
    script = tmp_path / "many.py"
    no_room = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))\n"
    script.write_text(no_room + MANY)
    assert run(script) == ["7", "0"] * (len(DAMAGED) + 1)
    assert capfd.readouterr().err.count("cannot keep its compiled code") == 1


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


def test_nothing_is_left_to_compile_after_the_warm_up():
    assert run("-c", EVERY_JOB) == ["0"]


def test_results_and_odds_do_not_import_numba():
    code = "import sys, app.solver.results, app.solver.odds; print('numba' in sys.modules)"
    assert run("-c", code) == ["False"]


def test_every_game_has_measured_odds():
    for key in VARIANTS:
        measured = odds(key)
        assert 0 < measured.solver_wins <= measured.solver_deals
        assert 0 < measured.coach_wins <= measured.coach_deals
