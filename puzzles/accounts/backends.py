"""How a login is checked, and a password is hashed."""

from allauth.account.auth_backends import AuthenticationBackend
from django.contrib.auth.hashers import Argon2PasswordHasher
from django.contrib.auth.models import User
from django.http import HttpRequest

from puzzles.accounts.usernames import users_meant_by


class PlayerBackend(AuthenticationBackend):  # type: ignore[misc]
    """Each stored session names this class by its dotted path."""

    def _authenticate(self, request: HttpRequest | None, **credentials: str) -> User | None:
        users = users_meant_by(credentials.get("username") or credentials.get("email", ""))
        password = credentials["password"]
        return next((user for user in users if self._check_password(user, password)), None)

    def get_user(self, user_id: int) -> User | None:
        """Fetch the player along with the user, which saves each move a query."""
        try:
            user = User.objects.select_related("player").get(pk=user_id)
        except User.DoesNotExist:
            return None
        return user if self.user_can_authenticate(user) else None


class Argon2Hasher(Argon2PasswordHasher):
    """Argon2id at OWASP's settings. Django's own take 100 MiB and eight threads for each hash."""

    memory_cost = 19 * 1024
    time_cost = 2
    parallelism = 1
