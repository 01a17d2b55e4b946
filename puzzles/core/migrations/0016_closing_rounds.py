from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("core", "0015_translated_names"),
    ]

    operations = [
        migrations.AddIndex(
            model_name="round",
            index=models.Index(
                condition=models.Q(("closes_at__isnull", False)),
                fields=["puzzle", "started_on", "id"],
                name="closing_rounds",
            ),
        ),
    ]
