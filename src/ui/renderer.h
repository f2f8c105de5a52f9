#pragma once

/* Has GTK draw with Cairo, unless GSK_RENDERER says otherwise. It sets environment variables, so
 * it must come before any thread is started. */
void snake_choose_renderer (void);

/* Keeps those variables from the programs that the game starts. GTK reads them once, so this may
 * come as soon as a window is realized, and later windows are drawn like the first. */
void snake_unset_renderer_variables (void);
