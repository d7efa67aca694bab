package game.cattail;

import android.view.Surface;
import quad_native.QuadNative;

/**
 * The link to the native game, which starts once and outlives any one activity.
 *
 * <p>A message either way is a verb and its arguments, as an array of strings. They are all listed
 * in {@code src/platform/android/messages.rs}.
 */
final class Game {
    static final Game LINK = new Game();

    static {
        System.loadLibrary("cattail");
    }

    private volatile MainActivity activity;
    private boolean started;

    private Game() {}

    private static native void deliver(String[] words);

    void attach(MainActivity newest) {
        activity = newest;
    }

    void detach(MainActivity finished) {
        if (activity == finished) {
            activity = null;
        }
    }

    /** Ignores an activity that has been replaced: its last callbacks come after the new one's first. */
    void report(MainActivity from, Object... message) {
        if (from != activity) {
            return;
        }
        String[] words = new String[message.length];
        for (int i = 0; i < words.length; i++) {
            words[i] = String.valueOf(message[i]);
        }
        deliver(words);
    }

    /**
     * miniquad spins whenever it has no surface. So it is started only once there is one, and is
     * never told of a loss: the game stops drawing instead, and the next surface replaces the old.
     */
    void replaceSurface(Surface surface) {
        if (!started) {
            started = true;
            QuadNative.activityOnCreate(this);
        }
        QuadNative.surfaceOnSurfaceCreated(surface);
    }

    /** Called from native code, on the game's thread. */
    void request(final String[] words) {
        final MainActivity target = activity;
        if (target == null) {
            return;
        }
        target.runOnUiThread(new Runnable() {
            @Override
            public void run() {
                target.perform(words);
            }
        });
    }
}
