"""Fixtures for the end-to-end tests."""

import os
import re
import signal

import pytest

from app import App
from desktop import Desktop
from sound_servers import HungSoundServer, SoundServer

SANITIZER_REPORT = re.compile(r"Sanitizer|runtime error:")


def check_sanitizers(app):
    """Ends the program here, because `App.close` overlooks a failure on the way out."""
    if app.running:
        app.send_signal(signal.SIGTERM)
        status = app.wait_for_exit()
        assert status == 0, f"The program ended ({status}):\n{app.stderr}"
    assert not SANITIZER_REPORT.search(app.stderr), f"A sanitizer reported:\n{app.stderr}"


def require_sound():
    if os.environ.get("SNAKE_TEST_NO_SOUND"):
        pytest.skip("This libcanberra has no PulseAudio driver")


@pytest.fixture
def desktop():
    """One for each test, so that a key left down or a stray window cannot reach the next."""
    with Desktop() as desktop:
        yield desktop


@pytest.fixture
def app(desktop):
    """Not launched yet, so that a test can prepare its settings first."""
    with App(desktop) as app:
        yield app
        if os.environ.get("SNAKE_TEST_SANITIZED"):
            check_sanitizers(app)


@pytest.fixture
def sound_server(desktop):
    require_sound()
    with SoundServer(desktop) as server:
        yield server


@pytest.fixture
def hung_sound_server(desktop):
    require_sound()
    with HungSoundServer(desktop) as server:
        yield server
