"""What each release's folder holds."""

from pathlib import Path

FOLDER = Path(__file__).parent
DATABASE = "letterloft.sqlite3.xz"
BACKUP = "backup"
# When the site is read, and the cookies of those who do not log in again.
VISIT = "visit.json"
# What the release itself showed then.
EXPECTED = "expected.json"

SECRET_KEY = "throw-away-key-for-release-fixtures-never-use-it-on-a-site"
PASSWORD = "throw-away-password"
