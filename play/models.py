"""Each subject keeps its own tables. Django finds them here."""

from play.classes.models import AssignedBoard, Assignment, Card
from play.clock.models import ClockBoard, ClockRun, Pace
from play.create.models import Offer, OwnBoard, RemovedVersion

from .feedback.models import BoardPlay, BoardToReview, Complaint, Report
from .groups.models import Group, KeptPoints, KeptResult, Member, Reaction
from .races.models import Race, RaceBoard, Seat
from .reminders.models import PushKey, Reminder
from .saves.models import ChangeCounter, Epoch, GuestStorage, Save, Solve
from .streaks.models import BroughtStreak, StreakCredit

__all__ = [
    "AssignedBoard",
    "Assignment",
    "BoardPlay",
    "BoardToReview",
    "BroughtStreak",
    "Card",
    "ChangeCounter",
    "ClockBoard",
    "ClockRun",
    "Complaint",
    "Epoch",
    "Group",
    "GuestStorage",
    "KeptPoints",
    "KeptResult",
    "Member",
    "Offer",
    "OwnBoard",
    "Pace",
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
