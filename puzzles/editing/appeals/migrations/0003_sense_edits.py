import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("appeals", "0002_sensitive_status"),
        ("lexicon", "0003_sense_edits"),
    ]

    operations = [
        migrations.AddField(
            model_name="appeal",
            name="edit",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="lexicon.senseedit",
            ),
        ),
        migrations.AlterField(
            model_name="appeal",
            name="claim",
            field=models.CharField(
                choices=[
                    ("word", "This is a word"),
                    ("obscure", "Too obscure"),
                    ("offensive", "Offensive"),
                    ("definition", "Poor definition"),
                ],
                max_length=10,
            ),
        ),
        migrations.AlterField(
            model_name="denial",
            name="claim",
            field=models.CharField(
                choices=[
                    ("word", "This is a word"),
                    ("obscure", "Too obscure"),
                    ("offensive", "Offensive"),
                    ("definition", "Poor definition"),
                ],
                max_length=10,
            ),
        ),
    ]
