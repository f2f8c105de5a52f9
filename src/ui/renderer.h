#pragma once

/* Has GTK draw with Cairo, unless GSK_RENDERER says otherwise. It sets environment variables, so
 * it must come before any thread is started. */
void snake_choose_renderer (void);
