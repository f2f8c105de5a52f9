"""The editor's window: rules, problems, tries and saving. Strokes are in test_drawing.py."""

from game import GARDEN_SNAKE, mask_of, wait_for_text
from scores import wait_for_dialog
from test_accessibility import assert_all_named

ONE_BITE = ("name: <b>Hall</b>\nquota: 1\n##########\n#..>..*..#\n" + "#........#\n" * 5
            + "##########\n")


def edit(app, text):
    app.launch()
    app.action("win.edit-copy", repr(text))
    wait_for_dialog(app, "Level Editor")


def saved_levels(app):
    return [path.read_text() for path in app.home.glob(".local/share/snake/levels/*.snakelevel")]


def test_a_try_returns_to_the_editor_and_scores_nothing(app):
    app.set_setting("step-by-step", True)
    edit(app, ONE_BITE)
    app.find("<b>Hall</b>")
    app.press("Try It")
    wait_for_dialog(app, "Snake")
    app.key("Right", "Right", "Right")
    app.find("Level Cleared!")
    app.press("Back to the Editor")
    wait_for_dialog(app, "Level Editor")

    app.press("Let the Computer Try")
    app.find("The Computer Cleared It")
    app.press("Watch Its Best Try")
    wait_for_dialog(app, "Snake")
    app.press("Back")
    wait_for_dialog(app, "Level Editor")
    app.quit()
    assert app.get_setting("score-tables") == []
    assert saved_levels(app) == []


def test_rules_are_saved_as_they_change_and_can_be_undone(app):
    edit(app, ONE_BITE)
    app.key("F2")
    wait_for_dialog(app, "Name and Rules")
    app.key("ctrl+a", "A", "Tab", "5", "0", "0", "Tab", "Escape")
    wait_for_dialog(app, "Level Editor")
    wait_for_text(app, "500 bites")
    app.wait_for(lambda: saved_levels(app) and "quota: 500" in saved_levels(app)[0], "the draft")

    # The history outlasts the window.
    app.key("Escape")
    wait_for_dialog(app, "Levels")
    level, = app.home.glob(".local/share/snake/levels/*.snakelevel")
    app.key("Escape")
    wait_for_dialog(app, "Snake")
    app.action("win.edit-level", repr(level.stem))
    wait_for_dialog(app, "Level Editor")
    app.key("ctrl+z")
    wait_for_text(app, "1 bite to win")
    app.quit()
    assert saved_levels(app) == [ONE_BITE.replace("<b>Hall</b>", "A")]


def test_a_level_with_a_fault_says_why_it_cannot_be_tried(app):
    edit(app, ONE_BITE.replace("*", "1"))
    app.key("F5")
    app.wait_for(lambda: sum("portal" in label for label in app.labels()) == 2, "the problems")
    assert_all_named(app)


def test_a_copy_of_a_kept_level_gets_a_number(app):
    kept = app.home / ".local/share/snake/levels/hall.snakelevel"
    kept.parent.mkdir(parents=True)
    kept.write_text(ONE_BITE)
    edit(app, ONE_BITE)
    app.find("<b>Hall</b> 2")


def test_another_level_can_be_edited_during_a_try(app):
    edit(app, ONE_BITE)
    app.press("Try It")
    wait_for_dialog(app, "Snake")
    app.action("win.edit-copy", repr(ONE_BITE.replace("<b>Hall</b>", "Yard")))
    wait_for_dialog(app, "Level Editor")
    app.find("Yard")
    app.quit()


def test_the_editor_has_help(app):
    edit(app, ONE_BITE)
    app.key("F1")
    wait_for_text(app, "Space paints")


def test_the_snake_can_be_found_on_the_largest_board(app):
    def measure_snake():
        below_the_brushes = app.screenshot().crop((0, 130, 360, 600))
        left, _, right, _ = mask_of(below_the_brushes, [GARDEN_SNAKE], 24).getbbox() or (0,) * 4
        return right - left

    app.set_setting("window-size", "(360, 600)")
    rows = ["." * 200] * 200
    rows[40] = "." * 40 + ">" + "." * 159
    edit(app, "\n".join(rows))
    # The main window's snake, which is far larger, must not count.
    app.wait_for(lambda: 12 < measure_snake() < 34, "a snake of some 20 pixels")
