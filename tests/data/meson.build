source_root = meson.project_source_root()
manifest = source_root / f'@app_id@.json'

validators = {
  'desktop-file': ['desktop-file-validate', [desktop_file]],
  # AppStream 0.16 does not know <developer>, which rules out --strict.
  'metainfo': ['appstreamcli', ['validate', '--no-net', '--explain', metainfo_file]],
  'schema': ['glib-compile-schemas', ['--strict', '--dry-run', source_root / 'data']],
  'manifest': ['python3', [files('check_manifest.py'), manifest]],
  'layers': ['python3', [files('check_layers.py'), source_root]],
  'release': ['python3', [files('check_release.py'), source_root, meson.project_version()]],
  'potfiles': ['python3', [files('check_potfiles.py'), source_root]],
}

# Someone who only builds the game needs none of these programs.
foreach name, validator : validators
  program = find_program(validator[0], required: false, disabler: true)
  test(name, program, args: validator[1], suite: 'data')
endforeach

# Format strings that do not match their originals, and plurals that do not match their formula.
foreach language : import('fs').read(source_root / 'po' / 'LINGUAS').split()
  test(f'po-@language@', find_program('msgfmt'),
    args: ['--check', '--output-file=/dev/null', source_root / 'po' / f'@language@.po'],
    suite: 'data',
  )
endforeach
