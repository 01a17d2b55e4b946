"""Settings. docs/settings.md lists the environment variables that change them."""

from datetime import date
from pathlib import Path
from urllib.parse import urlsplit

import django_stubs_ext
from csp.constants import NONE, SELF
from django.http.request import split_domain_port
from platformdirs import user_data_path

from lexicon.languages import ENGLISH
from puzzles import env as cast
from puzzles import services
from puzzles.env import env, make_data_folder, stored_secret

# Lets generic classes such as ModelAdmin[Round] be subscripted at run time.
django_stubs_ext.monkeypatch()

PACKAGE_DIR = Path(__file__).resolve().parent
# A wheel carries the checkout's top-level data folders inside the package.
ASSETS_DIR = PACKAGE_DIR / "bundled" if (PACKAGE_DIR / "bundled").is_dir() else PACKAGE_DIR.parent
DATA_DIR = env("LETTERLOFT_DATA_DIR", cast.path, user_data_path("letterloft"))
make_data_folder(DATA_DIR)

# Letterloft

WORD_LANGUAGE = env("LETTERLOFT_LANGUAGE", cast.language, ENGLISH)
WORDLISTS_DIR = env(
    "LETTERLOFT_WORDLISTS", cast.path, ASSETS_DIR / "wordlists" / WORD_LANGUAGE.folder
)
WORDLISTS_CACHE_DIR = DATA_DIR / "cache"
FAMILY = env("LETTERLOFT_FAMILY", cast.switch, False)
GUEST_PLAY = env("LETTERLOFT_GUEST_PLAY", cast.switch, True)
SIGNUP_OPEN: bool = env("LETTERLOFT_SIGNUP_OPEN", cast.switch, True)
FIRST_DATE: date | None = env("LETTERLOFT_FIRST_DATE", cast.calendar_date, None)

# Empty for all of them.
GAMES = env("LETTERLOFT_GAMES", cast.names, ())
SITE_NAME: str = env.str("LETTERLOFT_SITE_NAME", "Letterloft")
LOGO = env("LETTERLOFT_LOGO", cast.picture, None)
FOOTER_URL = env.str("LETTERLOFT_FOOTER_URL", "")
FOOTER_TEXT = env.str("LETTERLOFT_FOOTER_TEXT", "")
EMBED_ORIGINS: tuple[str, ...] = env("LETTERLOFT_EMBED_ORIGINS", cast.origins, ())

# Address and security

DEBUG = env("LETTERLOFT_DEBUG", cast.switch, False)
SECRET_KEY_FILE = DATA_DIR / "secret-key"
SECRET_KEY = env.str("LETTERLOFT_SECRET_KEY", "") or stored_secret(SECRET_KEY_FILE)

# The scheme and host alone, since `reverse` and `static` put the path in front of what they return.
_address: tuple[str, str] = env("LETTERLOFT_URL", cast.public_address, ("", ""))
PUBLIC_URL, PUBLIC_PATH = _address
FORCE_SCRIPT_NAME = PUBLIC_PATH or None
_host = split_domain_port(urlsplit(PUBLIC_URL).netloc)[0] or "localhost"
# With no public address, a phone on the same network may reach this machine by any name.
ALLOWED_HOSTS = [_host, "localhost", "127.0.0.1", "[::1]"] if PUBLIC_URL else ["*"]
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
CSRF_FAILURE_VIEW = "puzzles.core.views.errors.csrf_failure"

HSTS = env.str("LETTERLOFT_HSTS", "host").lower()
if PUBLIC_URL.startswith("https:"):
    # A proxy in front speaks TLS, and says so in this header.
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_SSL_HOST = PUBLIC_URL.removeprefix("https://")
    SECURE_HSTS_SECONDS = {"off": 0, "preload": 365}.get(HSTS, 180) * 24 * 60 * 60
    SECURE_HSTS_INCLUDE_SUBDOMAINS = HSTS in {"subdomains", "preload"}
    SECURE_HSTS_PRELOAD = HSTS == "preload"
    # These ask for more HSTS, which binds other sites on the domain and is the owner's to choose.
    SILENCED_SYSTEM_CHECKS = ["security.W004", "security.W005", "security.W021"]

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}

# Limits. Those on play are in puzzles/web/rates.py.

LIMIT_FACTOR = env("LETTERLOFT_LIMIT_FACTOR", cast.whole_number, 1)
_loopback = ("127.0.0.1/32", "::1/128") if PUBLIC_URL else ()
TRUSTED_PROXIES = env("LETTERLOFT_TRUSTED_PROXIES", cast.networks, _loopback)
LARGEST_REQUEST = 256 * 1024
# Room for a 20 MB word list, and for one a little larger to be told so by the form.
LARGEST_ADMIN_REQUEST = 25 * 1024 * 1024
# A classroom shares one address. Guessing is held back by the limit on each account, the "key".
ACCOUNT_RATE_LIMITS = {
    "signup": f"{400 * LIMIT_FACTOR}/h/ip",
    "login": f"{600 * LIMIT_FACTOR}/5m/ip",
    "login_failed": f"{300 * LIMIT_FACTOR}/5m/ip",
    "wrong_password": "5/5m/key",
    "reset_password": f"{100 * LIMIT_FACTOR}/10m/ip,5/m/key",
    "reset_password_from_key": f"{200 * LIMIT_FACTOR}/10m/ip",
}

# Apps

# Games are listed, and slots in pages are filled, in this order.
INSTALLED_APPS = [
    # First, because every `{% static %}` searches this list for it.
    "puzzles.operations.apps.LeanStaticFilesConfig",
    "puzzles.games.hunt",
    "puzzles.games.wheel",
    "puzzles.games.hive",
    "puzzles.games.chute",
    "puzzles.games.scramble",
    "puzzles.together.sharing",
    "puzzles.together.rooms",
    "puzzles.together.duels",
    "puzzles.together.leaderboards",
    "puzzles.progress.recap",
    "puzzles.progress.history",
    "puzzles.progress.collection",
    "puzzles.progress.solver",
    "puzzles.editing.authoring",
    "puzzles.editing.printing",
    "puzzles.editing.appeals",
    "puzzles.editing.upcoming",
    "puzzles.editing.embedding",
    "puzzles.editing.readership",
    "puzzles.editing.desk",
    "puzzles.teaching.classes",
    "puzzles.teaching.class_rooms",
    "puzzles.teaching.assignments",
    "puzzles.teaching.spelling",
    "puzzles.teaching.reports",
    "puzzles.operations",
    "puzzles.core",
    "puzzles.accounts",
    "lexicon",
    "allauth",
    "allauth.account",
    # With or without single sign-on, so that every site and backup has the same tables.
    "allauth.socialaccount",
    "csp",
    "django_htmx",
    "template_partials",
    "puzzles.editing.desk.apps.ReviewAdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
]

MIDDLEWARE = [
    "puzzles.operations.health.health_check",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "csp.middleware.CSPMiddleware",
    "puzzles.editing.embedding.middleware.ReaderMiddleware",
    "puzzles.web.i18n.interface_language",
    "puzzles.operations.middleware.RefusalMiddleware",
    "puzzles.accounts.repeats.ignore_repeated_forms",
    "puzzles.accounts.middleware.VisitorMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "puzzles.teaching.classes.middleware.PupilMiddleware",
]

ROOT_URLCONF = "puzzles.urls"
WSGI_APPLICATION = "puzzles.wsgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS_DIR / "templates"],
        "OPTIONS": {
            "builtins": [
                "django.templatetags.i18n",
                "template_partials.templatetags.partials",
                "puzzles.web.branding",
                "puzzles.web.slots",
                "lexicon.templatetags.spelling",
                "puzzles.web.formats",
                "puzzles.core.templatetags.play",
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "puzzles.core.context_processors.site",
            ],
        },
    }
]

# Storage

DATABASES = {"default": services.database("DATABASE_URL", DATA_DIR / "letterloft.sqlite3")}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

HOUSEKEEPING = env("LETTERLOFT_HOUSEKEEPING", cast.switch, True)
BACKUP_DIR = env("LETTERLOFT_BACKUP_DIR", cast.path, DATA_DIR / "backups")

# allauth counts failed logins here, so every process must see the same cache.
CACHES = services.caches("REDIS_URL")
# Each process's own. A room's players all ask for the same things at the same moment.
for _alias in ("room_status", "template_fragments"):
    CACHES[_alias] = {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "LOCATION": _alias,
    }

STATIC_URL = f"{PUBLIC_PATH}/static/"
# Not "static", which a folder that is used for other things too may well have.
STATIC_ROOT = DATA_DIR / "collected-static"
STATICFILES_DIRS = [ASSETS_DIR / "static"]
# Only our own pages load these files.
WHITENOISE_ALLOW_ALL_ORIGINS = False
STORAGES = {"staticfiles": {"BACKEND": "puzzles.operations.static_files.ModuleAwareStorage"}}

# Accounts

# The first makes new hashes. Any other is replaced when its password is next entered.
PASSWORD_HASHERS = [
    "puzzles.accounts.backends.Argon2Hasher",
    "django.contrib.auth.hashers.PBKDF2PasswordHasher",
    "django.contrib.auth.hashers.PBKDF2SHA1PasswordHasher",
    "django.contrib.auth.hashers.BCryptSHA256PasswordHasher",
    "django.contrib.auth.hashers.ScryptPasswordHasher",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
    {
        "NAME": "django.contrib.auth.password_validation.UserAttributeSimilarityValidator",
        "OPTIONS": {"user_attributes": ["username", "email"], "max_similarity": 0.8},
    },
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = ACCOUNT_LOGOUT_REDIRECT_URL = "home"
PUPIL_HOME_URL = "pupil-home"
ROOM_MEMBERSHIP = "puzzles.teaching.class_rooms.membership.ClassMembership"
GUEST_COOKIE_NAME = "guest"
PUPIL_COOKIE_NAME = "pupil"
# Counted from a player's last visit, since the session is renewed each day that they come.
SESSION_COOKIE_AGE = 365 * 24 * 60 * 60

ACCOUNT_ADAPTER = "puzzles.accounts.adapters.AccountAdapter"
ACCOUNT_SIGNUP_FIELDS = ["username*", "email", "password1*", "password2*"]
ACCOUNT_LOGIN_METHODS = {"username", "email"}
ACCOUNT_EMAIL_VERIFICATION = "none"
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
ACCOUNT_EMAIL_SUBJECT_PREFIX = f"[{SITE_NAME}] "
ACCOUNT_FORMS = {"reset_password": "puzzles.accounts.resets.ResetPasswordForm"}

vars().update(services.email("EMAIL_URL"))
DEFAULT_FROM_EMAIL = env.str("LETTERLOFT_EMAIL_FROM", f"letterloft@{_host}")

AUTHENTICATION_BACKENDS = ["puzzles.accounts.backends.PlayerBackend"]

# Single sign-on

OIDC_ONLY = env("LETTERLOFT_OIDC_ONLY", cast.switch, False)
OIDC = services.oidc_provider(required=OIDC_ONLY)
if OIDC:
    INSTALLED_APPS.append("allauth.socialaccount.providers.openid_connect")
    SOCIALACCOUNT_PROVIDERS = {"openid_connect": {"APPS": [OIDC]}}
SOCIALACCOUNT_ADAPTER = "puzzles.accounts.sso.adapter.SignOnAdapter"
# A newcomer is asked for a username, and whether they have an account already.
SOCIALACCOUNT_AUTO_SIGNUP = False

# Language and time

LANGUAGE_CODE = WORD_LANGUAGE.code.lower()
LOCALE_PATHS = [PACKAGE_DIR / "locale"]
LANGUAGE_COOKIE_NAME = "language"
LANGUAGE_COOKIE_AGE = SESSION_COOKIE_AGE
LANGUAGE_COOKIE_SAMESITE = "Lax"
TIME_ZONE = env("LETTERLOFT_TIME_ZONE", cast.time_zone, "UTC")

# Logs go to standard error, for a terminal or a service manager to keep.

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "line": {
            "class": "puzzles.operations.logs.TokenHidingFormatter",
            "format": "%(asctime)s %(levelname)s [%(process)d] %(message)s",
            "datefmt": "%Y-%m-%d %H:%M:%S",
        }
    },
    "filters": {"outages": {"()": "puzzles.operations.logs.OutageFilter"}},
    "handlers": {
        "console": {"class": "logging.StreamHandler", "formatter": "line", "filters": ["outages"]}
    },
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        # Not every 404.
        "django.request": {"level": "ERROR"},
        # Scanners try every name, and each try would log a traceback.
        "django.security.DisallowedHost": {"level": "CRITICAL"},
        "granian.access": {"level": "INFO"},
        "puzzles": {"level": "INFO"},
    },
}
