from typing import Any

from django.db import migrations, models
from django.db.models.functions import Lower


def end_waiting_changes(apps: Any, schema_editor: Any) -> None:
    """An account has one address. Any other row was a change that waited for its link."""
    addresses = apps.get_model("account", "EmailAddress").objects
    addresses.alias(lower=Lower("email")).exclude(lower=Lower("user__email")).delete()


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0004_language"),
        ("auth", "0012_alter_user_first_name_max_length"),
    ]

    operations = [
        migrations.AddField(
            model_name="user",
            name="email_changes",
            field=models.PositiveIntegerField(db_default=0, default=0, editable=False),
        ),
        migrations.RunPython(end_waiting_changes, migrations.RunPython.noop),
    ]
