from allauth.account.auth_backends import AuthenticationBackend
from django.contrib.auth.models import User


class PlayerBackend(AuthenticationBackend):  # type: ignore[misc]
    def get_user(self, user_id: int) -> User | None:
        """Fetch the player along with the user, which saves each move a query."""
        try:
            user = User.objects.select_related("player").get(pk=user_id)
        except User.DoesNotExist:
            return None
        return user if self.user_can_authenticate(user) else None
