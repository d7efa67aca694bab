package android.content;

public class ClipboardManager {
    /** How a system treats an app that may not use the clipboard. */
    public enum Access { ALLOWED, IGNORED, REFUSED }

    public volatile Access access = Access.ALLOWED;
    private volatile ClipData clip;

    private boolean isAllowed() {
        if (access == Access.REFUSED) {
            throw new SecurityException("This app may not use the clipboard");
        }
        return access == Access.ALLOWED;
    }

    public ClipData getPrimaryClip() { return isAllowed() ? clip : null; }
    public void setPrimaryClip(ClipData newClip) { clip = isAllowed() ? newClip : clip; }
}
