from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [
        ("puzzles", "0004_credit_setters"),
    ]

    operations = [
        migrations.AlterModelManagers(
            name="daily",
            managers=[],
        ),
    ]
