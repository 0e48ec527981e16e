"""Masters is a collection."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("puzzles", "0004_credit_setters")]

    operations = [
        migrations.AlterModelManagers(
            name="daily",
            managers=[],
        ),
        migrations.AlterField(
            model_name="catalogentry",
            name="collection",
            field=models.CharField(
                choices=[("catalog", "Catalog"), ("library", "Library"), ("masters", "Masters")], max_length=8
            ),
        ),
    ]
