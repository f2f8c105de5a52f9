#include "ui/renderer.h"

#include <epoxy/gl.h>
#include <gtk/gtk.h>

/* The variables that the game set itself, newest first. The player's own are passed on. */
static GSList *own_variables;

static void
set_variable (const char *name, const char *value)
{
  if (g_getenv (name) == NULL && g_setenv (name, value, FALSE))
    own_variables = g_slist_prepend (own_variables, (gpointer) name);
}

void
snake_renderer_prepare (void)
{
  if (g_getenv ("GSK_RENDERER") != NULL)
    return;

  set_variable ("GSK_RENDERER", "cairo");

  /* With no graphics device, loading a GL driver only to ask would nearly double the launch. The
   * switch for that moved in GTK 4.16. */
  if (g_file_test ("/dev/dri", G_FILE_TEST_EXISTS))
    return;
  if (gtk_check_version (4, 16, 0) == NULL)
    set_variable ("GDK_DISABLE", "gl");
  else
    set_variable ("GDK_DEBUG", "gl-disable");
}

/* A device is no proof: a virtual machine has one, and a remote desktop cannot use it. */
static gboolean
has_gpu (GdkDisplay *display)
{
  g_autoptr (GdkGLContext) context = gdk_display_create_gl_context (display, NULL);
  gboolean is_emulated = FALSE;

  if (context == NULL || !gdk_gl_context_realize (context, NULL))
    return FALSE;

  gdk_gl_context_make_current (context);
  is_emulated =
      g_regex_match_simple ("llvmpipe|softpipe", (const char *) glGetString (GL_RENDERER), 0, 0);
  gdk_gl_context_clear_current ();
  return !is_emulated;
}

void
snake_renderer_choose (void)
{
  if (own_variables != NULL && has_gpu (gdk_display_get_default ()))
    snake_renderer_unset_variables ();
}

/* Other threads run by now. The newest variable goes first, so that none of those that they may be
 * looking for has to move. */
void
snake_renderer_unset_variables (void)
{
  g_clear_slist (&own_variables, (GDestroyNotify) g_unsetenv);
}
