play_lib = static_library('play',
  files(
    'deal.c',
    'director.c',
    'files.c',
    'keeper.c',
    'match.c',
    'metronome.c',
    'modes.c',
    'presets.c',
    'reel.c',
    'scores.c',
    'settings.c',
    'setup.c',
    'store.c',
    'turn-queue.c',
  ),
  dependencies: [engine_dep, gio_dep],
)

play_dep = declare_dependency(link_with: play_lib, dependencies: [engine_dep, gio_dep])
