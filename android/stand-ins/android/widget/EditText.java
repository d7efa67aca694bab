package android.widget;

import android.content.Context;

public class EditText extends TextView {
    public EditText(Context context) { super(context); }

    public void setSelection(int index) {
        if (index > length()) {
            throw new IndexOutOfBoundsException(index + " is past the end of the text");
        }
    }
}
