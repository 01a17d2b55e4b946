from django.apps.registry import Apps
from django.conf import settings
from django.db import migrations, models


def remember_language(apps: Apps, schema_editor: object) -> None:
    # An older database is English, and a site in another language has refused it by now.
    apps.get_model("lexicon", "StoredLanguage").objects.create(code=settings.WORD_LANGUAGE.base)


class Migration(migrations.Migration):
    dependencies = [("lexicon", "0003_sense_edits")]

    operations = [
        migrations.AddField(
            model_name="decision",
            name="spelling",
            field=models.CharField(blank=True, max_length=64, null=True),
        ),
        migrations.CreateModel(
            name="StoredLanguage",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("code", models.CharField(max_length=8)),
            ],
            options={"default_permissions": ()},
        ),
        migrations.RunPython(remember_language, migrations.RunPython.noop),
    ]
