"""Every account gets a player, and guests get devices."""

import uuid
from typing import Any

import django.utils.timezone
from django.core.management.color import no_style
from django.db import migrations, models
from django.db.models.functions import Lower


def end_waiting_changes(apps: Any, schema_editor: Any) -> None:
    """An account has one address. Any other row was a change that waited for its link."""
    addresses = apps.get_model("account", "EmailAddress").objects
    addresses.alias(lower=Lower("email")).exclude(lower=Lower("user__email")).delete()


def give_each_account_a_player(apps: Any, schema_editor: Any) -> None:
    """It takes the account's number, so no row that points at one has to change."""
    schema_editor.execute("""
        INSERT INTO accounts_player (id, uuid, kind, account_id, created)
        SELECT id, uuid, 'account', id, date_joined FROM accounts_user""")
    connection = schema_editor.connection
    for statement in connection.ops.sequence_reset_sql(no_style(), [apps.get_model("accounts", "Player")]):
        schema_editor.execute(statement)
    if connection.vendor == "postgresql":
        schema_editor.execute("SET CONSTRAINTS ALL IMMEDIATE")  # Or the tables could not be altered next.


def key() -> models.BigAutoField:  # type: ignore[type-arg]
    return models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")


class Migration(migrations.Migration):
    dependencies = [("accounts", "0004_language"), ("auth", "0012_alter_user_first_name_max_length")]

    operations = [
        migrations.AddField(
            model_name="user",
            name="email_changes",
            field=models.PositiveIntegerField(db_default=0, default=0, editable=False),
        ),
        migrations.RunPython(end_waiting_changes, migrations.RunPython.noop),
        migrations.CreateModel(
            "Player",
            [
                ("id", key()),
                (
                    "uuid",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, help_text="Names them to browsers.", unique=True
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[("guest", "Guest"), ("pupil", "Pupil"), ("account", "Account")], max_length=8
                    ),
                ),
                ("account", models.OneToOneField("accounts.user", models.CASCADE, null=True)),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                ("seen", models.DateField(help_text="The day of a guest's last visit.", null=True)),
                (
                    "expires",
                    models.DateField(help_text="When to ask whether a guest has been away too long.", null=True),
                ),
                (
                    "deleted",
                    models.DateTimeField(help_text="Set while their data is being merged or erased.", null=True),
                ),
                ("merged_into", models.ForeignKey("accounts.player", models.SET_NULL, null=True, related_name="+")),
            ],
            {
                "indexes": [
                    models.Index(condition=models.Q(deleted__isnull=False), fields=["deleted"], name="being_erased"),
                    models.Index(
                        condition=models.Q(expires__isnull=False), fields=["expires"], name="guests_by_expiry"
                    ),
                ]
            },
        ),
        migrations.CreateModel(
            "Device",
            [
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("key", models.CharField(help_text="A hash of its cookie.", max_length=64, unique=True)),
                ("player", models.ForeignKey("accounts.player", models.CASCADE, related_name="devices")),
                ("stamp", models.CharField(blank=True, help_text="The player's, when it was let in.", max_length=64)),
                ("name", models.CharField(blank=True, max_length=40)),
                (
                    "seed",
                    models.UUIDField(
                        help_text="A hash of what the tabs that asked for it share.", null=True, unique=True
                    ),
                ),
                ("created", models.DateTimeField()),
                ("seen", models.DateField()),
                ("has_ended", models.BooleanField(default=False, help_text="It is kept to tell the browser so.")),
            ],
        ),
        migrations.CreateModel(
            "DeviceLink",
            [
                ("id", key()),
                ("key", models.CharField(help_text="A hash of its token.", max_length=64, unique=True)),
                ("player", models.ForeignKey("accounts.player", models.CASCADE, related_name="+")),
                ("stamp", models.CharField(blank=True, max_length=64)),
                ("created", models.DateTimeField(db_index=True)),
            ],
        ),
        migrations.RunPython(give_each_account_a_player, migrations.RunPython.noop),
        migrations.RemoveField("user", "uuid"),
    ]
