from django.apps.registry import Apps
from django.conf import settings
from django.db import migrations
from django.db.models import F
from django.db.models.functions import Lower


def drop_former_emails(apps: Apps, schema_editor: object) -> None:
    """An address that an admin had replaced still logged in, and could reset the password."""
    apps.get_model(settings.AUTH_USER_MODEL).objects.update(email=Lower("email"))
    addresses = apps.get_model("account", "EmailAddress").objects
    addresses.exclude(email__iexact=F("user__email")).delete()


class Migration(migrations.Migration):
    dependencies = [("accounts", "0001_initial"), ("account", "0001_initial")]

    operations = [migrations.RunPython(drop_former_emails, migrations.RunPython.noop)]
