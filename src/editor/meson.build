editor_deps = [formats_dep, gio_dep]

editor_lib = static_library('editor',
  files(
    'draft.c',
  ),
  dependencies: editor_deps,
)

editor_dep = declare_dependency(link_with: editor_lib, dependencies: editor_deps)
