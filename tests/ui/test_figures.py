"""The numbers round the board, in Scores and from --verify."""

from game import TWO_FOODS_AHEAD, run, trace, wait_for_text

CORRIDOR = "quota: 3\n" + "#########\n" * 3 + "....>....\n" + "#########\n" * 4


def figure_after(app, caption):
    labels = app.labels()
    return labels[labels.index(caption) + 1]


def choose_last(app):
    """In the only drop-down, which a newer GTK names after its choice."""
    def options():
        return [each for each in drop_down.descendants() if each.role == "list item"]

    drop_down = app.find(role="combo box")
    app.press(drop_down.name)
    app.wait_for(lambda: len(options()) > 1, "the options")
    app.key("End", "Return")
    app.wait_for(lambda: not options(), "the options to close")


def open_paused_replay(app, *options):
    """At a step a second, an arrow key on the timeline moves by one step."""
    path = app.home / "game.snake"
    run("--autopilot", "--headless", "--record", path, "--step-ms", 1000, "--seed", 7, *options)
    app.launch(path)
    app.find("Timeline")
    app.key("p", "Home")
    return path


def test_best_follows_a_leading_score(app):
    app.set_setting("step-by-step", True)
    app.launch(*TWO_FOODS_AHEAD)
    app.key(*["Right"] * 3)
    app.wait_for(lambda: figure_after(app, "Score") == "10", "the first bite")
    assert figure_after(app, "Best") == "10"


def test_a_level_counts_towards_its_quota(app):
    path = app.home / "corridor.snakelevel"
    path.write_text(CORRIDOR)
    assert run("--verify", path).stdout == "columns=9 rows=8 walls=63\n"
    app.set_setting("step-by-step", True)
    app.launch(path)
    app.find("Bites Left")
    assert figure_after(app, "Bites Left") == "3"


def test_a_replay_runs_at_the_chosen_speed(app):
    steps = len(trace(open_paused_replay(app, "--columns", 8, "--rows", 8))) - 1
    assert steps > 120, "At its own speed the replay must outlast the test"
    choose_last(app)
    app.action("win.pause")
    app.find(f"{steps // 60}:{steps % 60:02}", "label")


def test_the_tally_follows_each_bite(app):
    def first_tally():
        """The first seat starts on the right, and so does its tally."""
        return [label for label in app.labels() if label.endswith(" of 12")][-1].split()[0]

    steps = trace(open_paused_replay(app, "--mode", "versus", "--columns", 12, "--rows", 12))
    bite = next(n for n in range(1, len(steps)) if steps[n].head == steps[n - 1].food)
    app.wait_for(lambda: first_tally() == "0", "an empty tally")
    app.key(*["Right"] * bite)
    app.wait_for(lambda: first_tally() == "1", "the bite in the tally")


def test_scores_shows_the_chosen_table(app):
    app.launch(*TWO_FOODS_AHEAD, "--step-ms", 20)
    app.key("space")
    wait_for_text(app, "20 points")
    app.quit()

    app.launch()
    app.action("win.scores")
    app.find("No Scores Yet")
    choose_last(app)
    wait_for_text(app, "Length 6")
