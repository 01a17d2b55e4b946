"""What the docs let a program be written against: names, commands, settings and addresses."""

import argparse
import inspect
import re
from pkgutil import resolve_name

from django.conf import settings
from django.core.management import get_commands, load_command_class
from django.urls import URLResolver, get_resolver

from puzzles import kit
from tests.support.harness import ROOT

PACKAGES = ("lexicon", "puzzles")


def describe():
    return {
        "names": documented_names(),
        "commands": commands(),
        "environment": environment_variables(),
        "addresses": addresses(),
    }


def documented_names():
    """Each name in docs/api.md, and the members of its classes that the docs show."""
    api, guide = ((ROOT / "docs" / page).read_text() for page in ("api.md", "adding-a-game.md"))
    shown = set(re.findall(r"(?:`|def |    )(\w+)", api + guide))
    names = re.findall(r"^\| `((?:lexicon|puzzles)\.[\w.]+)`", api, re.MULTILINE)
    names += [f"puzzles.kit.{name}" for name in kit.__all__]
    classes = [name for name in names if is_ours(resolve_name(name), inspect.isclass)]
    names += [f"{name}.{each}" for name in classes for each in shown & {*vars(resolve_name(name))}]
    return {name: parameters(resolve_name(name)) for name in sorted(names) if "._" not in name}


def is_ours(thing, is_of_the_sort):
    return is_of_the_sort(thing) and str(getattr(thing, "__module__", "")).startswith(PACKAGES)


def parameters(thing):
    """Such as `word, *, limit=`, or None for anything but one of our functions or classes."""
    if not (is_ours(thing, inspect.isroutine) or is_ours(thing, inspect.isclass)):
        return None
    try:
        signature = inspect.signature(thing)
    except ValueError:
        return None
    bare = [
        each.replace(annotation=each.empty, default=each.empty if each.default is each.empty else 0)
        for each in signature.parameters.values()
    ]
    return str(inspect.Signature(bare))[1:-1].replace("=0", "=")


def commands():
    """The arguments of each command and sub-command. A required one ends in `!`."""
    found = {}
    for name, app in sorted(get_commands().items()):
        if app.startswith(PACKAGES):
            _read_parser(name, load_command_class(app, name).create_parser("", name), found)
    return found


def _read_parser(name, parser, found):
    found[name] = []
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for word, subparser in action.choices.items():
                _read_parser(f"{name} {word}", subparser, found)
            continue
        flags = action.option_strings or [action.dest]
        found[name] += [flag + "!" * action.required for flag in flags]
        found[name] += [f"{flags[0]}={choice}" for choice in action.choices or ()]


def environment_variables():
    source = (ROOT / "puzzles" / "settings.py").read_text()
    return sorted(set(re.findall(r'\w\(\s*"([A-Z]+_[A-Z_]+)"', source)))


def addresses():
    return sorted(set(_read_routes(get_resolver(settings.ROOT_URLCONF), "")))


def _read_routes(resolver, prefix):
    for each in resolver.url_patterns:
        route = f"{prefix}{each.pattern}"
        if isinstance(each, URLResolver):
            yield from _read_routes(each, route)
        else:
            yield from (f"/{one}" for one in _alternatives(route))


def _alternatives(route):
    """A pattern that lists its choices counts once for each, so that it may gain more."""
    if choices := re.search(r"(?<=>)\w+(\|\w+)+(?=\))", route):
        return [route.replace(choices[0], choice) for choice in choices[0].split("|")]
    return [route]
