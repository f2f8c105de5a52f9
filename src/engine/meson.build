engine_lib = static_library('engine',
  files(
    'board.c',
    'body.c',
    'error.c',
    'game.c',
    'items.c',
    'level.c',
    'random.c',
    'record.c',
    'rules.c',
    'step.c',
    'track.c',
  ),
  include_directories: src_include,
  dependencies: glib_dep,
)

engine_dep = declare_dependency(
  link_with: engine_lib,
  include_directories: src_include,
  dependencies: glib_dep,
)
