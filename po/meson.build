translations = i18n.gettext('snake',
  preset: 'glib',
  args: ['--add-comments=Translators:', '--add-location=file'],
)
