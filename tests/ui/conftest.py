"""Fixtures for the end-to-end tests."""

import os

import pytest

from app import App
from desktop import Desktop
from sound_servers import HungSoundServer, SoundServer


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
