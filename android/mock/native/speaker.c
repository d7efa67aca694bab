// As much of OpenSL ES as quad-snd uses: one player that consumes buffers of samples in real time.

#include <jni.h>
#include <math.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>
#include <unistd.h>

// An interface is a pointer to a pointer to a table of functions. These are the places in the tables.
enum { REALIZE = 0, GET_INTERFACE = 3 };
enum { CREATE_AUDIO_PLAYER = 2, CREATE_OUTPUT_MIX = 7 };
enum { SET_PLAY_STATE = 0 };
enum { ENQUEUE = 0, REGISTER_CALLBACK = 3 };

enum { SUCCESS = 0, RESOURCE_ERROR = 4, STATE_PLAYING = 3, BUFFER_MICROSECONDS = 23220 };

static void **object, **engine, **play, **queue;
// Each identifier is simply the interface that it names.
const void *SL_IID_ENGINE = &engine, *SL_IID_PLAY = &play, *SL_IID_BUFFERQUEUE = &queue;

static void (*refill)(void *queue, void *context);
static void *refill_context;
static atomic_bool playing, broken;
static atomic_long audible_buffers;

static int realize(void *self, uint32_t async) { return SUCCESS; }

static int get_interface(void *self, void *identifier, void **found) {
    *found = identifier;
    return SUCCESS;
}

static int create(void *self, void **created) {
    *created = &object;
    return SUCCESS;
}

static int create_player(void *self, void **created) { return broken ? RESOURCE_ERROR : create(self, created); }

static int set_play_state(void *self, uint32_t state) {
    playing = state == STATE_PLAYING;
    return SUCCESS;
}

static int enqueue(void *self, const float *samples, uint32_t bytes) {
    bool audible = false;
    for (uint32_t i = 0; i < bytes / sizeof *samples; i++) audible |= fabsf(samples[i]) > 0.01f;
    audible_buffers += audible;
    return SUCCESS;
}

static void *consume(void *unused) {
    for (;; usleep(playing ? BUFFER_MICROSECONDS : 4 * BUFFER_MICROSECONDS)) {
        if (playing) refill(&queue, refill_context);
    }
    return NULL;
}

static int register_callback(void *self, void (*callback)(void *, void *), void *context) {
    refill = callback;
    refill_context = context;
    pthread_t thread;
    return pthread_create(&thread, NULL, consume, NULL);
}

static void **object = (void *[]){[REALIZE] = realize, [GET_INTERFACE] = get_interface};
static void **engine = (void *[]){[CREATE_AUDIO_PLAYER] = create_player, [CREATE_OUTPUT_MIX] = create};
static void **play = (void *[]){[SET_PLAY_STATE] = set_play_state};
static void **queue = (void *[]){[ENQUEUE] = enqueue, [REGISTER_CALLBACK] = register_callback};

int slCreateEngine(void **created) { return create(NULL, created); }

void Java_mock_Hardware_breakSpeaker(JNIEnv *env, jclass class) { broken = true; }

jboolean Java_mock_Hardware_isPlaying(JNIEnv *env, jclass class) { return playing; }

jlong Java_mock_Hardware_audibleBuffers(JNIEnv *env, jclass class) { return audible_buffers; }
