ai_lib = static_library('ai',
  files(
    'dawdle.c',
    'flood.c',
    'forage.c',
    'lookout.c',
    'pilot.c',
    'rehearsal.c',
    'scent.c',
    'scheme.c',
    'senses.c',
    'sketch.c',
    'territory.c',
  ),
  dependencies: engine_dep,
)

ai_dep = declare_dependency(link_with: ai_lib, dependencies: engine_dep)
