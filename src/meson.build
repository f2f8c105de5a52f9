config = configuration_data()
config.set_quoted('APP_ID', app_id)
config.set_quoted('VERSION', meson.project_version())
config.set_quoted('GETTEXT_PACKAGE', 'snake')
config.set_quoted('LOCALE_DIR', prefix / get_option('localedir'))
config.set_quoted('SCHEMA_DIR', datadir / 'glib-2.0' / 'schemas')
config.set_quoted('SOUND_DIR', datadir / 'snake' / 'sounds')
config.set10('HAVE_MANETTE', manette_dep.found())
configure_file(output: 'config.h', configuration: config)

src_include = include_directories('.')

# Each folder is a library that sees only the ones before it.
subdir('engine')
subdir('formats')
subdir('ai')
subdir('modes')
subdir('storage')
subdir('session')
subdir('paint')
subdir('cli')
subdir('ui')

snake = executable('snake', 'main.c', dependencies: [cli_dep, ui_dep], install: true)
