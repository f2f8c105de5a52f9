/* Preloaded into a GTK program, this counts its frames and the pixels that it uploads to GL. The
 * counts are kept in the file $SNAKE_FRAME_COUNTS, which frame_counter.py reads. */
#include <epoxy/gl.h>
#include <gtk/gtk.h>
#include <sys/mman.h>

#define LATE_MICROSECONDS 25000

typedef struct {
  gint64 frames;
  gint64 late_frames;
  gint64 uploaded_pixels;
} Counts;

static Counts *counts;
static PFNGLTEXIMAGE2DPROC other_image;
static PFNGLTEXSUBIMAGE2DPROC other_sub_image;

/* Swaps the counting functions with libepoxy's own, which expect to find themselves in place. */
static void
swap_functions (void)
{
  PFNGLTEXIMAGE2DPROC image = epoxy_glTexImage2D;
  PFNGLTEXSUBIMAGE2DPROC sub_image = epoxy_glTexSubImage2D;

  epoxy_glTexImage2D = other_image;
  epoxy_glTexSubImage2D = other_sub_image;
  other_image = image;
  other_sub_image = sub_image;
}

static void
count_image (GLenum target,
             GLint level,
             GLint internal_format,
             GLsizei width,
             GLsizei height,
             GLint border,
             GLenum format,
             GLenum type,
             const void *pixels)
{
  if (pixels != NULL)
    counts->uploaded_pixels += (gint64) width * height;
  swap_functions ();
  glTexImage2D (target, level, internal_format, width, height, border, format, type, pixels);
  swap_functions ();
}

static void
count_sub_image (GLenum target,
                 GLint level,
                 GLint x,
                 GLint y,
                 GLsizei width,
                 GLsizei height,
                 GLenum format,
                 GLenum type,
                 const void *pixels)
{
  counts->uploaded_pixels += (gint64) width * height;
  swap_functions ();
  glTexSubImage2D (target, level, x, y, width, height, format, type, pixels);
  swap_functions ();
}

static gboolean
on_render (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  static gint64 last;
  gint64 now = g_get_monotonic_time ();

  counts->frames++;
  counts->late_frames += now - last > LATE_MICROSECONDS;
  last = now;
  return TRUE;
}

static gboolean
watch_surfaces (gpointer data)
{
  g_type_class_ref (GDK_TYPE_SURFACE);
  g_signal_add_emission_hook (g_signal_lookup ("render", GDK_TYPE_SURFACE), 0, on_render, NULL,
                              NULL);
  return G_SOURCE_REMOVE;
}

__attribute__ ((constructor)) static void
start_counting (void)
{
  FILE *file = fopen (g_getenv ("SNAKE_FRAME_COUNTS"), "r+e");

  g_assert (file != NULL);
  counts = mmap (NULL, sizeof *counts, PROT_READ | PROT_WRITE, MAP_SHARED, fileno (file), 0);
  (void) fclose (file);
  other_image = count_image;
  other_sub_image = count_sub_image;
  swap_functions ();
  g_idle_add_full (G_PRIORITY_HIGH, watch_surfaces, NULL, NULL);
}
