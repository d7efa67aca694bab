package game.cattail;

import android.content.ContentProvider;
import android.content.ContentValues;
import android.content.Context;
import android.database.Cursor;
import android.database.MatrixCursor;
import android.net.Uri;
import android.os.ParcelFileDescriptor;
import android.provider.OpenableColumns;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** Lets the app chosen on the share sheet read the newest backup. An address gives only its name. */
public final class BackupProvider extends ContentProvider {
    static final String TYPE = "application/json";
    /** As in the manifest. */
    private static final String ADDRESS = "content://game.cattail.backup/";

    /** Writes a backup, and returns its address. An app that is reading the last one keeps it. */
    static synchronized Uri publish(Context context, String name, String text) throws IOException {
        File draft = new File(context.getCacheDir(), "backup.new");
        try (OutputStream stream = new FileOutputStream(draft)) {
            stream.write(text.getBytes("UTF-8"));
        }
        if (!draft.renameTo(backup(context))) {
            throw new IOException("The backup could not be put in place");
        }
        return Uri.parse(ADDRESS + Uri.encode(name));
    }

    private static File backup(Context context) {
        return new File(context.getCacheDir(), "backup");
    }

    @Override
    public boolean onCreate() {
        return true;
    }

    @Override
    public String getType(Uri address) {
        return TYPE;
    }

    /** Read-only, whatever the mode. */
    @Override
    public ParcelFileDescriptor openFile(Uri address, String mode) throws FileNotFoundException {
        return ParcelFileDescriptor.open(backup(getContext()), ParcelFileDescriptor.MODE_READ_ONLY);
    }

    /** Some apps take the columns by their place in the request, so each one asked for is given. */
    @Override
    public Cursor query(Uri address, String[] wanted, String selection, String[] arguments, String order) {
        String[] columns = wanted != null ? wanted : new String[] {OpenableColumns.DISPLAY_NAME, OpenableColumns.SIZE};
        Object[] row = new Object[columns.length];
        for (int i = 0; i < row.length; i++) {
            if (OpenableColumns.DISPLAY_NAME.equals(columns[i])) {
                row[i] = address.getLastPathSegment();
            } else if (OpenableColumns.SIZE.equals(columns[i])) {
                row[i] = backup(getContext()).length();
            }
        }
        MatrixCursor cursor = new MatrixCursor(columns);
        cursor.addRow(row);
        return cursor;
    }

    @Override
    public Uri insert(Uri address, ContentValues values) {
        return null;
    }

    @Override
    public int update(Uri address, ContentValues values, String selection, String[] arguments) {
        return 0;
    }

    @Override
    public int delete(Uri address, String selection, String[] arguments) {
        return 0;
    }
}
