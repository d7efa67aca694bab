package android.widget;

import android.content.Context;
import android.text.Editable;
import android.text.InputFilter;
import android.text.TextWatcher;
import android.view.KeyEvent;
import android.view.View;

public class TextView extends View {
    public OnEditorActionListener actionListener;
    public String contents = "";
    /** The longest text that the field has had to lay out. */
    public int longest;
    public int imeOptions;
    private TextWatcher watcher;
    private int most = Integer.MAX_VALUE;

    public interface OnEditorActionListener {
        boolean onEditorAction(TextView view, int action, KeyEvent event);
    }

    private final class Contents implements Editable {
        @Override public int length() { return contents.length(); }
        @Override public char charAt(int index) { return contents.charAt(index); }
        @Override public CharSequence subSequence(int start, int end) { return contents.substring(start, end); }
        @Override public String toString() { return contents; }
        @Override public Editable delete(int start, int end) { return replace(start, end, ""); }

        @Override
        public Editable replace(int start, int end, CharSequence text) {
            setText(contents.substring(0, start) + text + contents.substring(end));
            return this;
        }
    }

    public TextView(Context context) { super(context); }

    public final void setText(CharSequence text) {
        contents = text.subSequence(0, Math.min(text.length(), most)).toString();
        longest = Math.max(longest, contents.length());
        if (watcher != null) {
            watcher.afterTextChanged(new Contents());
        }
    }

    public int length() { return contents.length(); }
    public void addTextChangedListener(TextWatcher added) { watcher = added; }
    public void setOnEditorActionListener(OnEditorActionListener listener) { actionListener = listener; }
    public final void setHint(CharSequence hint) {}
    public final void setHintTextColor(int colour) {}
    public void setTextColor(int colour) {}
    public void setTextSize(int unit, float size) {}
    public void setGravity(int gravity) {}
    public void setImeOptions(int options) { imeOptions = options; }
    public void setFilters(InputFilter[] filters) { most = ((InputFilter.LengthFilter) filters[0]).most; }
    public void setInputType(int type) {}
}
