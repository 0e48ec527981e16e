"""Apart from the one before, since PostgreSQL cannot alter a table in the transaction that changed its rows."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("accounts", "0002_fill_blank_emails")]
    operations = [
        migrations.AddConstraint(
            model_name="user",
            constraint=models.CheckConstraint(condition=~models.Q(email=""), name="email_not_blank"),
        )
    ]
