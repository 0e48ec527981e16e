from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("play", "0004_recount_boards"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="streakcredit",
            name="one_credit_per_player_and_day",
        ),
        migrations.RemoveConstraint(
            model_name="streakcredit",
            name="one_credit_for_everyone_per_day",
        ),
        migrations.AddField(
            model_name="streakcredit",
            name="game",
            field=models.CharField(
                choices=[("patches", "Patches"), ("shikaku", "Shikaku"), ("both", "Both")],
                db_default="patches",
                default="patches",
                max_length=8,
                verbose_name="daily",
            ),
        ),
        migrations.AddConstraint(
            model_name="streakcredit",
            constraint=models.UniqueConstraint(fields=("user", "date", "game"), name="one_credit_per_player_and_daily"),
        ),
        migrations.AddConstraint(
            model_name="streakcredit",
            constraint=models.UniqueConstraint(
                condition=models.Q(("user", None)),
                fields=("date", "game"),
                name="one_credit_for_everyone_per_daily",
                violation_error_message="That day has been forgiven for everyone already.",
            ),
        ),
        migrations.AddField(
            model_name="clockboard",
            name="title_key",
            field=models.CharField(blank=True, db_default="", default="", max_length=64),
        ),
    ]
