/* Writes the game's sounds, as 16-bit mono WAV files, into the folder it is given. */

#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#define TAU 6.283185307179586
#define RATE 44100
#define MAX_SAMPLES (3 * RATE)
#define MAX_NOTES 12

/* A note that starts or stops more abruptly than this is heard as a click. */
#define ATTACK_SECONDS 0.004

/* Pitches in hertz. The cheerful sounds share one key, so they agree when they overlap. */
#define C3 130.81
#define G3 196.00
#define C4 261.63
#define E4 329.63
#define F4_SHARP 369.99
#define G4 392.00
#define A4_SHARP 466.16
#define C5 523.25
#define D5 587.33
#define E5 659.26
#define G5 783.99
#define A5 880.00
#define C6 1046.50
#define D6 1174.66
#define E6 1318.51
#define G6 1567.98
#define C7 2093.00

typedef struct {
  double start;  /* seconds */
  double length; /* seconds; 0 ends the list */
  double from_pitch;
  double to_pitch;
} Note;

/* A hiss at the start of a sound, which makes a crunch or a thud of it. */
typedef struct {
  double length; /* seconds; 0 for none */
  double strength;
  double cutoff; /* hertz */
} Noise;

typedef struct {
  const char *name;
  double level;      /* RMS of the loudest moment, in dB below full scale */
  double brightness; /* strength of the overtones, 0 to 1 */
  Note notes[MAX_NOTES];
  Noise noise;
} Sound;

/* A crunch, and a note that leaps a fifth to @pitch. */
#define BITE(pitch)                                                                                \
  -21, 0.20, .notes[0] = { 0, 0.14, (pitch) / 1.5, pitch }, .noise = { 0.045, 0.9, 4000 }

static const Sound sounds[] = {
  { "start", -21, 0.25, .notes = { { 0, 0.16, G4, G4 }, { 0.09, 0.28, C5, C5 } } },
  /* Heard several times a second, so it stays well behind the others. */
  { "turn", -36, 0.10, .notes = { { 0, 0.035, E5, C5 } } },
  /* Quick bites in a row climb this scale. */
  { "eat-1", BITE (C5) },
  { "eat-2", BITE (D5) },
  { "eat-3", BITE (E5) },
  { "eat-4", BITE (G5) },
  { "eat-5", BITE (A5) },
  { "eat-6", BITE (C6) },
  { "eat-7", BITE (D6) },
  { "eat-8", BITE (E6) },
  /* Down into one end, and up out of the other. */
  { "portal", -25, 0.05, .notes = { { 0, 0.16, C6, G4 }, { 0.08, 0.3, C4, G5 } },
    .noise = { 0.2, 0.5, 1500 } },
  /* It is heard along with a bite, so it waits for the brick to land. */
  { "brick", -24, 0.70, .notes = { { 0.15, 0.09, G3, C3 }, { 0.23, 0.06, C4, G3 } } },
  { "best", -21, 0.25,
    .notes = { { 0, 0.12, G5, G5 },
               { 0.08, 0.12, C6, C6 },
               { 0.16, 0.12, G5, G5 },
               { 0.24, 0.5, E6, E6 },
               { 0.24, 0.5, C6, C6 } } },
  { "bonus", -21, 0.20,
    .notes = { { 0, 0.14, G5, G5 }, { 0.06, 0.14, C6, C6 }, { 0.12, 0.3, E6, E6 } } },
  /* Small speakers cannot play these pitches; the overtones carry them. */
  { "crash", -20, 0.60, .notes = { { 0, 0.18, E4, C4 }, { 0.1, 0.38, G3, C3 } },
    .noise = { 0.12, 3, 900 } },
  { "win", -21, 0.25,
    .notes = { { 0, 0.22, C5, C5 },
               { 0.11, 0.22, E5, E5 },
               { 0.22, 0.22, G5, G5 },
               { 0.36, 0.7, C6, C6 },
               { 0.36, 0.7, E5, E5 } } },
  { "full-board", -20, 0.30,
    .notes = { { 0, 0.2, G4, G4 },
               { 0.12, 0.2, C5, C5 },
               { 0.24, 0.2, E5, E5 },
               { 0.36, 0.45, G5, G5 },
               { 0.66, 0.2, E5, E5 },
               { 0.8, 0.5, A5, A5 },
               { 1.1, 0.2, G5, G5 },
               { 1.26, 1.3, C6, C6 },
               { 1.26, 1.3, E5, E5 },
               { 1.26, 1.3, C4, C4 },
               { 1.5, 0.6, G6, G6 },
               { 1.66, 0.9, C7, C7 } } },
  { "poison", -21, 0.45, .notes = { { 0, 0.15, C5, A4_SHARP }, { 0.1, 0.24, F4_SHARP, E4 } } },
  /* The same two notes, and then on down. */
  { "poisoned", -20, 0.50,
    .notes = { { 0, 0.15, C5, A4_SHARP },
               { 0.1, 0.2, F4_SHARP, E4 },
               { 0.26, 0.2, E4, C4 },
               { 0.42, 0.5, G3, C3 } } },
  /* Two glides that cross. */
  { "swap", -22, 0.15,
    .notes = { { 0, 0.22, G5, C5 }, { 0.07, 0.22, C5, G5 }, { 0.2, 0.3, C6, C6 } } },
  /* These are heard along with a bite, so they are quieter, and outlast it. */
  { "flutter", -27, 0.05,
    .notes = { { 0.06, 0.05, G5, C6 },
               { 0.11, 0.05, A5, D6 },
               { 0.16, 0.05, C6, E6 },
               { 0.21, 0.09, D6, G6 } },
    .noise = { 0.25, 0.5, 2500 } },
  { "echo", -28, 0.05, .notes = { { 0.11, 0.25, G6, G6 }, { 0.23, 0.35, C6, C6 } } },
  { "petrify", -26, 0.80,
    .notes = { { 0.08, 0.1, G4, E4 }, { 0.15, 0.1, E4, C4 }, { 0.22, 0.22, G3, G3 } } },
  { "crumble", -27, 0.70,
    .notes = { { 0.03, 0.04, E4, C4 },
               { 0.1, 0.04, G4, E4 },
               { 0.15, 0.04, C4, G3 },
               { 0.24, 0.05, E4, G3 },
               { 0.33, 0.05, G3, C3 } },
    .noise = { 0.38, 2.5, 1800 } },
  { "remains", -26, 0.10,
    .notes = { { 0.25, 0.07, G4, C5 }, { 0.32, 0.07, C5, E5 }, { 0.39, 0.12, E5, G5 } } },
  /* Two clicks, and a chime. */
  { "unlock", -22, 0.35,
    .notes = { { 0, 0.03, C7, G6 },
               { 0.06, 0.03, G6, E6 },
               { 0.12, 0.16, A5, A5 },
               { 0.19, 0.36, E6, E6 } },
    .noise = { 0.02, 1.2, 7000 } },
  /* Heard at every step of a push. */
  { "push", -29, 0.70, .notes = { { 0, 0.09, C3, G3 } }, .noise = { 0.1, 2.5, 700 } },
  { "open", -21, 0.40,
    .notes = { { 0, 0.07, C4, G3 }, { 0.08, 0.12, G4, E5 }, { 0.15, 0.28, G5, G5 } },
    .noise = { 0.1, 2, 2500 } },
  { "splinter", -23, 0.70, .notes = { { 0, 0.06, G4, C4 }, { 0.08, 0.16, E4, G3 } },
    .noise = { 0.16, 3, 3500 } },
  /* A warning: two pitches so close that they beat. */
  { "rumble", -23, 0.90,
    .notes = { { 0, 0.8, C3, C3 },
               { 0, 0.8, C3 + 9, C3 + 9 },
               { 0.12, 0.04, G5, C5 },
               { 0.3, 0.04, E5, G4 } },
    .noise = { 0.7, 3, 500 } },
  { "close-in", -21, 0.80, .notes = { { 0, 0.14, G3, C3 }, { 0.13, 0.4, G3, C3 } },
    .noise = { 0.3, 3, 600 } },
};

/* Like a struck wooden bar: a quick rise, then a decay that ends at exactly zero. */
static double
envelope (double time, double length)
{
  double rise = 0.5 - 0.5 * cos (TAU / 2 * fmin (time / ATTACK_SECONDS, 1));

  return rise * pow (1 - time / length, 3);
}

/* Mixes @note into @samples and returns the index at which it ends. */
static int
add_note (double *samples, const Note *note, double brightness)
{
  int first = (int) (note->start * RATE);
  int end = (int) fmin (first + note->length * RATE, MAX_SAMPLES);
  double phase = 0;

  for (int i = first; i < end; i++) {
    double time = (double) (i - first) / RATE;
    double left = 1 - time / note->length;
    /* The glide is over early, while the note is still loud enough to show it. */
    double pitch = note->to_pitch + (note->from_pitch - note->to_pitch) * pow (left, 6);
    double overtones = brightness * left * (sin (2 * phase) + 0.4 * sin (3 * phase));

    samples[i] += envelope (time, note->length) * (sin (phase) + overtones);
    phase += TAU * pitch / RATE;
  }

  return end;
}

/* The generator is spelled out so that every build has the same sounds. */
static void
add_noise (double *samples, const Noise *noise)
{
  double smoothing = 1 - exp (-TAU * noise->cutoff / RATE);
  uint32_t state = 1;
  double level = 0;

  for (int i = 0; i < noise->length * RATE; i++) {
    state = state * 1664525 + 1013904223;
    level += smoothing * (2.0 * state / UINT32_MAX - 1 - level);
    samples[i] += noise->strength * envelope ((double) i / RATE, noise->length) * level;
  }
}

/* Peaks say little about loudness; the RMS of the loudest 50 ms is close to what is heard. */
static double
loudness (const double *samples, int count)
{
  const int window = RATE / 20;
  double energy = 0;
  double most = 0;

  for (int i = 0; i < count; i++) {
    energy += samples[i] * samples[i];
    if (i >= window)
      energy -= samples[i - window] * samples[i - window];
    most = fmax (most, energy);
  }

  return sqrt (most / window);
}

static void
put_little_endian (FILE *file, uint32_t value, int bytes)
{
  for (int i = 0; i < bytes; i++)
    fputc ((int) ((value >> (8 * i)) & 0xff), file);
}

static bool
write_wav (const char *path, const double *samples, int count, double gain)
{
  FILE *file = fopen (path, "wb");
  bool written;

  if (file == NULL)
    return false;

  fputs ("RIFF", file);
  put_little_endian (file, 36 + 2 * count, 4);
  fputs ("WAVEfmt ", file);
  put_little_endian (file, 16, 4);       /* size of this chunk */
  put_little_endian (file, 1, 2);        /* PCM */
  put_little_endian (file, 1, 2);        /* channels */
  put_little_endian (file, RATE, 4);     /* samples a second */
  put_little_endian (file, 2 * RATE, 4); /* bytes a second */
  put_little_endian (file, 2, 2);        /* bytes a sample */
  put_little_endian (file, 16, 2);       /* bits a sample */
  fputs ("data", file);
  put_little_endian (file, 2 * count, 4);
  for (int i = 0; i < count; i++)
    put_little_endian (file, (uint32_t) lround (samples[i] * gain * INT16_MAX), 2);

  written = !ferror (file);
  return fclose (file) == 0 && written;
}

static bool
write_sound (const Sound *sound, const char *path)
{
  double samples[MAX_SAMPLES] = { 0 };
  int count = 0;

  for (int i = 0; i < MAX_NOTES && sound->notes[i].length > 0; i++) {
    int end = add_note (samples, &sound->notes[i], sound->brightness);

    if (end > count)
      count = end;
  }
  add_noise (samples, &sound->noise);

  return write_wav (path, samples, count, pow (10, sound->level / 20) / loudness (samples, count));
}

int
main (int argc, char **argv)
{
  if (argc != 2) {
    fputs ("Usage: synthesize FOLDER\n", stderr);
    return EXIT_FAILURE;
  }

  for (size_t i = 0; i < sizeof sounds / sizeof sounds[0]; i++) {
    char path[FILENAME_MAX];
    int length = snprintf (path, sizeof path, "%s/%s.wav", argv[1], sounds[i].name);

    if (length >= FILENAME_MAX || !write_sound (&sounds[i], path)) {
      perror (path);
      return EXIT_FAILURE;
    }
  }

  return EXIT_SUCCESS;
}
