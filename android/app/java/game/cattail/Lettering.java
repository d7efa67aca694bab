package game.cattail;

import android.graphics.Bitmap;
import android.graphics.Canvas;
import android.graphics.Paint;
import android.graphics.Typeface;

/** Sets what the game's typeface lacks in the system's fonts. Both methods take a text and whether it is bold. */
final class Lettering {
    /** Text is set at this size and scaled, so that it is as wide as it was measured at any size. */
    private static final float EM = 100;

    private Lettering() {}

    /** The width in ems. */
    static float measure(String[] words) {
        return paintFor(words).measureText(words[0]) / EM;
    }

    /** Also takes the em, the baseline's left end, the colour and the picture's size. Gives plain ARGB. */
    static int[] paint(String[] words) {
        Paint paint = paintFor(words);
        paint.setColor(Integer.parseInt(words[5]));
        int width = Integer.parseInt(words[6]);
        int height = Integer.parseInt(words[7]);
        Bitmap bitmap = Bitmap.createBitmap(width, height, Bitmap.Config.ARGB_8888);

        Canvas canvas = new Canvas(bitmap);
        float scale = Float.parseFloat(words[2]) / EM;
        canvas.translate(Float.parseFloat(words[3]), Float.parseFloat(words[4]));
        canvas.scale(scale, scale);
        canvas.drawText(words[0], 0, 0, paint);

        int[] pixels = new int[width * height];
        bitmap.getPixels(pixels, 0, width, 0, 0, width, height);
        bitmap.recycle();
        return pixels;
    }

    private static Paint paintFor(String[] words) {
        Paint paint = new Paint(Paint.ANTI_ALIAS_FLAG | Paint.LINEAR_TEXT_FLAG | Paint.SUBPIXEL_TEXT_FLAG);
        paint.setTypeface(Typeface.defaultFromStyle(Boolean.parseBoolean(words[1]) ? Typeface.BOLD : Typeface.NORMAL));
        paint.setTextSize(EM);
        return paint;
    }
}
