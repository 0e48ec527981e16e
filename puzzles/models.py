from datetime import UTC, date, datetime
from typing import Any, ClassVar

from django.conf import settings
from django.db import models
from django.utils import timezone

from .engine.board import Game
from .engine.generator import Recipe
from .engine.grading import Difficulty
from .engine.themes import title_of
from .formats.credit import MAX_SETTER
from .games import GAMES, traits_of
from .translating import translate

GAME_CHOICES = [(game.value, game.title()) for game in Game]
DIFFICULTY_CHOICES = [(difficulty.value, difficulty.title()) for difficulty in Difficulty]
MAX_TITLE = 40
NOT_PROVEN_HERE = datetime.fromtimestamp(0, UTC)
"""`Board.verified` of a shipped board, which so comes first in the weekly proofs."""


class Frozen(ValueError):
    """A change to something that players may already have seen."""


class State(models.TextChoices):
    DRAFT = "draft"
    APPROVED = "approved"
    PUBLISHED = "published"
    RETIRED = "retired"


class Collection(models.TextChoices):
    CATALOG = "catalog"
    LIBRARY = "library"
    MASTERS = "masters"


class Kind(models.Model):
    """A game, a size and a difficulty."""

    game = models.CharField(max_length=8, choices=GAME_CHOICES)
    width = models.PositiveSmallIntegerField()
    height = models.PositiveSmallIntegerField()
    difficulty = models.CharField(max_length=8, choices=DIFFICULTY_CHOICES)

    class Meta:
        abstract = True

    @property
    def size(self) -> str:
        return f"{self.width}×{self.height}"

    @property
    def recipe(self) -> Recipe:
        game = Game(self.game)
        return Recipe(game, self.width, self.height, Difficulty(self.difficulty), GAMES[game].is_symmetric)

    @property
    def kind(self) -> str:
        return f"{self.size} {self.difficulty.title()} {self.game.title()}"


class Order(Kind):
    """An editor's request for drafts."""

    count = models.PositiveSmallIntegerField(default=12)
    theme = models.CharField(max_length=40, blank=True, default="", db_default="", help_text="Empty for any.")
    made = models.PositiveSmallIntegerField(default=0, editable=False)
    created = models.DateTimeField(default=timezone.now, editable=False)
    cancelled = models.BooleanField(default=False, db_default=False, editable=False)
    key = models.UUIDField(null=True, unique=True, editable=False, help_text="Names the form that asked for it.")

    class Meta:
        constraints = [models.CheckConstraint(condition=models.Q(made__lte=models.F("count")), name="no_surplus")]

    def __str__(self) -> str:
        theme = f", theme {self.theme}" if self.theme else ""
        return f"{self.count} board{'' if self.count == 1 else 's'} ({self.kind}{theme})"

    @property
    def is_open(self) -> bool:
        return self.made < self.count and not self.cancelled


class BoardManager(models.Manager["Board"]):
    def public(self, today: date) -> models.QuerySet["Board"]:
        """The boards that players may know of: never a draft, and never a daily before its day."""
        return self.filter(models.Q(entry__isnull=False) | models.Q(daily__date__lte=today))


class Board(Kind):
    """A curated board. Rows are made by `puzzles.intake` and `puzzles.shipped` alone."""

    code = models.TextField()
    digest = models.CharField(max_length=32, unique=True)
    fingerprint = models.CharField(max_length=32, unique=True)
    score = models.PositiveIntegerField()
    depth = models.PositiveSmallIntegerField()
    hardest = models.CharField(max_length=16)
    symmetric = models.BooleanField()
    theme = models.CharField(max_length=40, blank=True, default="", db_default="")
    title_key = models.CharField(max_length=64, blank=True, default="", db_default="")
    own_title = models.CharField(
        max_length=MAX_TITLE,
        blank=True,
        default="",
        db_default="",
        help_text="Shown in place of the theme's title, as written, in every language.",
    )
    setter = models.CharField(
        max_length=MAX_SETTER, blank=True, default="", db_default="", help_text="Who is credited with it, if anyone."
    )
    engine_version = models.PositiveSmallIntegerField()
    state = models.CharField(max_length=10, choices=State.choices, default=State.DRAFT, db_index=True)
    fault = models.CharField(max_length=200, blank=True, help_text="Why its last proof failed, if it did.")
    verified = models.DateTimeField(default=timezone.now, db_index=True)
    order = models.ForeignKey(Order, null=True, blank=True, on_delete=models.SET_NULL, related_name="boards")
    created = models.DateTimeField(default=timezone.now)

    objects: ClassVar[BoardManager] = BoardManager()

    class Meta:
        constraints = [models.CheckConstraint(condition=models.Q(state__in=State.values), name="known_state")]

    def __str__(self) -> str:
        return f"Board {self.pk} ({self.kind})"

    def save(self, *args: Any, **kwargs: Any) -> None:
        if self.pk and Board.objects.filter(pk=self.pk).exclude(code=self.code).exists():
            raise Frozen("A board's clues never change. Make a new draft instead.")
        super().save(*args, **kwargs)

    @property
    def title(self) -> str:
        """In the active language. Empty if it has none."""
        return self.own_title or title_text(self.title_key)

    @property
    def last_proven_here(self) -> datetime | None:
        return None if self.verified == NOT_PROVEN_HERE else self.verified


class CatalogEntry(models.Model):
    """A board's number and place in a collection. A retired board keeps its entry."""

    collection = models.CharField(max_length=8, choices=Collection.choices)
    number = models.PositiveIntegerField()
    position = models.PositiveIntegerField()
    board = models.OneToOneField(Board, on_delete=models.PROTECT, related_name="entry")

    class Meta:
        ordering = ["collection", "position", "number"]
        verbose_name_plural = "catalog entries"
        constraints = [models.UniqueConstraint(fields=["collection", "number"], name="one_board_per_number")]
        indexes = [models.Index(fields=["collection", "position"])]

    def __str__(self) -> str:
        return f"{self.collection.title()} No. {self.number}"


class Daily(models.Model):
    """`game` says which of a day's two dailies this is. An editor may give the Patches one a Shikaku board."""

    game = models.CharField(
        max_length=8, choices=GAME_CHOICES, default=Game.PATCHES.value, db_default=Game.PATCHES.value
    )
    date = models.DateField()
    board = models.OneToOneField(Board, on_delete=models.PROTECT, related_name="daily")

    class Meta:
        ordering = ["date", "game"]
        verbose_name_plural = "dailies"
        constraints = [models.UniqueConstraint(fields=["date", "game"], name="one_daily_per_day_and_game")]

    def __str__(self) -> str:
        return f"{traits_of(self.game).daily_name} No. {self.number} ({self.date})"

    @property
    def number(self) -> int:
        return daily_number(self.date, game=Game(self.game))


class LateStart(models.Model):
    """The day of No. 1 of a daily that came to this site after its launch."""

    game = models.CharField(max_length=8, choices=GAME_CHOICES, primary_key=True)
    date = models.DateField()

    def __str__(self) -> str:
        return f"{traits_of(self.game).daily_name} from {self.date}"


class PoolBoard(Kind):
    """Proven stock for Unlimited and timed runs. A row is removed when it is dealt."""

    code = models.TextField()
    fingerprint = models.CharField(max_length=32, unique=True)
    title_key = models.CharField(max_length=64, blank=True, default="", db_default="")

    class Meta:
        indexes = [models.Index(fields=["game", "width", "height", "difficulty"])]

    def __str__(self) -> str:
        return self.kind


class TaskRun(models.Model):
    """When each background task last ended, and how its runs have gone."""

    name = models.CharField(max_length=60, primary_key=True)
    ended = models.DateTimeField()
    error = models.CharField(max_length=200, blank=True)
    successes = models.PositiveBigIntegerField(default=0)
    failures = models.PositiveBigIntegerField(default=0)

    def __str__(self) -> str:
        return self.name


def first_day(game: Game) -> date:
    """The day of a daily's No. 1."""
    launch: date = settings.LAUNCH_DATE
    if GAMES[game].is_main_daily:
        return launch
    return LateStart.objects.filter(game=game).values_list("date", flat=True).first() or launch


def daily_number(day: date, *, game: Game) -> int:
    return (day - first_day(game)).days + 1


def title_text(key: str) -> str:
    """A stored title in the active language. A key that only a later release knows has none."""
    title = title_of(key) if key else None
    return translate(title) if title else ""
