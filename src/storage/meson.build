storage_deps = [modes_dep]

storage_lib = static_library('storage',
  files(
    'achievement-progress.c',
    'backend.c',
    'best-tables.c',
    'career.c',
    'days.c',
    'file-io.c',
    'key-file.c',
    'library-item.c',
    'library.c',
    'migration.c',
    'mode-entry.c',
    'progress.c',
    'recent-games.c',
    'record-folder.c',
    'recovery.c',
    'safety-copy.c',
    'score-category.c',
    'score-store.c',
    'score-table.c',
    'settings.c',
    'storage.c',
    'store.c',
    'streak.c',
    'table-choice.c',
    'worker.c',
  ),
  dependencies: storage_deps,
)

storage_dep = declare_dependency(link_with: storage_lib, dependencies: storage_deps)
