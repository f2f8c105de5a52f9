schema = files(f'@app_id@.gschema.xml')
install_data(schema, install_dir: datadir / 'glib-2.0' / 'schemas')
compiled_schema = gnome.compile_schemas(build_by_default: true, depend_files: schema)

# The path is absolute, because a prefix need not be on the desktop's PATH. An Exec line is
# unescaped twice: as a string, then as a quoted argument.
exec_dir = (prefix / get_option('bindir')).replace('\\', '\\\\\\\\')
foreach character : ['"', '$', '`']
  exec_dir = exec_dir.replace(character, '\\\\' + character)
endforeach

desktop_file = i18n.merge_file(
  input: configure_file(
    input: f'@app_id@.desktop.in.in',
    output: '@BASENAME@',
    configuration: {'bindir': exec_dir.replace('%', '%%')},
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

i18n.merge_file(
  input: f'@app_id@.mime.xml.in',
  output: f'@app_id@.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'mime' / 'packages',
)

install_man('snake.6')

subdir('icons')
subdir('sounds')
