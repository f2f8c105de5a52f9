synthesize = executable(
  'synthesize',
  'synthesize.c',
  dependencies: meson.get_compiler('c', native: true).find_library('m', required: false),
  native: true,
)

sounds = custom_target(
  'sounds',
  output: [
    'best.wav', 'bonus.wav', 'brick.wav', 'crash.wav', 'full-board.wav', 'poison.wav',
    'portal.wav', 'start.wav', 'turn.wav', 'win.wav',
    'close-in.wav', 'crumble.wav', 'echo.wav', 'flutter.wav', 'open.wav', 'petrify.wav',
    'poisoned.wav', 'push.wav', 'remains.wav', 'rumble.wav', 'splinter.wav', 'swap.wav',
    'unlock.wav',
    'eat-1.wav', 'eat-2.wav', 'eat-3.wav', 'eat-4.wav',
    'eat-5.wav', 'eat-6.wav', 'eat-7.wav', 'eat-8.wav',
  ],
  command: [synthesize, '@OUTDIR@'],
  build_by_default: true,
  install: true,
  install_dir: get_option('datadir') / 'snake' / 'sounds',
)
