package android.graphics;

public class Typeface {
    public static final int NORMAL = 0;
    public static final int BOLD = 1;

    boolean bold;

    public static Typeface defaultFromStyle(int style) {
        Typeface face = new Typeface();
        face.bold = style == BOLD;
        return face;
    }
}
