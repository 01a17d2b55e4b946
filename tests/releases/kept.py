"""What each release's folder holds."""

from pathlib import Path

FOLDER = Path(__file__).parent
DATABASE = "letterloft.sqlite3.xz"
BACKUP = "backup"
# When the site is read, and the cookies of those who do not log in again.
VISIT = "visit.json"
# What the release itself showed then.
EXPECTED = "expected.json"
# Where that was wrong, and what is right. A release need not have one.
CORRECTED = "corrected.json"
# What programs could be written against, and some numbered deals.
API = "api.json"
DEALS = "deals.json"
# Its documented names that have since gone. CHANGELOG.md must give the upgrade step for each.
REMOVED = "removed.json"
# Those deals are from these lists. wordlists/README.md has their credits and licences.
LISTS = FOLDER / "lists"

SECRET_KEY = "throw-away-key-for-release-fixtures-never-use-it-on-a-site"
PASSWORD = "throw-away-password"
