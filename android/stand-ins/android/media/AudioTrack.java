package android.media;

public class AudioTrack {
    public static final int ERROR = -1;

    public static boolean hasOutput = true;

    public static int getMinBufferSize(int rate, int channels, int encoding) { return hasOutput ? 8192 : ERROR; }
}
