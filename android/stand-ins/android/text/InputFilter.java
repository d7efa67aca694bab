package android.text;

public interface InputFilter {
    class LengthFilter implements InputFilter {
        public final int most;

        public LengthFilter(int most) { this.most = most; }
    }
}
