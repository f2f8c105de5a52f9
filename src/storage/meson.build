storage_deps = [modes_dep]

storage_lib = static_library('storage',
  files(
    'file-io.c',
    'progress.c',
    'record-writer.c',
    'score-category.c',
    'score-entries.c',
    'score-store.c',
    'settings.c',
  ),
  dependencies: storage_deps,
)

storage_dep = declare_dependency(link_with: storage_lib, dependencies: storage_deps)
