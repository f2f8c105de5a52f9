foreach name : ['records']
  benchmark(name, executable(f'bench-@name@', name + '.c', dependencies: support_dep),
    env: test_env,
    timeout: 0,
    verbose: true,
  )
endforeach
