foreach name : ['autopilot', 'medals', 'records', 'rivals']
  benchmark(name, executable(f'bench-@name@', name + '.c', dependencies: support_dep),
    env: test_env,
    timeout: 0,
    verbose: true,
  )
endforeach

pilot_dep = declare_dependency(
  link_with: static_library('pilot', 'pilot.c', dependencies: session_dep),
  dependencies: session_dep,
)

benchmark('journey', executable('bench-journey', 'journey.c', dependencies: pilot_dep),
  env: test_env,
  timeout: 0,
  verbose: true,
)

test('bench/third-stars', executable('third-stars', 'third-stars.c', dependencies: pilot_dep),
  suite: 'unit',
  env: test_env,
  timeout: 120,
)

window_tools = [
  executable('empty-window', 'empty-window.c', dependencies: adwaita_dep),
  executable('moving-square', 'moving-square.c', dependencies: ui_dep),
  executable('long-game', 'long-game.c', dependencies: support_dep),
]

if has_harness
  bench_env = test_env
  bench_env.set('PYTHONPATH', meson.project_source_root() / 'tests' / 'ui')
  foreach name : ['compositors', 'editor', 'storage', 'window']
    benchmark(name, python,
      args: files(name + '.py'),
      env: bench_env,
      depends: [program_and_data, window_tools],
      timeout: 0,
      verbose: true,
    )
  endforeach
endif
