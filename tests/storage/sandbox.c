#include "storage/sandbox.h"

/* Under --filesystem="/srv/player/My Games" and --filesystem=/tmp/allowed. */
#define MOUNTS                                                                                     \
  "1 0 0:40 /newroot / rw - tmpfs tmpfs rw\n"                                                      \
  "2 1 0:41 / /dev rw - tmpfs tmpfs rw\n"                                                          \
  "3 1 0:30 /.flatpak/com.example.Snake/tmp /tmp rw - tmpfs tmpfs rw\n"                            \
  "4 1 8:1 /srv/player/.var/app/com.example.Snake/cache/tmp /var/tmp rw - ext4 /dev/sda1 rw\n"     \
  "5 1 8:1 /srv/player/My\\040Games /srv/player/My\\040Games rw - ext4 /dev/sda1 rw\n"             \
  "6 3 0:31 /allowed /tmp/allowed rw - tmpfs tmpfs rw\n"                                           \
  "7 1 0:42 /by-app/com.example.Snake /run/flatpak/doc rw - fuse.portal portal rw\n"

static gboolean
hides (const char *mounts, const char *path)
{
  g_autoptr (GFile) folder = g_file_new_for_path (path);

  return snake_sandbox_hides (mounts, folder);
}

static void
test_hides (void)
{
  g_assert_true (hides (MOUNTS, "/srv/player"));
  g_assert_true (hides (MOUNTS, "/srv/player/My Games 2"));
  g_assert_true (hides (MOUNTS, "/tmp"));
  g_assert_true (hides (MOUNTS, "/var/tmp"));
  g_assert_true (hides (MOUNTS, "/dev/shm"));

  g_assert_false (hides (MOUNTS, "/srv/player/My Games"));
  g_assert_false (hides (MOUNTS, "/srv/player/My Games/old"));
  g_assert_false (hides (MOUNTS, "/tmp/allowed"));
  g_assert_false (hides (MOUNTS, "/run/flatpak/doc/1a2b"));
  g_assert_false (hides (MOUNTS "8 3 0:31 / /tmp rw - tmpfs tmpfs rw\n", "/tmp"));
}

static void
test_command (void)
{
  static const char *const cases[][2] = {
    { "a.snake", "--filesystem=\"$PWD\" com.example.Snake --record a.snake" },
    { "/srv/a.snake", "--filesystem=/srv com.example.Snake --record /srv/a.snake" },
    { "file:///srv/a", "--filesystem=/srv com.example.Snake --record 'file:///srv/a'" },
    { "/my games/$a", "--filesystem='/my games' com.example.Snake --record '/my games/$a'" },
    { "../old/a", "--filesystem=\"$PWD\" --filesystem=\"$(realpath -- ../old)\" "
                  "com.example.Snake --record ../old/a" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    const char *argv[] = { "snake", "--record", cases[i][0], NULL };
    g_autofree char *command = snake_sandbox_get_command (argv, argv + 2);
    g_autofree char *expected = g_strconcat ("flatpak run ", cases[i][1], NULL);

    g_assert_cmpstr (command, ==, expected);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sandbox/hides", test_hides);
  g_test_add_func ("/sandbox/command", test_command);
  return g_test_run ();
}
