package android.net;

import android.os.Parcelable;
import java.net.URI;
import java.net.URISyntaxException;

public abstract class Uri implements Parcelable {
    public String text;

    public static Uri parse(String text) {
        Uri address = new Uri() {};
        address.text = text;
        return address;
    }

    public static String encode(String segment) {
        try {
            return new URI(null, null, segment, null).toASCIIString().replace("/", "%2F");
        } catch (URISyntaxException failure) {
            throw new AssertionError(failure);
        }
    }

    public String getLastPathSegment() { return URI.create(text.substring(text.lastIndexOf('/') + 1)).getPath(); }
}
