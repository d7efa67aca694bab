package android.text;

public interface TextWatcher {
    void beforeTextChanged(CharSequence text, int start, int removed, int added);
    void onTextChanged(CharSequence text, int start, int removed, int added);
    void afterTextChanged(Editable text);
}
