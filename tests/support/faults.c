/* Preloaded into a program, it makes the disk fail at one step. A step is a call that changes a
 * file.
 *
 * FOECRAFT_KILL_AT=N kills the program at its Nth step, halfway through if that is a write.
 * FOECRAFT_FULL_AT=N has every write from that step on find the disk full.
 */
#include <dlfcn.h>
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/uio.h>
#include <unistd.h>

static long steps;

static int is_due(const char* variable, long step) {
    const char* at = getenv(variable);
    return at != NULL && step >= strtol(at, NULL, 10);
}

static long next_step(void) {
    return __atomic_add_fetch(&steps, 1, __ATOMIC_SEQ_CST);
}

static void take_step(void) {
    if (is_due("FOECRAFT_KILL_AT", next_step())) raise(SIGKILL);
}

#define REAL(name) __extension__((__typeof__(&(name)))dlsym(RTLD_NEXT, #name))

/* Whether a write may go ahead. */
static int has_room(int file, const void* bytes, size_t half) {
    struct stat status;
    if (file <= 2 || fstat(file, &status) != 0 || !S_ISREG(status.st_mode)) return 1;
    const long step = next_step();
    if (is_due("FOECRAFT_KILL_AT", step)) {
        if (half > 0) REAL(write)(file, bytes, half);
        raise(SIGKILL);
    }
    if (!is_due("FOECRAFT_FULL_AT", step)) return 1;
    errno = ENOSPC;
    return 0;
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */
ssize_t write(int file, const void* bytes, size_t size) {
    return has_room(file, bytes, size / 2) ? REAL(write)(file, bytes, size) : -1;
}

ssize_t writev(int file, const struct iovec* parts, int count) {
    return has_room(file, parts->iov_base, parts->iov_len / 2) ? REAL(writev)(file, parts, count)
                                                               : -1;
}

ssize_t pwrite64(int file, const void* bytes, size_t size, off64_t offset) {
    return has_room(file, bytes, 0) ? REAL(pwrite64)(file, bytes, size, offset) : -1;
}

int rename(const char* from, const char* to) {
    take_step();
    return REAL(rename)(from, to);
}

int remove(const char* path) {
    take_step();
    return REAL(remove)(path);
}

int unlink(const char* path) {
    take_step();
    return REAL(unlink)(path);
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
