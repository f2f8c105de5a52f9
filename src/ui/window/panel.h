#pragma once

#include <adwaita.h>

#include "session/model.h"

/* A part of the main window that shows the model. Templates look their values up from here.
 *
 * Properties:
 *   model  set once, by the window
 *   match  the one on the board, or NULL before that
 */
#define SNAKE_TYPE_PANEL (snake_panel_get_type ())
G_DECLARE_DERIVABLE_TYPE (SnakePanel, snake_panel, SNAKE, PANEL, AdwBin)

struct _SnakePanelClass {
  AdwBinClass parent_class;

  /* For what a template cannot bind. May be NULL. */
  void (*connect_model) (SnakePanel *self, SnakeModel *model);
};

/* These belong to the panel, which may be of any subclass. */
SnakeModel *snake_panel_get_model (gpointer self);
SnakeMatch *snake_panel_get_match (gpointer self);
