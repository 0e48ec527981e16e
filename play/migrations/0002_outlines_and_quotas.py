from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("play", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="changecounter",
            name="bytes",
            field=models.BigIntegerField(
                help_text="Of all their saves. Null until the next sync counts them.", null=True
            ),
        ),
        migrations.AddField(
            model_name="changecounter",
            name="rounds",
            field=models.PositiveIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="save",
            name="first_move_at",
            field=models.BigIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="save",
            name="opened",
            field=models.BigIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="save",
            name="outlined",
            field=models.BigIntegerField(help_text="The change for which the three times below are known.", null=True),
        ),
        migrations.AddField(
            model_name="save",
            name="revealed_at",
            field=models.BigIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="solve",
            name="counts_from",
            field=models.DateTimeField(help_text="The release that it waits for, if it came too early.", null=True),
        ),
        migrations.AddField(
            model_name="solve",
            name="round",
            field=models.PositiveIntegerField(help_text="Null in a solve that the first release stored.", null=True),
        ),
        migrations.AddIndex(
            model_name="clockrun",
            index=models.Index(condition=models.Q(("user", None)), fields=["deadline"], name="guest_runs_by_age"),
        ),
        migrations.AddIndex(
            model_name="solve",
            index=models.Index(
                condition=models.Q(("counts_from__isnull", False)), fields=["user", "counts_from"], name="early_solves"
            ),
        ),
    ]
