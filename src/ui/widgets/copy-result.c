#include "ui/widgets/copy-result.h"

#include <glib/gi18n.h>

#include "ui/widgets/widgets.h"

#define TOAST_SECONDS 2

void
snake_copy_result (const SnakeSharedResult *result, AdwToastOverlay *toasts)
{
  g_autofree char *text = snake_format_shared_result (result);
  AdwToast *toast = snake_toast_new (_ ("Result copied"));

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (toasts)), text);
  adw_toast_set_timeout (toast, TOAST_SECONDS);
  adw_toast_overlay_add_toast (toasts, toast);
}
