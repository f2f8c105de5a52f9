#pragma once

#include <gio/gio.h>

/* One thread that does all writing, in order, so that a slow disk never delays a step. */
#define SNAKE_TYPE_WORKER (snake_worker_get_type ())
G_DECLARE_FINAL_TYPE (SnakeWorker, snake_worker, SNAKE, WORKER, GObject)

SnakeWorker *snake_worker_new (void);

/* Like g_task_run_in_thread(), but after all earlier tasks. Keeps @task until it has completed. */
void snake_worker_run (SnakeWorker *self, GTask *task, GTaskThreadFunc function);

/* Runs the main loop until every task has completed, with those that their callbacks add. */
void snake_worker_wait (SnakeWorker *self);
