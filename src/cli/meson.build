cli_lib = static_library('cli', files('headless.c', 'options.c', 'verify.c'), dependencies: play_dep)
cli_dep = declare_dependency(link_with: cli_lib, dependencies: play_dep)
