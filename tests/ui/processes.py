"""Waiting for things, and ending the processes that the tests start."""

import subprocess
import time

# Generous, for loaded machines: only a failing test waits this long.
TIMEOUT = 15


def wait_for(condition, what=None, timeout=TIMEOUT):
    """Polls `condition` until it returns something true, and returns that."""
    start = time.monotonic()
    while not (result := condition()):
        waited = time.monotonic() - start
        if waited > timeout:
            raise TimeoutError(f"Waited {timeout} s for {what or condition}")
        # A long wait polls less often, and leaves the processor to what it waits for.
        time.sleep(min(0.02 + waited / 10, 0.1))
    return result


def stop(process):
    process.terminate()
    try:
        process.wait(3)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()
