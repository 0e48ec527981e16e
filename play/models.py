"""Each subject keeps its own tables. Django finds them here."""

from .feedback.models import BoardPlay, BoardToReview, Complaint, Report
from .groups.models import Group, KeptPoints, KeptResult, Member
from .own_boards.models import Offer, OwnBoard, RemovedVersion
from .races.models import Race, RaceBoard, Seat
from .saves.models import ChangeCounter, Epoch, Save, Solve
from .streaks.models import StreakCredit
from .timed_runs.models import ClockBoard, ClockRun, Pace

__all__ = [
    "BoardPlay",
    "BoardToReview",
    "ChangeCounter",
    "ClockBoard",
    "ClockRun",
    "Complaint",
    "Epoch",
    "Group",
    "KeptPoints",
    "KeptResult",
    "Member",
    "Offer",
    "OwnBoard",
    "Pace",
    "Race",
    "RaceBoard",
    "RemovedVersion",
    "Report",
    "Save",
    "Seat",
    "Solve",
    "StreakCredit",
]
