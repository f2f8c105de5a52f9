"""My Levels, and levels that are opened, pasted and dropped."""
import os
import subprocess
import sys

from app import BUTTON_ROLES
from game import wait_for_text
from scores import wait_for_dialog

# Another program, from which a file or a text can be dragged.
DRAG_SOURCE = """
import sys
import gi
gi.require_version("Gtk", "4.0")
from gi.repository import Gdk, GLib, Gtk
Gtk.init()
content = Gdk.ContentProvider.new_for_bytes(sys.argv[1], GLib.Bytes(sys.argv[2].encode()))
window = Gtk.Window(title="Source", decorated=False, default_width=80, default_height=80)
window.add_controller(Gtk.DragSource(content=content))
window.present()
GLib.MainLoop().run()
"""


def make_level(name, middle="........"):
    rows = ["########", "........", "..>.....", middle, "........", "........", "........",
            "########"]
    return f"name: {name}\nquota: 3\n" + "".join(row + "\n" for row in rows)


def get_folder(app):
    return app.home / ".local/share/snake/levels"


def read_library(app):
    return sorted(path.read_text() for path in get_folder(app).glob("*.snakelevel"))


def fill_library(app, *texts):
    """The first is the latest."""
    get_folder(app).mkdir(parents=True)
    for index, text in enumerate(texts):
        path = get_folder(app) / f"{index}.snakelevel"
        path.write_text(text)
        os.utime(path, (10000 - index, 10000 - index))


def wait_for_focus(app, name):
    app.wait_for(lambda: any("focused" in row.states and "active" in row.window.states
                             for row in app.find_all(name, "list item")), f"the focus on {name}")


def test_a_level_is_copied_deleted_and_pasted_back(app):
    yard = make_level("Yard")
    fill_library(app, yard, make_level("Sketch", "...1...."), "not a level")
    app.launch()
    app.action("win.my-levels")
    wait_for_focus(app, "Yard")
    assert {"Draft · Cannot be played yet", "The file cannot be read"} <= set(app.labels())

    app.key("ctrl+v")
    window = app.find("No Level to Open", "label").window
    next(each for each in window.descendants()
         if each.name == "Close" and each.role in BUTTON_ROLES).activate()
    wait_for_focus(app, "Yard")

    app.key("Right", "Right", "Return")
    app.find(role="menu")
    app.key("c")
    app.find("Level copied")
    app.key("Delete")
    wait_for_focus(app, "Sketch")
    app.wait_for(lambda: yard not in read_library(app), "the level to be deleted")

    # Undo outlasts the toast and the dialog.
    app.desktop.run("wmctrl", "-F", "-c", "Levels")  # Escape would only dismiss the toast.
    wait_for_dialog(app, "Snake")
    app.action("win.my-levels")
    wait_for_focus(app, "Sketch")
    # The file of a draft would not open.
    app.key("Right", "Right", "Return")
    items = list(app.find(role="menu").descendants())
    export = [each for each in items if each.role == "menu item"][-3]  # GTK 4.22 names none.
    assert "sensitive" not in export.states
    app.key("Escape")
    app.wait_for(lambda: not app.find_all(role="menu"), "the menu to close")
    app.key("ctrl+z")
    wait_for_focus(app, "Yard")

    app.key("ctrl+v")
    wait_for_text(app, "3 bites to win")
    app.quit()
    assert read_library(app) == sorted([yard, make_level("Sketch", "...1...."), "not a level"])


def test_an_opened_level_is_kept_and_can_be_the_board_of_versus(app):
    (app.home / "yard.txt").write_text(make_level("Yard"))
    app.launch("--step-ms", 200, "yard.txt")
    wait_for_text(app, "3 bites to win")
    app.action("win.my-levels")
    wait_for_focus(app, "Yard")
    app.key("Right", "Right", "Return")
    app.find(role="menu")
    app.key("v")
    app.wait_for(lambda: app.get_setting("mode") == "versus", "Versus")
    app.quit()

    path, = get_folder(app).glob("*.snakelevel")
    assert app.get_setting("versus-own-level") == path.stem
    path.write_text(make_level("Yard", ".#......"))
    app.launch()
    app.action("win.mode-options")
    wait_for_text(app, "symmetric")


def drop(app, mime_type, content):
    xdotool = app.desktop.xdotool
    source = subprocess.Popen([sys.executable, "-c", DRAG_SOURCE, mime_type, content], env=app.env)
    try:
        window = app.wait_for(
            lambda: xdotool("search", "--onlyvisible", "--name", "^Source$", check=False))
        xdotool("windowmove", "--sync", window, 700, 0)
        count = len(read_library(app))

        def drag():
            xdotool("mousemove", "--window", window, 40, 40, "mousedown", 1)
            for x in range(720, 100, -100):
                xdotool("mousemove", x, 200, "sleep", 0.02)
            xdotool("mouseup", 1, "sleep", 0.2)
            return len(read_library(app)) > count

        # Nothing tells when the other program is ready, and a second drop adds nothing.
        app.wait_for(drag, "the drop")
    finally:
        source.kill()
        source.wait()


def test_files_and_text_can_be_dropped(app):
    levels = [make_level(name) for name in ("One", "Three", "Two")]
    files = [app.home / name for name in ("one", "three", "junk")]
    for path, text in zip(files, [*levels[:2], "junk"]):
        path.write_text(text)
    app.launch()
    app.resize(400, 500)
    drop(app, "text/uri-list", "".join(path.as_uri() + "\r\n" for path in files))
    app.find("2 of 3 files added to My Levels")
    drop(app, "text/plain;charset=utf-8", levels[2])
    app.find("Two")
    assert read_library(app) == levels


def test_custom_offers_the_plain_levels(app):
    fill_library(app, make_level("Sketch", "...1...."), make_level("Yard", ".#......"))
    app.set_setting("custom-level", 4)
    app.launch("--mode", "custom")
    app.action("win.mode-options")
    app.click_on("Board", "combo box")
    app.find("Yard", "label")
    app.key("Home", "Down", "Return")
    app.wait_for(lambda: app.get_setting("custom-own-level") == "1", "Yard to be chosen")
    assert app.get_setting("custom-level") == 0


def test_back_from_a_level_returns_to_the_list(app):
    fill_library(app, make_level("Yard"))
    app.launch()
    app.action("win.my-levels")
    wait_for_focus(app, "Yard")
    app.key("Return")
    wait_for_text(app, "3 bites to win")
    app.action("win.new-game")
    app.press("Back")
    wait_for_focus(app, "Yard")
