#pragma once

#include "session/launch.h"

typedef struct {
  SnakeLaunch launch;
  GPtrArray *file_names; /* of every file, as typed */
  GFile *verify_file;
  gboolean trace;
  gboolean headless;
  gboolean version;
} SnakeOptions;

/* @options must start zeroed. Prints the help and exits on --help. */
gboolean snake_options_parse (SnakeOptions *options, char **argv, GError **error);
void snake_options_clear (SnakeOptions *options);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SnakeOptions, snake_options_clear)
