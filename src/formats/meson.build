formats_deps = [engine_dep]

formats_lib = static_library('formats',
  files(
    'document.c',
    'level-faults.c',
    'level-headings.c',
    'level-lines.c',
    'level-name.c',
    'level-picture.c',
    'level-problems.c',
    'level-text.c',
    'problem.c',
    'record-text.c',
    'text.c',
  ),
  dependencies: formats_deps,
)

formats_dep = declare_dependency(link_with: formats_lib, dependencies: formats_deps)
