#include "ui/renderer.h"

#include <gtk/gtk.h>

/* A frame changes a few cells, which Cairo redraws cheaply anywhere. Where GL is only emulated, the
 * default renderer takes a whole core. */
void
snake_choose_renderer (void)
{
  if (g_getenv ("GSK_RENDERER") != NULL)
    return;

  g_setenv ("GSK_RENDERER", "cairo", FALSE);

  /* GDK would still load the GL driver at launch. The switch for that moved in 4.16. */
  if (gtk_check_version (4, 16, 0) == NULL)
    g_setenv ("GDK_DISABLE", "gl", FALSE);
  else
    g_setenv ("GDK_DEBUG", "gl-disable", FALSE);
}
