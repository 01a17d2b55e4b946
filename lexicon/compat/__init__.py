"""Makes the old names in `table.py` lead to the same objects as the new ones.

It serves `puzzles` too, and lies here because either package may be the first to be imported.
"""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import find_spec
from operator import attrgetter
from pkgutil import resolve_name
from types import ModuleType
from typing import Any

from lexicon.compat.table import MODULES, NAMES, PREFIXES

PACKAGES = ("lexicon.", "puzzles.")
_UNPATCHED: dict[tuple[ModuleType, str], object] = {}


def present_path(module: str) -> str:
    """Where a module is now. The longest entry that fits decides."""
    parent, _, child = module.rpartition(".")
    return MODULES.get(module) or (f"{present_path(parent)}.{child}" if parent else module)


class _Module(ModuleType):
    """Forwards old names. Setting one sets the new one, so that a patch still takes effect."""

    def _home_of(self, name: str) -> tuple[ModuleType, str] | None:
        if target := NAMES.get(self.__name__, {}).get(name):
            module, _, attribute = target.rpartition(":")
            return import_module(module or self.__name__), attribute
        for old, new in PREFIXES.items():
            if name.startswith(old) and name not in vars(self):
                return self, new + name.removeprefix(old)
        return None

    def __getattr__(self, name: str) -> Any:
        if home := self._home_of(name):
            return getattr(*home)
        raise AttributeError(f"module {self.__name__!r} has no attribute {name!r}")

    def __setattr__(self, name: str, value: object) -> None:
        if home := self._home_of(name):
            _UNPATCHED.setdefault(home, getattr(*home, None))
        ModuleType.__setattr__(*(home or (self, name)), value)

    def __delattr__(self, name: str) -> None:
        """A patch of a name that the module does not hold itself is undone by deleting it."""
        if (home := self._home_of(name)) and home in _UNPATCHED:
            setattr(*home, _UNPATCHED.pop(home))
        else:
            super().__delattr__(name)


class _ClassAttribute:
    """Looked up only when asked for, as its module may import the class that holds it."""

    def __init__(self, target: str) -> None:
        self.target = target

    def __get__(self, instance: object, owner: type) -> Any:
        return resolve_name(self.target)


def _forwarder(target: str) -> object:
    return _ClassAttribute(target) if ":" in target else property(attrgetter(target))


class _Forwarding(Loader):
    """Loads a module that has nothing left but old names."""

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return _Module(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        pass


class _Source(_Forwarding, SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        SourceFileLoader.exec_module(self, module)
        for holder, names in NAMES.items():
            path, _, class_name = holder.partition(":")
            if class_name and path == module.__name__:
                for name, target in names.items():
                    setattr(getattr(module, class_name), name, _forwarder(target))


class _Moved(Loader):
    def exec_module(self, module: ModuleType) -> None:
        # Python hands the importer whatever it then finds under the module's name.
        sys.modules[module.__name__] = import_module(present_path(module.__name__))


class _Finder(MetaPathFinder):
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if not name.startswith(PACKAGES):
            return None
        if (present := present_path(name)) != name:
            return ModuleSpec(name, _Moved()) if find_spec(present) else None
        spec = PathFinder.find_spec(name, path)
        if spec is None:
            return ModuleSpec(name, _Forwarding()) if name in NAMES else None
        if isinstance(spec.loader, SourceFileLoader):
            spec.loader = _Source(name, spec.loader.path)
        return spec


sys.meta_path.insert(0, _Finder())
