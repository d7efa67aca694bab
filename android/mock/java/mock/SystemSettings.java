package mock;

import android.provider.Settings;
import java.awt.image.BufferedImage;

/** Changing the phone's language, font size and contrast under the running game. */
final class SystemSettings extends Chapter {
    SystemSettings(Phone phone, Player player) {
        super(phone, player);
    }

    void areFollowed() {
        // The game does not speak the first.
        phone.configure(settings -> settings.getLocales().tags = "zu-ZA,de-AT");
        player.find("Menü");
        player.photograph("german");
        phone.configure(settings -> settings.getLocales().tags = "en-AU");
        int usual = player.find("Menu").bounds().height;

        phone.configure(settings -> settings.fontScale = 2);
        player.await("larger controls", () -> player.find("Menu").bounds().height > usual);
        player.photograph("large-text");
        phone.configure(settings -> settings.fontScale = 1);

        int porch = brightness(player.photograph("porch"));
        phone.toBackground();
        Settings.Secure.readable = true;
        Settings.Secure.values.put("high_text_contrast_enabled", 1);
        phone.toForeground();
        player.check("a pale board", brightness(player.photograph("contrast")) > porch + 30);
        passed("the system's language, font size and contrast");
    }

    /** The mean of green, from 0 to 255. */
    private static int brightness(BufferedImage image) {
        long sum = 0;
        int[] pixels = image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
        for (int pixel : pixels) {
            sum += pixel >> 8 & 0xff;
        }
        return (int) (sum / pixels.length);
    }
}
