package android.view;

public final class WindowInsets {
    public int left;
    public int top;
    public int right;
    public int bottom;

    public int getSystemWindowInsetLeft() { return left; }
    public int getSystemWindowInsetTop() { return top; }
    public int getSystemWindowInsetRight() { return right; }
    public int getSystemWindowInsetBottom() { return bottom; }
}
