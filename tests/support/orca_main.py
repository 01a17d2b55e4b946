"""Runs Orca with its default settings, and prints what it says in place of speaking it.

The `orca` command allows one Orca for each user, and that one may be the developer's own.
"""

import logging

import gi

gi.require_version("Gdk", "3.0")

from orca import orca, settings  # noqa: E402


class PrintSpeech(logging.Handler):
    def emit(self, record):
        # SPEECH OUTPUT: 'Hive panel.' voice=system
        _, _, rest = record.getMessage().partition("'")
        print(" ".join(rest.rpartition("'")[0].split()), flush=True)


logging.getLogger("speech").addHandler(PrintSpeech())
settings.speechFactoryModules = []
# An echo of each key is Orca's own doing, and would only pad the transcript.
orca.getSettingsManager().activate(None, {"enableKeyEcho": False, "speechServerFactory": "none"})
orca.main()
