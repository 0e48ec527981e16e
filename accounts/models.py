import uuid
from typing import Any, ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.models import PermissionsMixin
from django.db import models, transaction
from django.db.models.functions import Lower
from django.utils import timezone
from django.utils.crypto import salted_hmac

EDITORS = "Editors"


class UserManager(BaseUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(email=(username or "").lower())

    def create_user(self, email: str, password: str | None = None, **fields: Any) -> "User":
        user = self.model(email=email, **fields)
        user.set_password(password)
        user.save(using=self._db)
        return user

    def create_superuser(self, email: str, password: str | None = None, **fields: Any) -> "User":
        from allauth.account.models import EmailAddress

        user = self.create_user(email, password, is_staff=True, is_superuser=True, **fields)
        # Whoever runs the command is the host, and may have no working mail yet.
        EmailAddress.objects.create(user=user, email=user.email, primary=True, verified=True)
        return user


class User(AbstractBaseUser, PermissionsMixin):
    """An account, which is one way to sign in as a player."""

    email = models.EmailField(unique=True)
    is_active = models.BooleanField(default=True)
    is_staff = models.BooleanField("can open the admin", default=False)
    date_joined = models.DateTimeField(default=timezone.now, editable=False)
    language = models.CharField(max_length=8, blank=True, db_default="", default="", editable=False)
    email_changes = models.PositiveIntegerField(db_default=0, default=0, editable=False)

    objects: ClassVar[UserManager] = UserManager()

    USERNAME_FIELD = EMAIL_FIELD = "email"

    class Meta:
        constraints = [
            models.UniqueConstraint(Lower("email"), name="email_unique_ignoring_case"),
            models.CheckConstraint(condition=~models.Q(email=""), name="email_not_blank"),
        ]

    def __str__(self) -> str:
        return self.email

    def save(self, *args: Any, guest: "Player | None" = None, **kwargs: Any) -> None:
        """A new account opens a new player, or the `guest` who signed up."""
        self.email, is_new = self.email.lower(), self._state.adding
        with transaction.atomic():
            super().save(*args, **kwargs)
            if is_new:
                own = {"account": self, "kind": Kind.ACCOUNT, "seen": None, "expires": None}
                if not (guest and Player.objects.filter(pk=guest.pk, kind=Kind.GUEST, deleted=None).update(**own)):
                    Player.objects.create(**own)

    @property
    def stamp(self) -> str:
        """It changes with the password and with the email. A code or a link works only while it stays the same."""
        state = f"{self.pk} {self.password} {self.email} {self.email_changes}"
        return salted_hmac("account stamp", state, algorithm="sha256").hexdigest()


class Kind(models.TextChoices):
    GUEST = "guest"
    PUPIL = "pupil"
    ACCOUNT = "account"


class Player(models.Model):
    """Everything that is kept of anyone's play belongs to one of these."""

    uuid = models.UUIDField(default=uuid.uuid4, unique=True, editable=False, help_text="Names them to browsers.")
    kind = models.CharField(max_length=8, choices=Kind.choices)
    account = models.OneToOneField(User, null=True, on_delete=models.CASCADE)
    created = models.DateTimeField(default=timezone.now)
    seen = models.DateField(null=True, help_text="The day of a guest's last visit.")
    expires = models.DateField(null=True, help_text="When to ask whether a guest has been away too long.")
    deleted = models.DateTimeField(null=True, help_text="Set while their data is being merged or erased.")
    merged_into = models.ForeignKey("self", null=True, on_delete=models.SET_NULL, related_name="+")

    class Meta:
        indexes = [
            models.Index(fields=["deleted"], condition=models.Q(deleted__isnull=False), name="being_erased"),
            models.Index(fields=["expires"], condition=models.Q(expires__isnull=False), name="guests_by_expiry"),
        ]

    def __str__(self) -> str:
        return str(self.account or f"{self.get_kind_display()} {self.pk}")

    @property
    def is_guest(self) -> bool:
        return self.kind == Kind.GUEST

    @property
    def is_pupil(self) -> bool:
        return self.kind == Kind.PUPIL

    @property
    def stamp(self) -> str:
        return self.account.stamp if self.account else ""

    def is_opened_by(self, stamp: str) -> bool:
        """Whether what was let in under that stamp still holds."""
        return not self.deleted and (not self.account or self.account.is_active) and stamp == self.stamp

    def lock(self) -> bool:
        """Hold the row until the transaction ends. False if the player has been closed."""
        return bool(Player.objects.select_for_update(no_key=True).filter(pk=self.pk, deleted=None).values_list("pk"))


class Device(models.Model):
    """A browser whose cookie opens a player with no password."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    key = models.CharField(max_length=64, unique=True, help_text="A hash of its cookie.")
    player = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="devices")
    stamp = models.CharField(max_length=64, blank=True, help_text="The player's, when it was let in.")
    name = models.CharField(max_length=40, blank=True)
    seed = models.UUIDField(null=True, unique=True, help_text="A hash of what the tabs that asked for it share.")
    created = models.DateTimeField()
    seen = models.DateField()
    has_ended = models.BooleanField(default=False, help_text="It is kept to tell the browser so.")

    def __str__(self) -> str:
        return f"Device {self.pk}"

    @property
    def opens(self) -> bool:
        return self.player.is_opened_by(self.stamp) and not self.has_ended


class DeviceLink(models.Model):
    """Lets one more device in, once."""

    key = models.CharField(max_length=64, unique=True, help_text="A hash of its token.")
    player = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="+")
    stamp = models.CharField(max_length=64, blank=True)
    created = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"Device link {self.pk}"
