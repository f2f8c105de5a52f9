project('snake', 'c',
  version: '2.0.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

app_id = 'com.example.Snake'
prefix = get_option('prefix')
datadir = prefix / get_option('datadir')

glib_dep = dependency('glib-2.0', version: '>= 2.74', include_type: 'system')
gio_dep = dependency('gio-2.0', include_type: 'system')
gtk_dep = dependency('gtk4', version: '>= 4.8', include_type: 'system')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
canberra_dep = dependency('libcanberra', include_type: 'system')
manette_dep = dependency('manette-0.2', required: get_option('gamepad'), include_type: 'system')
math_dep = cc.find_library('m', required: false)

# Pinning both ends of each API lets one source build cleanly on the oldest and newest versions.
foreach library, version : {'GLIB': '2_74', 'GDK': '4_8', 'ADW': '1_2'}
  foreach end : ['MIN_REQUIRED', 'MAX_ALLOWED']
    add_project_arguments(f'-D@library@_VERSION_@end@=@library@_VERSION_@version@', language: 'c')
  endforeach
endforeach

add_project_arguments(
  '-D_DEFAULT_SOURCE',
  cc.get_supported_arguments(
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wvla',
    '-Wno-missing-field-initializers',
    '-Wno-unused-parameter',
  ),
  language: 'c',
)

subdir('data')
subdir('po')
subdir('src')

# Where an uninstalled program finds its data, under `meson devenv` and in tests.
uninstalled_env = {
  'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'data',
  'SNAKE_LOCALE_DIR': meson.project_build_root() / 'po',
  'SNAKE_SOUND_DIR': meson.project_build_root() / 'data' / 'sounds',
}
meson.add_devenv(uninstalled_env)

# All that playing needs, without the tests.
alias_target('game', snake, compiled_schema, sounds, translations[0])

subdir('tests')

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)
