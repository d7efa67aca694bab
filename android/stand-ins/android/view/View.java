package android.view;

import android.content.Context;
import android.os.IBinder;
import android.view.accessibility.AccessibilityNodeInfo;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

public class View {
    public static final int VISIBLE = 0;
    public static final int GONE = 8;
    public static final int SYSTEM_UI_FLAG_HIDE_NAVIGATION = 0x2;
    public static final int SYSTEM_UI_FLAG_FULLSCREEN = 0x4;
    public static final int SYSTEM_UI_FLAG_LAYOUT_STABLE = 0x100;
    public static final int SYSTEM_UI_FLAG_LAYOUT_HIDE_NAVIGATION = 0x200;
    public static final int SYSTEM_UI_FLAG_LAYOUT_FULLSCREEN = 0x400;
    public static final int SYSTEM_UI_FLAG_IMMERSIVE_STICKY = 0x1000;

    public static final List<String> announcements = new CopyOnWriteArrayList<>();
    public ViewGroup.LayoutParams place;
    public int systemUi;
    private final Thread maker = Thread.currentThread();
    private int visibility;
    private boolean focused;
    private boolean clickable;
    private boolean enabled = true;
    private CharSequence description;

    public View(Context context) {}

    private void checkThread() {
        if (Thread.currentThread() != maker) {
            throw new IllegalStateException("Only the thread that made a view may change it");
        }
    }

    public void setLayoutParams(ViewGroup.LayoutParams params) {
        checkThread();
        place = params;
    }

    public void setSystemUiVisibility(int flags) {
        checkThread();
        systemUi = flags;
    }

    public void setVisibility(int newVisibility) {
        checkThread();
        visibility = newVisibility;
        focused &= visibility == VISIBLE;
    }

    public final boolean requestFocus() { return focused = visibility == VISIBLE; }
    public boolean hasFocus() { return focused; }
    public void setFocusable(boolean focusable) {}
    public void setClickable(boolean isClickable) { clickable = isClickable; }
    public void setEnabled(boolean isEnabled) { enabled = isEnabled; }
    public void setContentDescription(CharSequence words) { description = words; }
    public void setBackgroundColor(int colour) {}
    public void setPadding(int left, int top, int right, int bottom) {}
    public IBinder getWindowToken() { return null; }
    public void announceForAccessibility(CharSequence words) { announcements.add(words.toString()); }
    public boolean performClick() { return false; }
    public boolean onTouchEvent(MotionEvent event) { return clickable; }
    public WindowInsets onApplyWindowInsets(WindowInsets insets) { return insets; }

    public void onInitializeAccessibilityNodeInfo(AccessibilityNodeInfo node) {
        node.label = String.valueOf(description);
        node.pressable = clickable && enabled;
    }
}
