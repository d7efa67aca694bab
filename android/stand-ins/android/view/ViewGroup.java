package android.view;

import android.content.Context;
import java.util.ArrayList;
import java.util.List;

public abstract class ViewGroup extends View {
    public final List<View> children = new ArrayList<>();

    public static class LayoutParams {
        public int width;
        public int height;
    }

    public static class MarginLayoutParams extends LayoutParams {
        public int leftMargin;
        public int topMargin;

        public void setMargins(int left, int top, int right, int bottom) {
            leftMargin = left;
            topMargin = top;
        }
    }

    public ViewGroup(Context context) { super(context); }

    public void addView(View child) { children.add(child); }
    public void removeViewAt(int index) { children.remove(index); }
    public void removeAllViews() { children.clear(); }
    public int getChildCount() { return children.size(); }
    public View getChildAt(int index) { return children.get(index); }
}
