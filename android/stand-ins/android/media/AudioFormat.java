package android.media;

public class AudioFormat {
    public static final int CHANNEL_OUT_STEREO = 12;
    public static final int ENCODING_PCM_FLOAT = 4;
}
