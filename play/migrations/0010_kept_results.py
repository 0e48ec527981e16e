import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("play", "0009_own_boards"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AlterField(
            model_name="member",
            name="user",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.SET_NULL, to=settings.AUTH_USER_MODEL
            ),
        ),
        migrations.CreateModel(
            name="KeptResult",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("game", models.CharField(choices=[("patches", "Patches"), ("shikaku", "Shikaku")], max_length=8)),
                ("date", models.DateField()),
                ("status", models.CharField(max_length=12)),
                ("elapsed_ms", models.BigIntegerField()),
                ("hints", models.PositiveIntegerField()),
                ("checks", models.PositiveIntegerField()),
                (
                    "member",
                    models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, to="play.member"),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("member", "game", "date"), name="kept_result_once_per_daily")
                ],
            },
        ),
    ]
