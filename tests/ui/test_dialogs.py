"""The dialogs that no other test of the suite `sanitized` opens. Each is closed again."""

from game import TWO_FOODS_AHEAD, choose_file, run
from scores import turn_to, wait_until_closed


def test_about(app):
    app.launch()
    app.action("win.about")
    app.find(run("--version").stdout.split()[1])
    app.wait_for(lambda: app.desktop.xdotool("getactivewindow", check=False) != app.window,
                 "the dialog to have the keyboard")
    app.key("Escape")
    wait_until_closed(app)


def test_opening_a_replay(app):
    path = app.home / "game.snake"
    run("--autopilot", "--headless", "--record", path, "--columns", 8, "--rows", 8, "--seed", 7)
    app.launch()
    app.key("ctrl+o")
    choose_file(app, "Open Replay or Level", path)
    app.find("Timeline")
    app.press("Back")
    app.find("Start")


def test_saving_adds_the_ending_and_replaces_nothing_unasked(app):
    taken = app.home / "old.snake"
    taken.write_text("Precious")
    app.launch(*TWO_FOODS_AHEAD, "--step-ms", 20)
    app.key("space")
    app.find("Play Again")
    app.action("win.save-replay")
    choose_file(app, "Save Replay", app.home / "old")
    choose_file(app, "Save With the Ending “.snake”", app.home / "new")
    app.find("Replay saved")
    assert run("--verify", app.home / "new.snake").returncode == 0
    assert taken.read_text() == "Precious"
    assert not (app.home / "old").exists() and not (app.home / "new").exists()


def test_clearing_a_table_removes_its_replays(app):
    def replays():
        return list((app.home / ".local/share/snake").glob("*/*.snake"))

    app.launch(*TWO_FOODS_AHEAD, "--step-ms", 20)
    app.key("space")
    app.find("Play Again")
    app.wait_for(replays, "the game's replay")
    app.action("win.scores")
    app.press("Clear Scores")
    app.press("Clear")
    app.find("No Scores Yet")
    app.wait_for(lambda: not replays(), "the replay to go")


def test_scores_can_go_after_its_pages_were_turned(app):
    """GTK 4.8 trips over the page switcher of Preferences at this point."""
    def turn_pages():
        turn_to(app, "Overview")
        app.find("Food Eaten")
        turn_to(app, "Top Ten")

    app.launch()
    app.action("win.scores")
    app.find("Scores", ("window", "frame", "dialog"))
    turn_pages()
    app.key("Escape")
    wait_until_closed(app)

    app.resize(370, 600)
    app.action("win.scores")
    turn_pages()
    app.quit()
