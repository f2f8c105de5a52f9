paint_deps = [engine_dep, dependency('cairo', include_type: 'system'), math_dep]

paint_lib = static_library('paint',
  files(
    'blocks.c',
    'body.c',
    'bursts.c',
    'celebrations.c',
    'face.c',
    'figure.c',
    'foods.c',
    'ground.c',
    'head.c',
    'items.c',
    'look.c',
    'painter.c',
    'pose.c',
    'samples.c',
    'shapes.c',
    'skins.c',
    'theme.c',
    'tube.c',
    'walls.c',
  ),
  dependencies: paint_deps,
)

paint_dep = declare_dependency(link_with: paint_lib, dependencies: paint_deps)
