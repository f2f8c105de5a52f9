# Without -Dfuzz=true the targets are only compiled, so that they cannot rot.
foreach name : ['record', 'level']
  build_target(f'fuzz-@name@', name + '.c',
    target_type: get_option('fuzz') ? 'executable' : 'static_library',
    dependencies: support_dep,
    link_args: get_option('fuzz') ? ['-fsanitize=fuzzer'] : [],
  )
endforeach
