"""Working the dialog Scores."""


def wait_for_dialog(app, title):
    app.wait_for(lambda: app.active_title == title, f"the dialog {title!r} to have the keyboard")


def turn_to(app, page):
    """The tabs answer to their keys once the first frame has laid them out."""
    app.wait_for(
        lambda: any("active" in tab.window.states
                    for tab in app.find_all(page, ("tab", "page tab"))), f"the tab {page!r}")
    app.key(f"alt+{page[0].lower()}")


def wait_until_closed(app):
    app.wait_for(lambda: len(app.accessibles(lambda each: each.window is each)) == 1,
                 "the dialogs to close")
