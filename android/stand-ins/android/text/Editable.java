package android.text;

public interface Editable extends CharSequence {
    Editable delete(int start, int end);
    Editable replace(int start, int end, CharSequence text);
}
