paint_deps = [engine_dep, dependency('cairo', include_type: 'system'), math_dep]

paint_lib = static_library('paint',
  files(
    'ground.c',
    'items.c',
    'painter.c',
    'shapes.c',
    'snakes.c',
    'theme.c',
    'walls.c',
  ),
  dependencies: paint_deps,
)

paint_dep = declare_dependency(link_with: paint_lib, dependencies: paint_deps)
