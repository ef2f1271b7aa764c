/* The link to the studio, and traces. See foecraft.h.
 *
 * All of it is off until you turn it on. The game's thread then only copies into a bounded queue,
 * and one worker thread does the rest. When the queue is full, whole decisions are dropped and
 * counted. The calls that start, stop, save and flush wait for that worker.
 */
#ifndef FOECRAFT_DEBUG_H
#define FOECRAFT_DEBUG_H

#include "base.h"

enum { FOE_DEFAULT_PORT = 7741, FOE_ANY_PORT = -1 };

typedef struct foe_link_def {
    uint32_t size;
    /* 0 is FOE_DEFAULT_PORT. */
    int32_t port;
    /* In digits; by default 127.0.0.1. Any other needs a token. Nothing is encrypted. */
    const char* address;
    const char* token;
    /* The bytes that may wait for a slow studio before whole decisions are dropped. 0 is 8 MiB. */
    size_t buffer_bytes;
    /* A studio that is silent for this long has gone. 0 is 10,000. */
    uint32_t patience_milliseconds;
    /* The ids of the encounters that the game referees. See batches.h. */
    foe_array encounters; /* Of const char*. */
} foe_link_def;

/* Listens for one studio or recorder at a time. `def` and `port` may be null. It fails with
 * FOE_IO_ERROR in a library that was built with FOECRAFT_LINK off. */
FOE_API foe_status foe_link_start(foe_runtime* runtime, const foe_link_def* def, int32_t* port,
                                  foe_error* error);
FOE_API foe_status foe_link_stop(foe_runtime* runtime, foe_error* error);

/* Whether the studio wants the battle held: it has paused, or the last decision was a step or hit a
 * breakpoint. Ask after each decision and once a frame, and meanwhile only draw. The library never
 * waits by itself. A pause ends if the studio goes away. */
FOE_API foe_bool foe_is_paused(const foe_runtime* runtime);

typedef struct foe_trace_def {
    uint32_t size;
    /* Each call that records returns only once its frame is in the file. That is slower, but
     * nothing is dropped, and a crash loses at most the last frame, and not also those in the
     * queue. */
    foe_bool waits;
    /* A .foetrace file. An earlier trace is replaced, but no other file. */
    const char* path;
} foe_trace_def;

FOE_API foe_status foe_trace_start(foe_runtime* runtime, const foe_trace_def* def,
                                   foe_error* error);
/* These two fail if any frame could not be written. */
FOE_API foe_status foe_trace_flush(foe_runtime* runtime, foe_error* error);
FOE_API foe_status foe_trace_stop(foe_runtime* runtime, foe_error* error);

/* For QA builds: keeps the latest so many bytes of frames in memory. A decision of eight units
 * takes about 5,000. 0 ends it. */
FOE_API foe_status foe_rolling_trace_start(foe_runtime* runtime, size_t bytes, foe_error* error);
/* Saves those as a trace, with the note, the build's id and the pack's hash. It goes on rolling. */
FOE_API foe_status foe_rolling_trace_save(foe_runtime* runtime, const char* path, const char* note,
                                          foe_error* error);

typedef struct foe_recording {
    uint32_t size;
    foe_bool is_connected;
    /* The decisions made while anything was recording, and those of them that were dropped. */
    uint64_t decisions;
    uint64_t dropped;
} foe_recording;

FOE_API foe_status foe_get_recording(const foe_runtime* runtime, foe_recording* recording,
                                     foe_error* error);

#endif
