synthesize = executable(
  'synthesize',
  'synthesize.c',
  dependencies: meson.get_compiler('c', native: true).find_library('m', required: false),
  native: true,
)

sounds = custom_target(
  'sounds',
  output: ['start.wav', 'turn.wav', 'eat.wav', 'bonus.wav', 'crash.wav', 'win.wav', 'poison.wav'],
  command: [synthesize, '@OUTDIR@'],
  build_by_default: true,
  install: true,
  install_dir: get_option('datadir') / 'snake' / 'sounds',
)
