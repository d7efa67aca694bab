package android.content;

import android.database.Cursor;
import android.net.Uri;
import android.os.ParcelFileDescriptor;
import java.io.FileNotFoundException;

public abstract class ContentProvider {
    public final Context getContext() { return new Context() {}; }

    public ParcelFileDescriptor openFile(Uri address, String mode) throws FileNotFoundException {
        throw new FileNotFoundException("This provider has no files");
    }

    public abstract boolean onCreate();
    public abstract String getType(Uri address);
    public abstract Cursor query(Uri address, String[] columns, String selection, String[] arguments, String order);
    public abstract Uri insert(Uri address, ContentValues values);
    public abstract int update(Uri address, ContentValues values, String selection, String[] arguments);
    public abstract int delete(Uri address, String selection, String[] arguments);
}
