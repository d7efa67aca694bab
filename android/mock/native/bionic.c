// Where Android's C library differs from glibc. run.sh forwards every other symbol unchanged.

#include <errno.h>
#include <jni.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define AS_BIONIC(name) __attribute__((symver(#name "@LIBC")))

AS_BIONIC(__errno) int *bionic_errno(void) { return &errno; }

// The POSIX kind, which glibc keeps under another name.
AS_BIONIC(strerror_r) int bionic_strerror_r(int error, char *text, size_t size) {
    return strerror_r(error, text, size);
}

AS_BIONIC(sysconf) long bionic_sysconf(int name) {
    enum { PAGESIZE = 39, PAGE_SIZE = 40, PROCESSORS_ONLINE = 97 };
    if (name == PAGESIZE || name == PAGE_SIZE) return sysconf(_SC_PAGESIZE);
    if (name == PROCESSORS_ONLINE) return sysconf(_SC_NPROCESSORS_ONLN);
    fprintf(stderr, "The mock host does not know sysconf(%d)\n", name);
    abort();
}

AS_BIONIC(__system_property_get) int bionic_property(const char *name, char *value) {
    *value = '\0';
    return 0;
}

static atomic_int sync_microseconds;

AS_BIONIC(fdatasync) int bionic_fdatasync(int file) {
    usleep(sync_microseconds);
    return fdatasync(file);
}

void Java_mock_Hardware_slowDisk(JNIEnv *env, jclass class, jint millis) { sync_microseconds = 1000 * millis; }

int __android_log_write(int priority, const char *tag, const char *text) {
    return fprintf(stderr, "%s: %s\n", tag, text);
}

// The game reads no assets, but miniquad links against the means to.
#define NEVER_CALLED(name) void name(void) { abort(); }
NEVER_CALLED(AAssetManager_fromJava)
NEVER_CALLED(AAssetManager_open)
NEVER_CALLED(AAsset_close)
NEVER_CALLED(AAsset_getLength64)
NEVER_CALLED(AAsset_read)
