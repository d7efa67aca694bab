package game.cattail;

import android.app.Activity;
import android.content.ClipData;
import android.content.ClipboardManager;
import android.content.Context;
import android.content.res.Configuration;
import android.media.AudioManager;
import android.os.Bundle;
import android.provider.Settings;
import android.view.KeyEvent;
import android.view.View;
import android.widget.FrameLayout;
import java.util.TimeZone;

/** Tells the game what the system does, and does what the game asks. */
public final class MainActivity extends Activity {
    private static final long MILLIS_PER_DAY = 24L * 60 * 60 * 1000;
    private static final int BEHIND_BARS =
            View.SYSTEM_UI_FLAG_LAYOUT_FULLSCREEN | View.SYSTEM_UI_FLAG_LAYOUT_HIDE_NAVIGATION;
    private static final int WITHOUT_BARS = View.SYSTEM_UI_FLAG_FULLSCREEN
            | View.SYSTEM_UI_FLAG_HIDE_NAVIGATION | View.SYSTEM_UI_FLAG_IMMERSIVE_STICKY;

    /** Lasts as long as the game does. */
    private static boolean fullscreen;

    private GameView view;
    private Mirror mirror;
    private NameField field;
    private Item[] items = {};
    private boolean resumed;

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        Game.LINK.attach(this);
        report("folder", getFilesDir().getPath());
        setVolumeControlStream(AudioManager.STREAM_MUSIC);

        view = new GameView(this);
        mirror = new Mirror(this);
        field = new NameField(this);
        FrameLayout layers = new FrameLayout(this);
        layers.addView(view);
        layers.addView(mirror);
        layers.addView(field);
        setContentView(layers);
        arrangeBars();
    }

    @Override
    protected void onResume() {
        super.onResume();
        resumed = true;
        float animation =
                Settings.Global.getFloat(getContentResolver(), Settings.Global.ANIMATOR_DURATION_SCALE, 1);
        report("reduced-motion", animation == 0);
        reportDate();
        reportVisibility();
    }

    @Override
    protected void onPause() {
        resumed = false;
        reportVisibility();
        super.onPause();
    }

    @Override
    protected void onDestroy() {
        Game.LINK.detach(this);
        super.onDestroy();
    }

    @Override
    public void onConfigurationChanged(Configuration configuration) {
        super.onConfigurationChanged(configuration);
        view.reportScreen();
    }

    /** The system brings the bars back whenever another window has had the focus. */
    @Override
    public void onWindowFocusChanged(boolean focused) {
        super.onWindowFocusChanged(focused);
        if (focused) {
            arrangeBars();
        }
    }

    /** Midnight may have passed with the game on screen. */
    @Override
    public void onUserInteraction() {
        reportDate();
    }

    @Override
    public void onBackPressed() {
        press("Back");
    }

    @Override
    public boolean onKeyDown(int code, KeyEvent event) {
        String key = field.hasFocus() ? Keys.leavingField(code) : Keys.name(code, event);
        if (key == null) {
            return super.onKeyDown(code, event);
        }
        report("key", key, event.isShiftPressed(), event.isCtrlPressed(), event.getRepeatCount() > 0);
        return true;
    }

    void report(Object... message) {
        Game.LINK.report(this, message);
    }

    void press(String key) {
        report("key", key, false, false, false);
    }

    void reportVisibility() {
        report("visible", resumed && view.isReady());
    }

    /** The keyboard pans the window, which must not happen under a finger. */
    void placeField() {
        if (!view.isTouched()) {
            field.follow(items);
        }
    }

    void perform(String[] words) {
        switch (words[0]) {
            case "outline":
                items = Item.parseAll(words);
                mirror.follow(words[1], items);
                placeField();
                break;
            case "fullscreen":
                fullscreen = Boolean.parseBoolean(words[1]);
                arrangeBars();
                report("fullscreen", fullscreen);
                break;
            case "copy":
                clipboard().setPrimaryClip(ClipData.newPlainText("Cattail Landing", words[1]));
                break;
            case "paste":
                report("paste", clipboardText());
                break;
            case "announce":
                mirror.announceForAccessibility(words[1]);
                break;
            case "leave":
                moveTaskToBack(true);
                break;
            default:
                throw new IllegalArgumentException("Unknown request: " + words[0]);
        }
    }

    private void reportDate() {
        long now = System.currentTimeMillis();
        report("today", (now + TimeZone.getDefault().getOffset(now)) / MILLIS_PER_DAY);
    }

    private void arrangeBars() {
        int bars = fullscreen ? WITHOUT_BARS : View.SYSTEM_UI_FLAG_LAYOUT_STABLE;
        getWindow().getDecorView().setSystemUiVisibility(BEHIND_BARS | bars);
    }

    private ClipboardManager clipboard() {
        return (ClipboardManager) getSystemService(Context.CLIPBOARD_SERVICE);
    }

    private CharSequence clipboardText() {
        ClipData clip = clipboard().getPrimaryClip();
        CharSequence text = clip == null || clip.getItemCount() == 0 ? null : clip.getItemAt(0).getText();
        return text == null ? "" : text;
    }
}
