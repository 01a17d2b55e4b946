"""Python imports this in each process that a test starts: tests/conftest.py puts it on the path.

They are hundreds, and short-lived. Each would spend a quarter of its time collecting garbage.
"""

import atexit
import gc

gc.set_threshold(100_000)
# Spares the last collection, which walks all that Django has loaded.
atexit.register(gc.freeze)
