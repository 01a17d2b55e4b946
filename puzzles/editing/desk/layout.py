"""Lays the admin's entries out by the job that they serve, instead of by app."""

from typing import Any

from django.utils.text import slugify
from django.utils.translation import gettext, gettext_lazy, gettext_noop

AppListItem = dict[str, Any]

# Each job's entries in order: a model, or an app for all of its models that are not named.
JOBS = {
    gettext_noop("Review words"): [
        "appeals.appeal",
        "appeals.refusedword",
        "lexicon.word",
        "lexicon",
        "appeals",
    ],
    gettext_noop("Prepare puzzles"): [
        "previews",
        "authoring",
        "readership.daytotal",
        "readership",
    ],
    gettext_noop("Look after players"): ["auth.user", "leaderboards", "rooms", "core"],
    gettext_noop("Control access"): ["auth", "account", "socialaccount"],
}
# Django's own "Groups" could be taken for the players'.
NAMES = {"auth.group": gettext_lazy("Permission groups")}
_PLACES = {label: (job, n) for job, labels in JOBS.items() for n, label in enumerate(labels)}


def group_by_task(apps: list[AppListItem]) -> list[AppListItem]:
    """Regroups Django's app list. An entry with no job stays under its app, after the jobs."""
    jobs: dict[str, list[tuple[int, AppListItem]]] = {job: [] for job in JOBS}
    others = []
    for app in apps:
        unplaced = []
        for entry in app["models"]:
            if place := _PLACES.get(_label(entry)) or _PLACES.get(app["app_label"]):
                jobs[place[0]].append((place[1], entry))
            else:
                unplaced.append(entry)
        if unplaced:
            others.append(app | {"models": unplaced})
    return [_section(job, placed) for job, placed in jobs.items() if placed] + others


def rename_models(apps: list[AppListItem]) -> list[AppListItem]:
    for app in apps:
        for entry in app["models"]:
            entry["name"] = NAMES.get(_label(entry), entry["name"])
    return apps


def _label(entry: AppListItem) -> str:
    return str(entry["model"]._meta.label_lower)


def _section(job: str, placed: list[tuple[int, AppListItem]]) -> AppListItem:
    entries = [entry for _, entry in sorted(placed, key=lambda each: each[0])]
    first = entries[0]["admin_url"] or entries[0]["add_url"]
    return {"name": gettext(job), "app_label": slugify(job), "app_url": first, "models": entries}
