editor_deps = [formats_dep, gio_dep]

editor_lib = static_library('editor',
  files(
    'brushes.c',
    'draft.c',
    'edit.c',
    'resize.c',
    'stroke.c',
  ),
  dependencies: editor_deps,
)

editor_dep = declare_dependency(link_with: editor_lib, dependencies: editor_deps)
