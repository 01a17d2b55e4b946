"""Describes all that a program can be written against: names, commands, settings and routes."""

import argparse
import ast
import inspect
import re
from importlib import import_module
from pathlib import Path

from django.conf import settings
from django.core.management import get_commands, load_command_class
from django.urls import URLResolver, get_resolver

import lexicon
import puzzles

ROOT = Path(puzzles.__file__).parent.parent
PACKAGES = (lexicon.__name__, puzzles.__name__)
# To import this one is to start the site.
NOT_IMPORTED = {"puzzles.wsgi"}


def describe():
    return {
        "names": public_names(),
        "commands": commands(),
        "settings": sorted(name for name in vars(puzzles.settings) if name.isupper()),
        "environment": environment_variables(),
        "routes": routes(),
    }


def public_names():
    """For each module, what it defines: `{"Dice": "*seed", "Dice.below": "self, limit"}`."""
    modules = {}
    for path in sorted(path for name in PACKAGES for path in (ROOT / name).rglob("*.py")):
        name = ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
        if "migrations" not in path.parts and name not in {*NOT_IMPORTED, "puzzles.settings"}:
            defined = _defined(ast.parse(path.read_text()).body)
            modules[name] = {each: parameters(look_up(name, each)) for each in defined}
    return modules


def _defined(statements):
    for statement in statements:
        if isinstance(statement, ast.FunctionDef | ast.ClassDef):
            names = [statement.name]
        elif isinstance(statement, ast.Assign | ast.AnnAssign):
            targets = getattr(statement, "targets", None) or [statement.target]
            names = [n.id for each in targets for n in ast.walk(each) if isinstance(n, ast.Name)]
        else:
            continue
        # Django takes a model's Meta apart, and a bare annotation defines nothing.
        if getattr(statement, "value", True) is None or names == ["Meta"]:
            continue
        for name in (name for name in names if not name.startswith("_")):
            yield name
            if isinstance(statement, ast.ClassDef):
                yield from (f"{name}.{member}" for member in _defined(statement.body))


def look_up(module, dotted_name):
    found = import_module(module)
    for name in dotted_name.split("."):
        # A dataclass keeps a field with a default factory off the class, and a form its fields.
        fields = getattr(found, "__dataclass_fields__", {}) | getattr(found, "base_fields", {})
        found = fields[name] if name in fields else getattr(found, name)
    return found


def parameters(thing):
    """Such as `word, *, limit=`, or None for anything but one of our functions or classes."""
    ours = str(getattr(thing, "__module__", "")).startswith(PACKAGES)
    if not (ours and (inspect.isroutine(thing) or inspect.isclass(thing))):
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
    source = Path(puzzles.settings.__file__).read_text()
    return sorted(set(re.findall(r'\w\(\s*"([A-Z]+_[A-Z_]+)"', source)))


def routes():
    """Each address pattern, followed by its name."""
    return sorted(_read_routes(get_resolver(settings.ROOT_URLCONF), "", ""))


def _read_routes(resolver, prefix, namespace):
    for each in resolver.url_patterns:
        route = f"{prefix}{each.pattern}"
        if isinstance(each, URLResolver):
            inner = f"{each.namespace}:" if each.namespace else ""
            yield from _read_routes(each, route, namespace + inner)
        else:
            name = f" {namespace}{each.name}" if each.name else ""
            yield from (f"/{one}{name}" for one in _alternatives(route))


def _alternatives(route):
    """A pattern that lists its choices counts once for each, so that it may gain more."""
    if choices := re.search(r"(?<=>)\w+(\|\w+)+(?=\))", route):
        return [route.replace(choices[0], choice) for choice in choices[0].split("|")]
    return [route]
