"""Templates go one way, as import-linter holds that imports do."""

import re
import tomllib
from graphlib import TopologicalSorter

import grimp
import pytest
from django.apps import apps
from django.template.backends.django import get_installed_libraries
from django.urls import URLResolver, get_resolver

from tests.support.harness import ROOT

CONTRACTS = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["importlinter"]
LAYERS = [layer.split(" | ") for layer in CONTRACTS["contracts"][0]["layers"]]
APPS = {
    app.name.rpartition(".")[2]: app.name
    for app in apps.get_app_configs()
    if app.name.startswith(("lexicon", "puzzles"))
}
# The frame of every page is core's, and any app may stand in it and link home.
FRAME = {"base.html", "home"}


def height(module):
    """Higher apps have greater numbers, and other people's code has the least."""
    fits = (-n for n, layer in enumerate(LAYERS) for name in layer if module.startswith(name))
    return next(fits, -len(LAYERS))


def view_modules(resolver):
    for each in resolver.url_patterns:
        if not isinstance(each, URLResolver):
            yield each.name, each.callback.__module__
        elif not each.namespace:
            yield from view_modules(each)


def modules_named_in(source):
    views, libraries = dict(view_modules(get_resolver())), get_installed_libraries()
    for tag, name in re.findall(r"""{% (extends|include|static|url) ["']([^"']+)""", source):
        if name not in FRAME:
            yield views.get(name, "") if tag == "url" else APPS.get(name.partition("/")[0], "")
    for names in re.findall(r"{% load (.+?) %}", source):
        yield from (libraries[name] for name in names.split())


TEMPLATES = [
    (APPS.get(path.parent.name, "puzzles.core"), path)
    for path in sorted((ROOT / "templates").rglob("*.html"))
    if path.parent.name in {*APPS, "templates"}
]


def test_no_template_names_a_higher_app():
    upward = [
        f"{path.relative_to(ROOT)} names {module}"
        for app, path in TEMPLATES
        for module in modules_named_in(path.read_text())
        if height(module) > height(app)
    ]
    assert upward == []


@pytest.mark.parametrize(
    "source", ["{% url 'stats' %}", "{% load duels %}", '{% include "recap/recap.html" %}']
)
def test_a_reach_upward_would_be_seen(source):
    [module] = modules_named_in(source)
    assert height(module) > height("puzzles.core")


def test_signals_are_connected_only_in_receivers():
    sources = (path for name in ("lexicon", "puzzles") for path in (ROOT / name).rglob("*.py"))
    wiring = re.compile(r"^@receiver|^ *\w+_\w+\.connect\(", re.MULTILINE)
    assert {path.name for path in sources if wiring.search(path.read_text())} == {"receivers.py"}


def test_no_imports_go_in_a_circle_even_for_annotations():
    graph = grimp.build_graph("lexicon", "puzzles", cache_dir=None)
    imports = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
    assert set(TopologicalSorter(imports).static_order()) == graph.modules
