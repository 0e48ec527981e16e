import uuid
from typing import Any, ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.models import PermissionsMixin
from django.db import models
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
    email = models.EmailField(unique=True)
    uuid = models.UUIDField(default=uuid.uuid4, unique=True, editable=False, help_text="Names it to browsers.")
    is_active = models.BooleanField(default=True)
    is_staff = models.BooleanField("can open the admin", default=False)
    date_joined = models.DateTimeField(default=timezone.now, editable=False)
    language = models.CharField(max_length=8, blank=True, db_default="", default="", editable=False)
    email_changes = models.PositiveIntegerField(db_default=0, default=0, editable=False)
    deleted = models.DateTimeField(null=True, editable=False, help_text="Set while its data is being erased.")

    objects: ClassVar[UserManager] = UserManager()

    USERNAME_FIELD = EMAIL_FIELD = "email"

    class Meta:
        constraints = [
            models.UniqueConstraint(Lower("email"), name="email_unique_ignoring_case"),
            models.CheckConstraint(condition=~models.Q(email=""), name="email_not_blank"),
        ]
        indexes = [models.Index(fields=["deleted"], condition=models.Q(deleted__isnull=False), name="being_erased")]

    def __str__(self) -> str:
        return self.email

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.email = self.email.lower()
        super().save(*args, **kwargs)

    @property
    def stamp(self) -> str:
        """It changes with the password and with the email. A code or a link works only while it stays the same."""
        state = f"{self.pk} {self.password} {self.email} {self.email_changes}"
        return salted_hmac("account stamp", state, algorithm="sha256").hexdigest()
