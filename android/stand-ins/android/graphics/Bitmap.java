package android.graphics;

import java.awt.image.BufferedImage;

public final class Bitmap {
    public enum Config { ARGB_8888 }

    BufferedImage image;

    public static Bitmap createBitmap(int width, int height, Config config) {
        Bitmap bitmap = new Bitmap();
        bitmap.image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        return bitmap;
    }

    public void getPixels(int[] pixels, int offset, int stride, int x, int y, int width, int height) {
        image.getRGB(x, y, width, height, pixels, offset, stride);
    }

    public void recycle() { image = null; }
}
