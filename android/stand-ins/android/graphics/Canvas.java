package android.graphics;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;

public class Canvas {
    private final Graphics2D pen;

    public Canvas(Bitmap bitmap) {
        pen = bitmap.image.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    }

    public void translate(float x, float y) { pen.translate(x, y); }
    public void scale(float x, float y) { pen.scale(x, y); }

    public void drawText(String text, float x, float y, Paint paint) {
        pen.setColor(new Color(paint.colour, true));
        paint.layOut(text).draw(pen, x, y);
    }
}
