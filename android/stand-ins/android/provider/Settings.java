package android.provider;

import android.content.ContentResolver;
import java.util.HashMap;
import java.util.Map;

public final class Settings {
    public static final class Global {
        public static final String ANIMATOR_DURATION_SCALE = "animator_duration_scale";

        public static final Map<String, Float> values = new HashMap<>();

        public static float getFloat(ContentResolver resolver, String name, float otherwise) {
            return values.getOrDefault(name, otherwise);
        }
    }

    public static final class Secure {
        public static final Map<String, Integer> values = new HashMap<>();
        public static boolean readable = true;

        public static int getInt(ContentResolver resolver, String name, int otherwise) {
            if (!readable) {
                throw new SecurityException(name + " is not readable");
            }
            return values.getOrDefault(name, otherwise);
        }
    }
}
