cli_deps = [session_dep]

cli_lib = static_library('cli',
  files(
    'headless.c',
    'options.c',
    'verify.c',
  ),
  dependencies: cli_deps,
)

cli_dep = declare_dependency(link_with: cli_lib, dependencies: cli_deps)
