ui_deps = [play_dep, paint_dep, gtk_dep, adwaita_dep, canberra_dep]

ui_lib = static_library('ui',
  files(
    'actions.c',
    'application.c',
    'board/backdrop.c',
    'board/board-view.c',
    'board/flourishes.c',
    'board/look.c',
    'board/picture.c',
    'board/tiles.c',
    'card.c',
    'dialogs/about.c',
    'dialogs/choice-row.c',
    'dialogs/preferences-window.c',
    'dialogs/preset-row.c',
    'dialogs/scores-window.c',
    'feedback.c',
    'input/keyboard.c',
    'input/swipe.c',
    'score-bar.c',
    'sound.c',
    'window-size.c',
    'window.c',
    'words.c',
  ),
  gnome.compile_resources('resources', 'ui.gresource.xml',
    c_name: 'snake_ui',
    source_dir: ['.', meson.project_source_root() / 'data'],
  ),
  dependencies: ui_deps,
)

# Whole, because nothing names the resources: they register themselves.
ui_dep = declare_dependency(link_whole: ui_lib, dependencies: ui_deps)
