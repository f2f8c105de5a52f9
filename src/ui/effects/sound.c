/* A hung sound server blocks libcanberra for half a minute, so only a worker thread ever calls it,
 * and nothing waits for that thread. */
#include "config.h"

#include "ui/effects/sound.h"

#include <canberra.h>

#define STALE_AFTER (250 * G_TIME_SPAN_MILLISECOND)
#define RETRY_AFTER (10 * G_TIME_SPAN_SECOND)
#define MAX_WAITING 8

typedef struct {
  const char *name;
  gint64 time;
} Request;

static ca_context *
open_context (void)
{
  ca_context *context = NULL;

  if (ca_context_create (&context) != CA_SUCCESS)
    return NULL;

  ca_context_change_props (context, CA_PROP_APPLICATION_NAME, g_get_application_name (),
                           CA_PROP_APPLICATION_ID, APP_ID, CA_PROP_APPLICATION_ICON_NAME, APP_ID,
                           NULL);
  if (ca_context_open (context) != CA_SUCCESS)
    g_clear_pointer (&context, ca_context_destroy);
  return context;
}

/* Returns whether the server is still there. */
static gboolean
play (ca_context *context, const char *name)
{
  const char *folder = g_getenv ("SNAKE_SOUND_DIR");
  g_autofree char *path = g_strdup_printf ("%s/%s.wav", folder != NULL ? folder : SOUND_DIR, name);
  int result = CA_SUCCESS;

  /* The default role is muted along with the desktop's event sounds. Cached samples would outlive
   * the process, and an upgrade. */
  result = ca_context_play (context, 0, CA_PROP_MEDIA_FILENAME, path, CA_PROP_MEDIA_ROLE, "game",
                            CA_PROP_CANBERRA_CACHE_CONTROL, "never", NULL);
  return result == CA_SUCCESS || result == CA_ERROR_NOTFOUND || result == CA_ERROR_CORRUPT;
}

/* With PULSE_SERVER set, libcanberra never finds a lost server again, so the context is dropped. */
static void
offer (ca_context **context, const Request *request)
{
  if (*context != NULL && g_get_monotonic_time () - request->time < STALE_AFTER &&
      !play (*context, request->name))
    g_clear_pointer (context, ca_context_destroy);
}

static gpointer
serve (gpointer queue)
{
  ca_context *context = NULL;
  gint64 next_try = 0;

  for (;;) {
    g_autofree Request *request = g_async_queue_pop (queue);

    offer (&context, request);
    if (context == NULL && request->time >= next_try) {
      context = open_context ();
      offer (&context, request);
      if (context == NULL)
        next_try = g_get_monotonic_time () + RETRY_AFTER;
    }
  }
  return NULL;
}

void
snake_sound_play (const char *name)
{
  static GAsyncQueue *queue;
  Request request = { name, g_get_monotonic_time () };

  if (queue == NULL) {
    queue = g_async_queue_new ();
    g_thread_unref (g_thread_new ("sound", serve, queue));
  }
  if (g_async_queue_length (queue) < MAX_WAITING)
    g_async_queue_push (queue, g_memdup2 (&request, sizeof request));
}
