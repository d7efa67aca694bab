package android.view;

public class Surface {
    /** The number of its window, which the mock phone's native code reads. */
    public int window;
}
