package android.os;

import java.io.File;
import java.io.FileNotFoundException;
import java.util.function.ToIntFunction;

public class ParcelFileDescriptor {
    public static final int MODE_READ_ONLY = 0x10000000;

    /** Opens a path for reading, and gives its descriptor. */
    public static ToIntFunction<String> opener;
    public File file;

    public static ParcelFileDescriptor open(File file, int mode) throws FileNotFoundException {
        if (!file.exists()) {
            throw new FileNotFoundException(file.getPath());
        }
        ParcelFileDescriptor opened = new ParcelFileDescriptor();
        opened.file = file;
        return opened;
    }

    public int detachFd() { return opener.applyAsInt(file.getPath()); }
}
