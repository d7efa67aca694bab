package mock;

/** The screen and the speaker, in {@code ../../native}. */
final class Hardware {
    static {
        System.loadLibrary("system");
    }

    private Hardware() {}

    /** Makes a window, or resizes the one there is. */
    static native void showWindow(int width, int height);

    static native void destroyWindow();

    /** Its number in /proc. */
    static native int drawingThread();

    static native long frames();

    static native long framesWithoutWindow();

    /** Rows from the bottom up, with red in each pixel's lowest byte. */
    static native int[] lastFrame();

    static native boolean isPlaying();

    static native long audibleBuffers();

    /** Ends this process as Android does, with no warning. */
    static native void kill();
}
