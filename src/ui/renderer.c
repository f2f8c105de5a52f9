#include "ui/renderer.h"

#include <gtk/gtk.h>

/* The variables that the game set itself. The player's own are passed on. */
static GSList *own_variables;

static void
set_variable (const char *name, const char *value)
{
  if (g_getenv (name) == NULL && g_setenv (name, value, FALSE))
    own_variables = g_slist_prepend (own_variables, (gpointer) name);
}

/* A frame changes a few cells, which Cairo redraws cheaply anywhere. Where GL is only emulated, the
 * default renderer takes a whole core. */
void
snake_choose_renderer (void)
{
  if (g_getenv ("GSK_RENDERER") != NULL)
    return;

  set_variable ("GSK_RENDERER", "cairo");

  /* GDK would still load the GL driver at launch. The switch for that moved in 4.16. */
  if (gtk_check_version (4, 16, 0) == NULL)
    set_variable ("GDK_DISABLE", "gl");
  else
    set_variable ("GDK_DEBUG", "gl-disable");
}

/* Other threads run by now. The newest variable goes first, so that none of those that they may be
 * looking for has to move. */
void
snake_unset_renderer_variables (void)
{
  g_clear_slist (&own_variables, (GDestroyNotify) g_unsetenv);
}
