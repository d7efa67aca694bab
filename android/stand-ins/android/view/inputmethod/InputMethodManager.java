package android.view.inputmethod;

import android.os.IBinder;
import android.view.View;

public final class InputMethodManager {
    public volatile boolean showing;

    public boolean showSoftInput(View view, int flags) { return showing = view.hasFocus(); }

    public boolean hideSoftInputFromWindow(IBinder window, int flags) {
        showing = false;
        return true;
    }
}
