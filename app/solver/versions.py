"""Which solver and which coach made a finding.

Each version is a digest of the files that decide play, so nobody has to remember to change it.
A change that alters nothing, such as a comment, costs only the searches that are made again.
"""

from hashlib import sha256
from pathlib import Path

_FOLDER = Path(__file__).parent
_SHARED = ("kernel/*.py", "encoding.py", "lines.py", "networks.py", "sweeping.py")
_COACH = (
    "coach.py",
    "desk.py",
    "endings.py",
    "race.py",
    "rehearsal.py",
    "scouting.py",
    "weights/*.npy",
)


def digest(folder: Path, *patterns: str) -> str:
    paths = sorted(path for pattern in patterns for path in folder.glob(pattern))
    return sha256(b"".join(path.read_bytes() for path in paths)).hexdigest()[:12]


SOLVER = digest(_FOLDER, *_SHARED, "search.py", "weights/solver-*.npy")
COACH = digest(_FOLDER, *_SHARED, *_COACH)
REVIEW = digest(_FOLDER, *_SHARED, *_COACH, "chances.py", "curves.*", "forecasts.py", "review/*.py")
