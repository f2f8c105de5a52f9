"""What the cards and the header say, and that nothing hides the game."""

import pytest

from app import BUTTON_ROLES
from game import TWO_FOODS_AHEAD, Board, run, wait_for_text


def overlap(one, other):
    return all(one[axis] < other[axis] + other[axis + 2] and other[axis] < one[axis] + one[axis + 2]
               for axis in (0, 1))


def play_straight_on(app):
    app.set_setting("step-by-step", True)
    app.launch(*TWO_FOODS_AHEAD)
    app.key(*["Right"] * 14)


def test_a_difficulty_is_one_click_and_the_window_suits_it(app):
    app.launch()
    assert "pressed" in app.find("Normal", BUTTON_ROLES).states
    hard = app.find("Hard", BUTTON_ROLES)
    left, top = app.wait_for(lambda: hard.extents[2] and hard.extents[:2], "the card")
    app.click_on("Hard", BUTTON_ROLES)
    app.wait_for(lambda: hard.window.extents[2] > 900, "a wider window")
    assert app.geometry[2:] == (1000, 720)
    # The buttons stay under the pointer until it leaves the card.
    assert abs(hard.extents[0] - left) < 10 and hard.extents[1] == top
    app.desktop.xdotool("mousemove_relative", 0, 20, "mousemove_relative", 0, 20)
    app.screenshot()
    assert abs(hard.extents[0] - left) < 10 and hard.extents[1] == top
    app.desktop.xdotool("mousemove", "--window", app.window, 20, 300)
    app.wait_for(lambda: hard.extents[0] > left + 100, "the card to move to the middle")
    app.key("space", "p")
    app.find("Paused")

    app.set_setting("step-ms", 300)
    app.find("This game: Hard\nA new game: 40 × 25 · Relaxed · 300 ms")
    app.press("Start Anew with the New Rules")
    wait_for_text(app, "40 × 25 · Relaxed · 300 ms")
    app.quit()
    assert app.get_setting("window-size") == (640, 720)


def test_a_chosen_size_is_left_alone(app):
    app.set_setting("window-size", "(500, 600)")
    app.launch()
    app.press("Expert")
    app.wait_for(lambda: app.get_setting("columns") == 40)
    app.quit()
    assert app.get_setting("window-size") == (500, 600)


def test_the_start_card_leaves_the_food_in_sight(app):
    app.launch("--seed", 323)
    # That is where the card would like to be.
    assert "Food at column 11, row 18" in app.find("Start", BUTTON_ROLES).description
    app.wait_for(lambda: 0.1 < Board(app).ground_share((10, 17)) < 0.7, "the food on bare ground")


def test_a_toast_keeps_off_the_card(app):
    app.launch()
    app.key("space", "ctrl+n")
    undo = app.find("Undo", BUTTON_ROLES)
    card = app.find("Start", BUTTON_ROLES)
    app.wait_for(lambda: undo.extents[1] + undo.extents[3] < app.geometry[3] - 20
                 and not overlap(undo.extents, card.extents), "the toast to be clear of the card")


def test_the_header_has_length_bites_and_time(app):
    play_straight_on(app)
    app.find("Length 6 · 1% full")
    app.action("win.mode", "'maze'")
    app.find("Bites Left")
    app.find("6", "label")
    app.find("0:00", "label")
    app.action("win.mode", "'versus'")
    app.find("0 of 12")


def test_a_race_has_a_leader_and_a_result(app):
    play_straight_on(app)
    app.press("Race Your Best")
    wait_for_text(app, "The ghost got 20 points")
    app.key(*["Up"] * 4)
    app.find("The ghost leads by 10")
    app.key(*["Up"] * 7)
    app.find("The Ghost Won")
    app.find("You: 0 points · Ghost: 20 points")


def test_any_replay_can_be_raced(app):
    path = app.home / "friend.snake"
    run("--autopilot", "--headless", "--record", path, "--columns", 8, "--rows", 8, "--seed", 7)
    app.launch(path)
    app.press("Race")
    app.find("Beat the Ghost")
    app.key("Up")
    app.find("The Ghost Won")


def test_peaceful_has_an_end(app):
    app.launch(*TWO_FOODS_AHEAD, "--mode", "peaceful", "--step-ms", 20)
    app.key("space")
    app.find("Length 6 · 1% full")
    app.press("Finish")
    app.find("20 points · New best!")


def test_a_player_who_is_out_is_told_and_can_skip(app):
    app.set_setting("player-3", "gentle")
    app.launch("--mode", "versus", "--seed", 1, "--step-ms", 400, "--columns", 60, "--rows", 8)
    app.key("Up")
    app.find("You Are Out")
    app.find("Out")
    app.key("space")
    app.find("Next Round")
    assert any(label.startswith("Gentle Bot ") and "Wins" in label for label in app.labels())


@pytest.mark.parametrize("level, line", [(4, "Gaps in the border"), (16, "Enter one ring")])
def test_a_level_explains_itself(app, level, line):
    app.set_setting("level", level)
    app.launch("--mode", "maze")
    wait_for_text(app, line)


def test_help_opens_at_the_mode(app):
    app.launch("--mode", "rush")
    app.key("F1")
    app.find("Controls")
    labels = app.labels()
    assert any("Every bite speeds" in label for label in labels[:labels.index("Controls")])


def test_scores_does_not_open_on_the_trash(app):
    play_straight_on(app)
    app.find("Play Again")
    app.action("win.scores")
    chooser = app.find(role="combo box")
    app.wait_for(lambda: any("focused" in each.states for each in chooser.descendants()),
                 "the focus to be on the choice of table")
