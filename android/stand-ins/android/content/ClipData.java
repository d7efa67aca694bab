package android.content;

import android.net.Uri;

public class ClipData {
    public Uri address;
    private final Item item = new Item();

    public static class Item {
        private CharSequence text;

        public CharSequence getText() { return text; }
    }

    public static ClipData newPlainText(CharSequence label, CharSequence text) {
        ClipData clip = new ClipData();
        clip.item.text = text;
        return clip;
    }

    public static ClipData newRawUri(CharSequence label, Uri address) {
        ClipData clip = new ClipData();
        clip.address = address;
        return clip;
    }

    public int getItemCount() { return 1; }
    public Item getItemAt(int index) { return item; }
}
