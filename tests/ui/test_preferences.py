"""Each control shows what is stored, and stores what is chosen.

No test opens two combo rows: under GTK 4.8 the click after a choice by keyboard can get lost.
"""

from app import BUTTON_ROLES


def wait_for_choices(app, expected):
    """A combo row's current choice is the last of its texts."""
    def choice(row):
        return [each.name for each in row.descendants() if each.role == "label" and each.name][-1:]

    def are_shown():
        shown = {row.name: choice(row) for row in app.find_all(role="combo box")}
        return all(shown.get(title) == [text] for title, text in expected.items())

    app.wait_for(are_shown, f"the choices {expected}")


def wait_for_settings(app, expected):
    for key, value in expected.items():
        app.wait_for(lambda: app.get_setting(key) == value, f"{key} to be {value!r}")


def flip(app, name, was_on):
    switch = app.find(name, BUTTON_ROLES)
    assert ("checked" in switch.states) == was_on
    switch.activate()


def test_the_game_page(app):
    for key, value in ("columns", 22), ("rows", 28), ("step-ms", 400), ("start-length", 5):
        app.set_setting(key, value)
    app.launch()
    app.action("win.preferences")
    wait_for_choices(app, {"Difficulty": "Custom", "Grid Size": "22 × 28", "Speed": "Slow · 400 ms",
                           "Starting Length": "5"})

    flip(app, "Step by Step", was_on=False)
    flip(app, "Sound", was_on=True)
    app.choose("Starting Length", "3")
    wait_for_settings(app, {"start-length": 3, "step-by-step": True, "sound": False})


def test_the_look_page(app):
    app.set_setting("cell-size", "big")
    app.launch()
    app.action("win.preferences")
    app.click_on("Look")
    wait_for_choices(app, {"Cell Size": "Big"})

    flip(app, "Smooth Motion", was_on=True)
    app.press("Ink")
    app.choose("Cell Size", "Small")
    wait_for_settings(app, {"smooth-motion": False, "theme": "ink", "cell-size": "small"})


def test_resetting_the_keys(app):
    defaults = app.get_setting("steering-keys")
    key_t = 28
    app.set_setting("steering-keys", str(((key_t, *defaults[0][1:]), *defaults[1:])))
    app.launch()
    app.action("win.preferences")
    app.click_on("Keys")
    app.find("T", "label")

    app.press("Reset Keys")
    wait_for_settings(app, {"steering-keys": defaults})
    app.wait_for(lambda: "T" not in app.labels(), "the old key to go")


def test_players(app):
    app.set_setting("player-2", "ruthless")
    app.launch("--mode", "versus")
    app.action("win.mode-options")
    wait_for_choices(app, {"Player 1": "Person", "Player 2": "Ruthless Bot", "Player 3": "Nobody"})
    assert "sensitive" not in app.find("Player 4", "combo box").states

    app.choose("Player 3", "Clever Bot")
    wait_for_settings(app, {"player-3": "clever"})
    assert "sensitive" in app.find("Player 4", "combo box").states


def test_the_board_of_versus(app):
    app.launch("--mode", "versus")
    app.action("win.mode-options")
    app.choose("Board", "Level 4")
    wait_for_settings(app, {"versus-level": 4, "custom-level": 0})
