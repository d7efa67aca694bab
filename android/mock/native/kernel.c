// What the mock phone needs of the kernel, and Java cannot ask for.

#include <fcntl.h>
#include <jni.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <signal.h>
#include <stddef.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#define KILL_ON(call) \
    BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_##call, 0, 1), BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_KILL_PROCESS)

// Android 8 kills an app for any call that its own C library does not make. These are the ones
// that Rust's libraries try on Linux, in the hope of a plain error.
jboolean Java_mock_Hardware_filterSystemCalls(JNIEnv *env, jclass class) {
    struct sock_filter steps[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
        KILL_ON(copy_file_range),
        KILL_ON(renameat2),
        KILL_ON(statx),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
    };
    struct sock_fprog filter = {sizeof steps / sizeof *steps, steps};
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
           syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_TSYNC, &filter) == 0;
}

jint Java_mock_Hardware_open(JNIEnv *env, jclass class, jstring path) {
    const char *text = (*env)->GetStringUTFChars(env, path, NULL);
    int file = open(text, O_RDONLY);
    (*env)->ReleaseStringUTFChars(env, path, text);
    return file;
}

void Java_mock_Hardware_kill(void) { raise(SIGKILL); }
