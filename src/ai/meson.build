ai_lib = static_library('ai',
  files(
    'flood.c',
    'forage.c',
    'pilot.c',
  ),
  dependencies: engine_dep,
)

ai_dep = declare_dependency(link_with: ai_lib, dependencies: engine_dep)
