modes_deps = [formats_dep, gio_dep]

modes_lib = static_library('modes',
  files(
    'achievements.c',
    'daily.c',
    'levels.c',
    'measures.c',
    'medals.c',
    'modes.c',
    'presets.c',
    'referee.c',
    'stars-limits.c',
    'stars.c',
    'ways.c',
    'worlds.c',
  ),
  gnome.compile_resources('resources', 'modes.gresource.xml',
    c_name: 'snake_modes',
    source_dir: meson.project_source_root() / 'data',
  ),
  dependencies: modes_deps,
)

modes_dep = declare_dependency(link_with: modes_lib, dependencies: modes_deps)
