"""Each subject keeps its own tables. Django finds them here."""

from play.classes.models import AssignedBoard, Assignment, Card
from play.clock.models import ClockBoard, ClockRun, Pace
from play.create.models import Offer, OwnBoard, RemovedVersion

from .dashboard.models import Backup, DayCounts, NewcomerDay
from .embed.models import EmbeddedDay
from .feedback.models import BoardPlay, BoardToReview, Complaint, Report
from .groups.models import Group, KeptPoints, KeptResult, Member, Reaction
from .par.models import BoardPar, MislabelledBoard, ParFit
from .practice.models import PracticeLevel
from .races.models import Race, RaceBoard, Seat
from .reminders.models import PushKey, Reminder
from .saves.models import ChangeCounter, Epoch, GuestStorage, Save, Solve
from .streaks.models import BroughtStreak, StreakCredit

__all__ = [
    "AssignedBoard",
    "Assignment",
    "Backup",
    "BoardPar",
    "BoardPlay",
    "BoardToReview",
    "BroughtStreak",
    "Card",
    "ChangeCounter",
    "ClockBoard",
    "ClockRun",
    "Complaint",
    "DayCounts",
    "EmbeddedDay",
    "Epoch",
    "Group",
    "GuestStorage",
    "KeptPoints",
    "KeptResult",
    "Member",
    "MislabelledBoard",
    "NewcomerDay",
    "Offer",
    "OwnBoard",
    "Pace",
    "ParFit",
    "PracticeLevel",
    "PushKey",
    "Race",
    "RaceBoard",
    "Reaction",
    "Reminder",
    "RemovedVersion",
    "Report",
    "Save",
    "Seat",
    "Solve",
    "StreakCredit",
]
