package android.graphics;

import java.awt.Font;
import java.awt.font.FontRenderContext;
import java.awt.font.TextLayout;

public class Paint {
    public static final int ANTI_ALIAS_FLAG = 0x1;
    public static final int LINEAR_TEXT_FLAG = 0x40;
    public static final int SUBPIXEL_TEXT_FLAG = 0x80;

    int colour;
    private float size;
    private Typeface face;

    public Paint(int flags) {}

    TextLayout layOut(String text) {
        Font font = new Font("DejaVu Sans", face.bold ? Font.BOLD : Font.PLAIN, 1).deriveFont(size);
        return new TextLayout(text, font, new FontRenderContext(null, true, true));
    }

    public void setColor(int argb) { colour = argb; }
    public void setTextSize(float pixels) { size = pixels; }
    public Typeface setTypeface(Typeface newFace) { return face = newFace; }
    public float measureText(String text) { return text.isEmpty() ? 0 : layOut(text).getAdvance(); }
}
