from django.db import models


class KeyMark(models.Model):
    """The one row that says which secret key this site's servers use, without giving it away."""

    fingerprint = models.CharField(max_length=64)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.fingerprint
