#pragma once

/* GTK chooses its own renderer where there is a GPU. Where GL is only emulated, that would take a
 * whole core, so the game asks for Cairo. A GSK_RENDERER of the player's wins. Call all three, in
 * this order. */

/* Sets environment variables, so it must come before any thread is started. */
void snake_renderer_prepare (void);

/* Needs the display, and must come before the first window. */
void snake_renderer_choose (void);

/* Keeps the variables from the programs that the game starts. GTK reads them once, so this may come
 * as soon as a window is realized, and later windows are drawn like the first. */
void snake_renderer_unset_variables (void);
