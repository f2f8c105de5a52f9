play_lib = static_library('play',
  files(
    'deal.c',
    'director.c',
    'match.c',
    'metronome.c',
    'modes.c',
    'presets.c',
    'scores.c',
    'settings.c',
    'setup.c',
    'turn-queue.c',
  ),
  dependencies: [engine_dep, gio_dep],
)

play_dep = declare_dependency(link_with: play_lib, dependencies: [engine_dep, gio_dep])
