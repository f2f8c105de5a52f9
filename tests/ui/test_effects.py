"""Effects and looks in the real window. tests/effects has each effect on a clock of its own."""

import contextlib
import time

from game import GARDEN_SNAKE, TWO_FOODS_AHEAD, Board, mask_of, run, trace

APPLE = (0xE0, 0x1B, 0x24)
CARD_BUTTON = (0x35, 0x84, 0xE4)
CONFETTI = (0xB5, 0x70, 0xF0)
CROWN = (0xFF, 0xC4, 0x14)
EGG = (0x60, 0xC0, 0xD8)
OCEAN_SNAKE = (0x3A, 0xA0, 0xF5)
POINTS = (0x1F, 0x51, 0x32)


def count(image, color):
    return mask_of(image, [color], 0).histogram()[255]


def shows(app, color):
    return count(app.screenshot(), color) > 10


def list_bites(app):
    """The steps of TWO_FOODS_AHEAD, and the numbers of the first two that eat."""
    run("--autopilot", "--headless", "--record", app.home / "game.snake", *TWO_FOODS_AHEAD)
    steps = trace(app.home / "game.snake")
    return steps, [n for n in range(1, 40) if steps[n].head == steps[n - 1].food][:2]


def test_the_card_waits_for_a_full_board_to_be_celebrated(app):
    def celebrates_with_no_card():
        image = app.screenshot()
        return count(image, CONFETTI) > 10 and count(image, CARD_BUTTON) == 0

    app.launch("--autopilot", "--columns", 8, "--rows", 8, "--step-ms", 20, "--seed", 1)
    app.wait_for(celebrates_with_no_card, "the celebration", timeout=60)
    # Long enough for a card that did not wait to have slid in.
    time.sleep(0.4)
    assert celebrates_with_no_card()
    app.wait_for(lambda: shows(app, CARD_BUTTON) and not shows(app, CONFETTI), "the card")
    assert shows(app, CROWN)


def test_a_new_best_is_celebrated_and_does_not_hold_up_the_next_game(app):
    app.launch(*TWO_FOODS_AHEAD)
    app.key("space")
    app.wait_for(lambda: shows(app, CONFETTI), "confetti")
    # Space is ignored for 0.6 s after a crash, and the confetti starts 0.4 s after it.
    time.sleep(0.25)
    app.key("space", "p")
    app.find("Paused")
    app.wait_for(lambda: shows(app, CARD_BUTTON) and not shows(app, CONFETTI), "the card")


def test_without_animations_the_card_comes_with_the_crash(app):
    settings = app.home / ".config/gtk-4.0/settings.ini"
    settings.parent.mkdir(parents=True)
    settings.write_text("[Settings]\ngtk-enable-animations=false\n")
    app.launch(*TWO_FOODS_AHEAD)
    app.key("space")
    app.find("You Hit the Wall")
    deadline = time.monotonic() + 1.5
    while time.monotonic() < deadline:
        assert not shows(app, CONFETTI)
    assert shows(app, CARD_BUTTON)


def test_a_pause_in_a_bite_shows_only_the_new_food(app):
    steps, (bite, _) = list_bites(app)
    app.set_setting("step-by-step", True)
    app.launch(*TWO_FOODS_AHEAD)
    app.key(*["Right"] * bite, "p")
    app.find("Paused")
    app.wait_for(lambda: Board(app).cells_with(APPLE, 0.2) == {steps[bite].food}, "one apple")
    assert Board(app).share(steps[bite].head, APPLE) == 0


def test_points_go_without_another_key(app):
    def points_show_after(n_steps):
        app.key(*["Right"] * n_steps)
        with contextlib.suppress(TimeoutError):
            return app.wait_for(lambda: shows(app, POINTS), timeout=2)

    _, (first, second) = list_bites(app)
    app.set_setting("step-by-step", True)
    app.set_setting("smooth-motion", False)
    app.launch(*TWO_FOODS_AHEAD)
    # They show for under a second, so a busy machine gets a second chance to see them.
    assert points_show_after(first) or points_show_after(second - first)
    app.wait_for(lambda: not shows(app, POINTS), "the points to go")


def test_garden_has_skins_and_foods(app):
    app.launch(*TWO_FOODS_AHEAD)
    app.action("win.preferences")
    app.click_on("Look")
    app.press("Ocean")
    app.press("Egg")
    app.press("Ink")
    app.wait_for(lambda: "Egg" not in app.labels(), "Garden's choices to go")
    app.press("Garden")
    app.find("Egg")
    app.quit()

    app.launch(*TWO_FOODS_AHEAD)
    app.wait_for(lambda: shows(app, OCEAN_SNAKE) and shows(app, EGG), "the chosen look")
    assert not shows(app, GARDEN_SNAKE) and not shows(app, APPLE)
