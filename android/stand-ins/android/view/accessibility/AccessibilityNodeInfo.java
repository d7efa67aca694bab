package android.view.accessibility;

public class AccessibilityNodeInfo {
    public String label;
    public boolean pressable;
    public boolean on;

    public void setClassName(CharSequence name) {}
    public void setCheckable(boolean checkable) {}
    public void setChecked(boolean checked) { on = checked; }
}
