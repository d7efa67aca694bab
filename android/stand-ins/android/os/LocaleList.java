package android.os;

public final class LocaleList {
    public String tags = "en-GB";

    public String toLanguageTags() { return tags; }
}
