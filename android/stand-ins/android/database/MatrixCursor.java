package android.database;

public class MatrixCursor implements Cursor {
    public Object[] row;
    private final int width;

    public MatrixCursor(String[] columns) { width = columns.length; }

    public void addRow(Object[] values) {
        if (values.length != width) {
            throw new IllegalArgumentException("A row needs a value for each column");
        }
        row = values;
    }
}
