// Times native ICU for src/jobs/icu.ts.
//
// Usage: icu line|bidi MILLISECONDS < PARAGRAPHS
// The input is UTF-16 in the machine's byte order, with U+0000 after each paragraph. The output is
// the milliseconds that one pass over it takes, and the number of breaks or runs in a pass.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unicode/ubidi.h>
#include <unicode/ubrk.h>
#include <unicode/ustring.h>

enum { CAPACITY = 1 << 20 };

typedef int (*Job)(const UChar *text, int32_t length);

static UChar input[CAPACITY];
static int32_t lengths[CAPACITY];
static int paragraphs;

// ICU's objects are made once and reused, which is its fastest way.
static UBreakIterator *breaker;
static UBiDi *bidi;
static UErrorCode status = U_ZERO_ERROR;

static int count_breaks(const UChar *text, int32_t length) {
  int count = 0;
  ubrk_setText(breaker, text, length, &status);
  while (ubrk_next(breaker) != UBRK_DONE) count++;
  return count;
}

static int count_runs(const UChar *text, int32_t length) {
  ubidi_setPara(bidi, text, length, UBIDI_DEFAULT_LTR, NULL, &status);
  int count = ubidi_countRuns(bidi, &status);
  for (int32_t run = 0, start, size; run < count; run++) {
    ubidi_getVisualRun(bidi, run, &start, &size);
  }
  return count;
}

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec * 1e3 + time.tv_nsec / 1e6;
}

static int pass(Job job) {
  int count = 0;
  const UChar *text = input;
  for (int index = 0; index < paragraphs; text += lengths[index++] + 1) {
    count += job(text, lengths[index]);
  }
  return count;
}

static double time_pass(Job job, double duration) {
  double started = now();
  int passes = 0;
  for (; passes == 0 || now() - started < duration; passes++) pass(job);
  return (now() - started) / passes;
}

static int fail(const char *message) {
  fprintf(stderr, "icu: %s\n", message);
  return 1;
}

int main(int argc, char **argv) {
  if (argc != 3) return fail("usage: icu line|bidi MILLISECONDS < PARAGRAPHS");
  Job job = strcmp(argv[1], "line") == 0 ? count_breaks : count_runs;

  size_t units = fread(input, sizeof(UChar), CAPACITY, stdin);
  if (units == CAPACITY) return fail("the input is too long");
  for (size_t start = 0; start < units; start += lengths[paragraphs++] + 1) {
    lengths[paragraphs] = u_strlen(input + start);
  }

  breaker = ubrk_open(UBRK_LINE, "en", NULL, 0, &status);
  bidi = ubidi_open();
  if (U_FAILURE(status)) return fail(u_errorName(status));

  int count = pass(job); // This also warms the caches.
  double time = time_pass(job, atof(argv[2]));
  if (U_FAILURE(status)) return fail(u_errorName(status));
  printf("%.6f %d\n", time, count);
  return 0;
}
