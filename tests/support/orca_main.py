"""Runs Orca with its default settings, and prints what it says in place of speaking it.

The `orca` command allows one Orca for each user, and that one may be the developer's own.
"""

import logging

import gi

gi.require_version("Gdk", "3.0")

from orca import orca, speech  # noqa: E402


class PrintSpeech(logging.Handler):
    def emit(self, record):
        # SPEECH OUTPUT: 'Hive panel.' voice=system
        _, _, rest = record.getMessage().partition("'")
        print(" ".join(rest.rpartition("'")[0].split()), flush=True)


logging.getLogger("speech").addHandler(PrintSpeech())
# With no synthesiser, and no echo of each key, which would only pad the transcript.
speech.init = lambda: None
orca.getSettingsManager().activate(None, {"enableKeyEcho": False})
orca.main()
