"""Fixtures for the end-to-end tests."""

import pytest

from app import App
from desktop import Desktop
from sound_servers import HungSoundServer, SoundServer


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
    with SoundServer(desktop) as server:
        yield server


@pytest.fixture
def hung_sound_server(desktop):
    with HungSoundServer(desktop) as server:
        yield server
