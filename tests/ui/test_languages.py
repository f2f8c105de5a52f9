"""The translations, in the real window."""

import pytest

from game import GARDEN_SNAKE, bounds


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
