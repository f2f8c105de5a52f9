session_deps = [ai_dep, storage_dep]

session_lib = static_library('session',
  files(
    'achievement-recorder.c',
    'autosave.c',
    'availability.c',
    'credit.c',
    'daily-recorder.c',
    'late-game.c',
    'launch-recorder.c',
    'launch.c',
    'level-trial.c',
    'match.c',
    'model.c',
    'new-game.c',
    'next.c',
    'playback.c',
    'score-recorder.c',
    'scoreboard.c',
    'seats.c',
    'session-choices.c',
    'session.c',
    'star-recorder.c',
    'step-timer.c',
    'turn-queue.c',
  ),
  dependencies: session_deps,
)

session_dep = declare_dependency(link_with: session_lib, dependencies: session_deps)
