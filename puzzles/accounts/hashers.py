from django.contrib.auth.hashers import Argon2PasswordHasher


class Argon2Hasher(Argon2PasswordHasher):
    """Argon2id at OWASP's settings. Django's own take 100 MiB and eight threads for each hash."""

    memory_cost = 19 * 1024
    time_cost = 2
    parallelism = 1
