test_env = environment(uninstalled_env)
test_env.set('G_DEBUG', 'fatal-warnings')
test_env.set('G_TEST_SRCDIR', meson.current_source_dir())
test_env.set('GSETTINGS_BACKEND', 'memory')
test_env.set('GIO_USE_VFS', 'local')
test_env.set('SNAKE_PROGRAM', snake.full_path())
test_env.set('PYTHONDONTWRITEBYTECODE', '1')
if get_option('b_sanitize') != 'none'
  test_env.set('SNAKE_TEST_SANITIZED', '1')
endif

support_dep = declare_dependency(
  link_with: static_library('support', 'support.c', 'support-model.c', dependencies: session_dep),
  include_directories: include_directories('.'),
  dependencies: [session_dep, editor_dep, paint_dep],
)

unit_tests = [
  'ai/autopilot',
  'ai/drawn-levels',
  'ai/levels',
  'ai/rivals',
  'ai/twists',
  'editor/draft',
  'editor/strokes',
  'engine/any-rules',
  'engine/classic',
  'engine/crates',
  'engine/deadly-poison',
  'engine/events',
  'engine/fairness',
  'engine/keys',
  'engine/mirror',
  'engine/properties',
  'engine/statues',
  'engine/things',
  'engine/twin',
  'engine/twists',
  'engine/versus',
  'engine/versus-choices',
  'engine/wings',
  'formats/documents',
  'formats/level',
  'formats/level-problems',
  'formats/level-warnings',
  'formats/record',
  'formats/released-records',
  'formats/typed-levels',
  'modes/achievements',
  'modes/daily',
  'modes/measures',
  'modes/presets',
  'modes/stars',
  'paint/bounds',
  'paint/colors',
  'paint/emblems',
  'paint/ground',
  'paint/legibility',
  'paint/tiles',
  'session/achievements',
  'session/between-games',
  'session/credit',
  'session/daily',
  'session/lifetime',
  'session/match',
  'session/new-game',
  'session/saves',
  'session/seats',
  'session/session',
  'session/stars',
  'session/twists',
  'storage/days',
  'storage/journal',
  'storage/library',
  'storage/overview',
  'storage/safety',
  'storage/sandbox',
  'storage/scores',
  'storage/streak',
  'storage/totals',
  'storage/upgrade',
]

# These tests need leaks.supp. GLib has no frame pointers, so only the slow unwinder can match it.
# Eight frames are enough for that, and take much less time.
isolated_env = test_env
isolated_env.set('ASAN_OPTIONS', 'fast_unwind_on_malloc=0:malloc_context_size=8')

foreach name : unit_tests
  is_isolated = name.split('/')[0] in ['session', 'storage'] or name == 'formats/documents'
  test(name, executable(name.underscorify(), name + '.c', dependencies: support_dep),
    suite: 'unit',
    env: is_isolated ? isolated_env : test_env,
    depends: compiled_schema,
    timeout: 120,
  )
endforeach

# The effects layer is part of the interface, but needs no display.
foreach name : ['effects/effects', 'effects/sounds', 'effects/twists']
  test(name,
    executable(name.underscorify(), name + '.c', link_with: ui_lib, dependencies: support_dep),
    suite: 'unit',
    env: test_env,
    depends: sounds,
    timeout: 120,
  )
endforeach

ui_tests = [
  'accessibility',
  'achievements',
  'bad_conditions',
  'board',
  'cards',
  'classic',
  'company',
  'daily',
  'dialogs',
  'drawing',
  'editor',
  'effects',
  'figures',
  'input',
  'journey',
  'languages',
  'library',
  'manners',
  'modes',
  'options',
  'preferences',
  'records',
  'renderers',
  'replays',
  'scores',
  'speech',
  'storage',
]

# .ci/run repeats these under the sanitizers. Between them they open the main dialogs and the
# editor, and play a replay, a race and Versus.
sanitized_ui_tests = ['company', 'dialogs', 'editor', 'replays']

# Python's bindings come with the distribution, so its own interpreter goes before any other.
python = find_program('/usr/bin/python3', 'python3', required: false)
has_harness = (python.found() and find_program('Xvfb', required: false).found()
  and run_command(python, '-c', 'import gi, PIL, pytest', check: false).returncode() == 0)
frame_counter = shared_module('frame-counter', 'ui/frame-counter.c',
  dependencies: [gtk_dep, epoxy_dep],
)
program_and_data = [snake, compiled_schema, sounds, translations[0], frame_counter]

if has_harness
  umockdev = find_program('umockdev-wrapper', required: false)
  if manette_dep.found() and umockdev.found()
    ui_tests += 'gamepad'
  endif

  foreach name : ui_tests
    arguments = ['-m', 'pytest', '-qx', '-p', 'no:cacheprovider', files(f'ui/test_@name@.py')]
    test(name, name == 'gamepad' ? umockdev : python,
      args: name == 'gamepad' ? [python.full_path(), arguments] : arguments,
      suite: name in sanitized_ui_tests ? ['ui', 'sanitized'] : 'ui',
      env: test_env,
      depends: program_and_data,
      timeout: 300,
    )
  endforeach
else
  message('The tests of the real window are left out; build-aux/test installs what they need')
endif

subdir('bench')
subdir('data')
subdir('fuzz')
