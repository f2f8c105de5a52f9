"""The translations, in the real window."""

import pytest

from game import GARDEN_SNAKE, bounds
from scores import wait_for_dialog, wait_until_closed


@pytest.mark.parametrize("locale, start", [("zh_CN", "开始"), ("de_DE", "Starten")])
def test_the_game_speaks_the_language(app, locale, start):
    app.launch(locale=locale)
    app.find(start)
    app.resize(370, 370)


def test_in_arabic_the_window_mirrors_but_the_board_does_not(app):
    app.set_setting("step-by-step", True)
    app.launch(locale="ar_EG")
    middle = app.geometry[2] / 2
    assert app.find("القائمة الرئيسية").extents[0] < middle

    app.wait_for(lambda: 0 < bounds(app, GARDEN_SNAKE)[2] < middle)
    app.key(*["Right"] * 10)
    app.wait_for(lambda: bounds(app, GARDEN_SNAKE)[0] > middle)


def test_long_conditions_wrap_on_a_narrow_card(app):
    def find_conditions():
        return [each for each in app.find_all(role="label")
                if each.name.startswith("Höchstens") and each.extents[2] > 0]

    app.set_setting("window-size", "(360, 600)")
    app.set_setting("level", 30)
    app.launch("--mode", "maze", locale="de_DE")
    for label in app.wait_for(find_conditions, "the conditions"):
        left, _, width, _ = label.extents
        assert 0 <= left and left + width <= label.window.extents[2]


def test_the_title_of_the_map_is_whole_in_a_narrow_window(app):
    def measure_title(action):
        app.action(action)
        wait_for_dialog(app, "المستويات")
        width = app.wait_for(
            lambda: [each.extents[2] for each in app.find_all("المستويات", "label")
                     if each.extents[2] > 0], "the title")
        app.key("Escape")
        wait_until_closed(app)
        return width

    app.launch(locale="ar_EG")
    whole = measure_title("win.my-levels")
    app.resize(370, 600)
    app.wait_for(lambda: app.accessibles()[0].window.extents[2] <= 370, "a narrow window")
    assert measure_title("win.levels") == measure_title("win.my-levels") == whole
