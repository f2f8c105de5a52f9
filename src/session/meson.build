session_deps = [ai_dep, storage_dep]

session_lib = static_library('session',
  files(
    'keeper.c',
    'match.c',
    'new-game.c',
    'playback.c',
    'seats.c',
    'session.c',
    'step-timer.c',
    'turn-queue.c',
  ),
  dependencies: session_deps,
)

session_dep = declare_dependency(link_with: session_lib, dependencies: session_deps)
