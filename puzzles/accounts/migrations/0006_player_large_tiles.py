from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0005_player_language"),
    ]

    operations = [
        migrations.AddField(
            model_name="player",
            name="large_tiles",
            field=models.BooleanField(db_default=False, default=False),
        ),
    ]
