package android.app;

import android.content.Context;
import android.content.res.Configuration;
import android.os.Bundle;
import android.view.KeyEvent;
import android.view.View;
import android.view.Window;
import java.util.concurrent.Executor;

public class Activity extends Context {
    public Executor uiThread;
    public View content;
    public int volumeStream;
    public volatile boolean movedToBack;
    private final Window window = new Window();

    /** What the system calls, for a caller outside this package. */
    public final class Lifecycle {
        public void create() { onCreate(null); }
        public void resume() { onResume(); }
        public void pause() { onPause(); }
        public void destroy() { onDestroy(); }
    }

    protected void onCreate(Bundle state) {}
    protected void onResume() {}
    protected void onPause() {}
    protected void onDestroy() {}
    public void onConfigurationChanged(Configuration configuration) {}
    public void onWindowFocusChanged(boolean focused) {}
    public void onUserInteraction() {}
    public void onBackPressed() {}

    /** The real one keeps Back for itself until the key comes up, and leaves the rest to the system. */
    public boolean onKeyDown(int code, KeyEvent event) { return false; }

    public Window getWindow() { return window; }
    public void setContentView(View view) { content = view; }
    public final void setVolumeControlStream(int stream) { volumeStream = stream; }
    public final void runOnUiThread(Runnable action) { uiThread.execute(action); }
    public boolean moveTaskToBack(boolean evenIfNotRoot) { return movedToBack = true; }
}
