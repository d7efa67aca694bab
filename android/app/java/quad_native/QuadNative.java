package quad_native;

import android.view.Surface;

/** The entry points of miniquad that start the game and give it a surface. miniquad fixes the names. */
public final class QuadNative {
    private QuadNative() {}

    /** Calls {@code quad_main}, and keeps {@code receiver} for calls from the game's thread. */
    public static native void activityOnCreate(Object receiver);

    public static native void surfaceOnSurfaceCreated(Surface surface);

    public static native void surfaceOnSurfaceChanged(Surface surface, int width, int height);

    public static native void surfaceOnSurfaceDestroyed();
}
