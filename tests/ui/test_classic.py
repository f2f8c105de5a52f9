"""A whole game, its score, and the preferences."""

from PIL import ImageChops

from game import GARDEN_BORDER, TWO_FOODS_AHEAD, extent, wait_for_text


def test_a_score_outlasts_the_program(app):
    app.launch(*TWO_FOODS_AHEAD)
    app.key("space")
    app.find("You Hit the Wall")
    app.find("20 points · New best!")
    app.action("win.scores")
    wait_for_text(app, "Length 6")
    app.quit()

    app.launch(*TWO_FOODS_AHEAD)
    app.find("20", "label")
    app.action("win.scores")
    wait_for_text(app, "Length 6")
    app.press("Clear Scores")
    app.press("Clear")
    app.find("No Scores Yet")
    app.wait_for(lambda: app.get_setting("score-tables") == [])


def test_buttons_start_pause_resume_and_retry(app):
    app.launch("--columns", 60, "--step-ms", 100)
    app.click_on("Start")
    app.press("Pause")
    app.find("Paused")
    app.press("Resume")
    app.press("Play Again")
    app.press("Pause")
    app.find("Paused")


def test_difficulty_changes_the_board(app):
    def shape():
        width, height = extent(app, GARDEN_BORDER)
        return height and round(width / height, 1)

    app.launch()
    app.wait_for(lambda: shape() == 1)
    app.key("ctrl+comma")
    app.choose("Difficulty", "Hard")
    app.wait_for(lambda: app.get_setting("step-ms") == 100)
    app.key("Escape")
    app.wait_for(lambda: shape() == 1.6)
    assert (app.get_setting("columns"), app.get_setting("rows")) == (40, 25)


def test_the_window_remembers_its_size(app):
    app.launch()
    app.resize(500, 450)
    app.wait_for(lambda: 0 < extent(app, GARDEN_BORDER)[0] < 400)
    app.key("ctrl+w")
    assert app.wait_for_exit() == 0
    app.launch()
    assert app.geometry[2:] == (500, 450)


def test_a_sound_is_heard(app, sound_server):
    app.launch(*TWO_FOODS_AHEAD, env=sound_server.env)
    assert not sound_server.heard()
    app.key("space")
    app.wait_for(sound_server.heard)


def test_sound_can_be_turned_off(app, sound_server):
    app.set_setting("sound", False)
    app.launch(*TWO_FOODS_AHEAD, env=sound_server.env)
    app.key("space")
    app.find("Play Again")
    assert not sound_server.heard()


def test_cached_tiles_match_a_fresh_drawing(app):
    def board():
        return app.screenshot().crop((0, 100, *app.geometry[2:]))

    def shows_card():
        return (0x35, 0x84, 0xE4) in board().getdata()  # the colour of its button

    def differs_little(first, second):
        # Curves that were filled together or apart may differ by a shade at their edges.
        return max(high for _, high in ImageChops.difference(first, second).getextrema()) < 48

    app.set_setting("step-by-step", True)
    app.set_setting("smooth-motion", False)
    app.set_setting("twists", "['borderless', 'feast', 'bricks', 'poison', 'peaceful']")
    app.launch("--mode", "custom", "--columns", 9, "--rows", 9, "--seed", 3)
    app.wait_for(shows_card)
    app.key("space")
    app.wait_for(lambda: not shows_card())
    app.key(*(["Right"] * 7 + ["Up"] * 2 + ["Left", "Up"]) * 12, "p")
    app.wait_for(shows_card)
    app.key("p")
    app.wait_for(lambda: not shows_card())
    played = board()

    app.set_setting("theme", "ink")
    app.wait_for(lambda: not differs_little(played, board()))
    app.set_setting("theme", "garden")
    app.wait_for(lambda: differs_little(played, board()))
