"""Changing an unconfirmed email used to leave the account with none. Give it the one that its player asked for."""

from typing import Any

from django.db import migrations


def fill_blank_emails(apps: Any, schema_editor: Any) -> None:
    users, addresses = apps.get_model("accounts", "User").objects, apps.get_model("account", "EmailAddress").objects
    for user in users.filter(email=""):
        wanted = addresses.filter(user=user).order_by("-verified", "-pk").values_list("email", flat=True)
        free = (email for email in wanted if not users.filter(email__iexact=email).exists())
        user.email = next(free, f"player-{user.uuid.hex[:8]}@unknown.invalid")
        user.save(update_fields=["email"])
        addresses.filter(user=user).update(primary=False)
        addresses.update_or_create(user=user, email=user.email, defaults={"primary": True})


class Migration(migrations.Migration):
    dependencies = [("accounts", "0001_initial"), ("account", "0009_emailaddress_unique_primary_email")]
    operations = [migrations.RunPython(fill_blank_emails, migrations.RunPython.noop)]
