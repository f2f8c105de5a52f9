schema = files(f'@app_id@.gschema.xml')
install_data(schema, install_dir: datadir / 'glib-2.0' / 'schemas')
compiled_schema = gnome.compile_schemas(build_by_default: true, depend_files: schema)

desktop_file = i18n.merge_file(
  input: configure_file(
    input: f'@app_id@.desktop.in.in',
    output: '@BASENAME@',
    configuration: {'bindir': prefix / get_option('bindir')},
  ),
  output: f'@app_id@.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'applications',
)

metainfo_file = i18n.merge_file(
  input: f'@app_id@.metainfo.xml.in',
  output: '@BASENAME@',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'metainfo',
)

subdir('icons')
subdir('sounds')
