"""What the game leaves alone on the desktop around it."""

import time

import pytest

from inhibit_portal import InhibitPortal

HELD, RELEASED = ["Inhibit"], ["Inhibit", "Close"]


@pytest.fixture
def portal(app):
    # Newer GTKs would overlook a portal that the bus cannot start.
    app.env["GDK_DEBUG"] = "portals"
    with InhibitPortal(app.desktop) as portal:
        yield portal


def wait_for_calls(app, portal, calls):
    app.wait_for(lambda: portal.calls == calls, f"the calls {calls}")


def test_the_screen_is_awake_while_step_by_step_is_played(app, portal):
    app.set_setting("step-by-step", True)
    app.launch("--columns", 200, "--rows", 8, env={"SNAKE_UNATTENDED_MS": "800"})
    app.key("Right")
    wait_for_calls(app, portal, HELD)
    deadline = time.monotonic() + 1
    while time.monotonic() < deadline:
        app.key("--delay", 50, "Right")
    assert portal.calls == HELD
    wait_for_calls(app, portal, RELEASED)
    app.key("Right")
    wait_for_calls(app, portal, RELEASED * 2)


@pytest.mark.parametrize("arguments", [("--mode", "peaceful"), ("--autopilot",)])
def test_an_endless_game_lets_the_screen_sleep(app, portal, arguments):
    app.launch(*arguments, "--seed", 1, env={"SNAKE_UNATTENDED_MS": "200"})
    if "--autopilot" not in arguments:
        app.key("space")
    wait_for_calls(app, portal, RELEASED)
    app.key("Up")
    wait_for_calls(app, portal, RELEASED * 2)


def click_the_link(app):
    """It is in the second line of the license's notice, which slides in."""
    for label in app.find_all(role="label"):
        if "warranty" in label.name:
            x, y, width, _ = label.extents
            app.desktop.xdotool("getactivewindow", "mousemove", "--window", "%1",
                                x + width // 2, y + 35, "click", 1)


def test_the_browser_gets_only_the_variables_of_the_player(app):
    browser = app.home / ".local/share/applications/browser.desktop"
    browser.parent.mkdir(parents=True)
    browser.write_text("[Desktop Entry]\nType=Application\nName=Browser\n"
                       'Exec=sh -c "env > part && mv part environment" %u\n')
    browser.with_name("mimeapps.list").write_text(
        "[Default Applications]\nx-scheme-handler/https=browser.desktop\n"
        "x-scheme-handler/http=browser.desktop\n")
    app.launch(env={"GDK_DISABLE": "vulkan"})
    app.action("win.about")
    app.click_on("Legal")
    result = app.home / "environment"
    app.wait_for(lambda: result.exists() or click_the_link(app), "the browser")
    assert [line for line in result.read_text().splitlines()
            if line.startswith(("GSK_", "GDK_"))] == ["GDK_DISABLE=vulkan"]
