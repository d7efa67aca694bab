package game.cattail;

import android.content.Context;
import android.text.Editable;
import android.text.InputType;
import android.text.TextWatcher;
import android.view.Gravity;
import android.view.KeyEvent;
import android.view.inputmethod.EditorInfo;
import android.view.inputmethod.InputMethodManager;
import android.widget.EditText;
import android.widget.TextView;

/** A real text field over the game's focused one, so that every keyboard and script works. */
final class NameField extends EditText implements TextWatcher, TextView.OnEditorActionListener {
    private static final int PAPER = 0xfffffaee;
    private static final int INK = 0xff2b2118;
    private static final int SOFT_INK = 0xff63503c;
    /** TypedValue.COMPLEX_UNIT_PX. */
    private static final int IN_PIXELS = 0;

    private final MainActivity activity;
    /** Null while no name is being typed. */
    private Item editing;

    NameField(MainActivity activity) {
        super(activity);
        this.activity = activity;
        setInputType(InputType.TYPE_CLASS_TEXT | InputType.TYPE_TEXT_VARIATION_PERSON_NAME
                | InputType.TYPE_TEXT_FLAG_CAP_WORDS);
        setImeOptions(EditorInfo.IME_ACTION_DONE);
        setGravity(Gravity.CENTER_VERTICAL);
        setBackgroundColor(PAPER);
        setTextColor(INK);
        setHintTextColor(SOFT_INK);
        setVisibility(GONE);
        addTextChangedListener(this);
        setOnEditorActionListener(this);
    }

    void follow(Item[] items) {
        for (Item item : items) {
            if (item.isBeingEdited()) {
                edit(item);
                return;
            }
        }
        if (editing != null) {
            editing = null;
            keyboard().hideSoftInputFromWindow(getWindowToken(), 0);
            setVisibility(GONE);
        }
    }

    private void edit(Item item) {
        // The game's own focus ring stays in sight around the edge.
        item.cover(this, item.height / 8);
        setPadding(item.height / 8, 0, 0, 0);
        setTextSize(IN_PIXELS, item.height * 0.4f);
        // Once typing has begun the game's copy of the text lags behind ours.
        if (editing != null && editing.id.equals(item.id)) {
            return;
        }
        editing = null;
        setHint(item.placeholder);
        setText(item.text);
        setSelection(length());
        editing = item;
        setVisibility(VISIBLE);
        requestFocus();
        keyboard().showSoftInput(this, 0);
    }

    @Override
    public void beforeTextChanged(CharSequence text, int start, int removed, int added) {}

    @Override
    public void onTextChanged(CharSequence text, int start, int removed, int added) {}

    @Override
    public void afterTextChanged(Editable typed) {
        if (editing == null) {
            return;
        }
        String text = typed.toString();
        if (text.codePointCount(0, text.length()) > editing.maxCharacters) {
            // Deleting calls this method again, with text that fits.
            typed.delete(text.offsetByCodePoints(0, editing.maxCharacters), text.length());
        } else {
            activity.report("text", editing.id, text);
        }
    }

    /** Done, on the soft keyboard, has no event. It moves on, whereas Enter would start the game. */
    @Override
    public boolean onEditorAction(TextView view, int action, KeyEvent event) {
        if (event == null) {
            activity.press("Tab");
        } else if (event.getAction() == KeyEvent.ACTION_DOWN) {
            activity.press("Enter");
        }
        return true;
    }

    private InputMethodManager keyboard() {
        return (InputMethodManager) activity.getSystemService(Context.INPUT_METHOD_SERVICE);
    }
}
