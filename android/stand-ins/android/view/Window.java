package android.view;

public class Window {
    private final View decor = new View(null);

    public View getDecorView() { return decor; }
}
