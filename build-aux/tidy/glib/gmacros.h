/* build-aux/lint puts this in front of GLib's own. GLib defines five cleanup functions for each of
 * GTK's hundreds of types, and every check would read them all again for each file. The analyzer
 * never follows a cleanup, so declaring the ones for g_autoptr and g_autolist is enough. */
#pragma once

#include_next <glib/gmacros.h>

#undef _GLIB_DEFINE_AUTOPTR_CLEANUP_FUNCS
#define _GLIB_DEFINE_AUTOPTR_CLEANUP_FUNCS(Type, Parent, cleanup)                                  \
  typedef Type *_GLIB_AUTOPTR_TYPENAME (Type);                                                     \
  typedef GList *_GLIB_AUTOPTR_LIST_TYPENAME (Type);                                               \
  void _GLIB_AUTOPTR_FUNC_NAME (Type) (void *);                                                    \
  void _GLIB_AUTOPTR_LIST_FUNC_NAME (Type) (void *);
