from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("core", "0012_count_help")]

    operations = [
        migrations.RemoveConstraint(model_name="puzzle", name="one_daily_a_day"),
        migrations.AddField(
            model_name="puzzle",
            name="series_name",
            field=models.CharField(blank=True, db_default="", default="", max_length=20),
        ),
        migrations.AddConstraint(
            model_name="puzzle",
            constraint=models.UniqueConstraint(
                fields=("date", "slug", "series_name"), name="one_daily_a_day"
            ),
        ),
    ]
