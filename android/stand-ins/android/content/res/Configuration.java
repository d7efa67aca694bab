package android.content.res;

import android.os.LocaleList;

public final class Configuration {
    public float fontScale = 1;
    private final LocaleList locales = new LocaleList();

    public LocaleList getLocales() { return locales; }
}
