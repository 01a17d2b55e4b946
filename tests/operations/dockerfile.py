"""Follows the Dockerfile without an engine, in a scratch folder.

It leaves out what needs a system of its own: apt, the user and the volume.
"""

import json
import re
import shutil
import subprocess
import sys

from tests.support.harness import ROOT

PREFIX = "/opt/letterloft"


def instructions(keyword):
    text = (ROOT / "Dockerfile").read_text().replace("\\\n", "")
    return re.findall(f"^{keyword} (.*)", text, re.MULTILINE)


def copy_context(folder):
    """What .dockerignore lets in."""
    folder.mkdir()
    for name in re.findall("^!(.*)", (ROOT / ".dockerignore").read_text(), re.MULTILINE):
        if (ROOT / name).is_dir():
            bytecode = shutil.ignore_patterns("__pycache__")
            shutil.copytree(ROOT / name, folder / name, ignore=bytecode)
        else:
            shutil.copy(ROOT / name, folder / name)
    return folder


def install(context, prefix):
    [step] = [step for step in instructions("RUN") if "pip install" in step]
    script = step.replace(PREFIX, str(prefix)).replace("python3", sys.executable)
    subprocess.run(["sh", "-c", script], cwd=context, check=True, timeout=1200)


def serve_arguments():
    """Those after `letterloft serve`."""
    [command] = map(json.loads, instructions("CMD"))
    assert command[:2] == ["letterloft", "serve"]
    return command[2:]


def is_healthy(port):
    [check], [exposed] = instructions("HEALTHCHECK"), instructions("EXPOSE")
    _, *arguments = json.loads(check.partition("CMD")[2].replace(exposed, str(port)))
    done = subprocess.run([sys.executable, *arguments], capture_output=True, timeout=60)
    return done.returncode == 0
