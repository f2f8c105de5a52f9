"""Waiting for things, and ending the processes that the tests start."""

import subprocess
import time

# Generous, for loaded machines: only a failing test waits this long.
TIMEOUT = 15


def wait_for(condition, what=None, timeout=TIMEOUT):
    """Polls `condition` until it returns something true, and returns that."""
    deadline = time.monotonic() + timeout
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited {timeout} s for {what or condition}")
        time.sleep(0.02)
    return result


def stop(process):
    process.terminate()
    try:
        process.wait(3)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()
