package mock;

import android.app.Activity;
import android.content.Context;
import android.content.Intent;
import android.content.res.Configuration;
import android.os.Bundle;
import android.os.ParcelFileDescriptor;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.SurfaceView;
import android.view.View;
import android.view.ViewGroup;
import android.view.WindowInsets;
import android.view.accessibility.AccessibilityNodeInfo;
import android.widget.EditText;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;

/** Calls the activity as Android would: on one thread, and in the system's order. */
final class Phone {
    private static final float DENSITY = 1.5f;
    private static final int SHORT_SIDE = 540;
    private static final int LONG_SIDE = 1170;
    private static final int CUT_OUT = 60;
    private static final int BAR = 36;

    /** Something on the screen, as a screen reader finds it. */
    record Control(String label, Rectangle bounds, boolean pressable, boolean on, View view) {}

    private final ExecutorService uiThread = Executors.newSingleThreadExecutor();
    private Activity activity;
    private boolean landscape;
    private boolean barsHidden;

    Phone() {
        Context.resources.getDisplayMetrics().density = DENSITY;
        ParcelFileDescriptor.opener = Hardware::open;
    }

    Activity activity() {
        return activity;
    }

    Rectangle screen() {
        return landscape ? new Rectangle(LONG_SIDE, SHORT_SIDE) : new Rectangle(SHORT_SIDE, LONG_SIDE);
    }

    /** The screen, less the bars and a cut-out that turns with the phone. */
    Rectangle safeArea() {
        int left = landscape ? CUT_OUT : 0;
        int bar = barsHidden ? 0 : BAR;
        int top = landscape ? bar : CUT_OUT;
        return new Rectangle(left, top, screen().width - left, screen().height - top - bar);
    }

    void launch() {
        launch(new Intent(Intent.ACTION_MAIN), null);
    }

    /** {@code state} is null unless the system is remaking an activity. */
    void launch(Intent intent, Bundle state) {
        run(() -> {
            activity = make(Activity.class, "MainActivity");
            activity.intent = intent;
            activity.uiThread = task -> uiThread.execute(() -> {
                task.run();
                followBars();
            });
            activity.new Lifecycle().create(state);
        });
        toForeground();
    }

    void toForeground() {
        resume();
        makeSurface();
    }

    void toBackground() {
        pause();
        loseSurface();
        stop();
    }

    void resume() {
        run(() -> {
            activity.movedToBack = false;
            activity.new Lifecycle().resume();
            activity.onWindowFocusChanged(true);
        });
    }

    void pause() {
        run(() -> {
            activity.onWindowFocusChanged(false);
            activity.new Lifecycle().pause();
        });
    }

    void stop() {
        run(() -> activity.new Lifecycle().stop());
    }

    void makeSurface() {
        run(() -> {
            applyInsets();
            surface().getHolder().getSurface().window = Hardware.makeWindow();
            surface().callback.surfaceCreated(surface().getHolder());
            resizeSurface();
        });
    }

    void loseSurface() {
        run(() -> destroy(surface()));
    }

    /** Android may replace a hidden activity and keep its process; the old one can be the last to hear. */
    void replaceActivity() {
        Activity old = activity;
        SurfaceView oldSurface = call(this::surface);
        pause();
        launch(old.intent, new Bundle());
        run(() -> {
            destroy(oldSurface);
            old.new Lifecycle().stop();
            old.new Lifecycle().destroy();
        });
    }

    void rotate() {
        run(() -> {
            landscape = !landscape;
            activity.onConfigurationChanged(configuration());
            applyInsets();
            resizeSurface();
        });
    }

    /** Changes a setting that Android tells a running activity about. */
    void configure(Consumer<Configuration> change) {
        run(() -> {
            change.accept(configuration());
            activity.onConfigurationChanged(configuration());
        });
    }

    static Configuration configuration() {
        return Context.resources.getConfiguration();
    }

    /** Offers a touch to each view under it, topmost first. {@code points} has an x and a y for each finger. */
    void touch(int action, int actingFinger, float... points) {
        MotionEvent event = new MotionEvent();
        event.action = action;
        event.actingFinger = actingFinger;
        event.points = points;
        run(() -> {
            activity.onUserInteraction();
            List<View> views = views();
            for (int i = views.size() - 1; i >= 0; i--) {
                if (bounds(views.get(i)).contains(points[0], points[1]) && views.get(i).onTouchEvent(event)) {
                    return;
                }
            }
        });
    }

    /** Whether the app kept the key from the system. */
    boolean key(int code, int character, int modifiers) {
        KeyEvent event = new KeyEvent();
        event.character = character;
        event.modifiers = modifiers;
        return call(() -> activity.onKeyDown(code, event));
    }

    void back() {
        if (!key(KeyEvent.KEYCODE_BACK, 0, 0)) {
            run(activity::onBackPressed);
        }
    }

    List<Control> controls() {
        return call(() -> {
            List<Control> controls = new ArrayList<>();
            for (View view : views()) {
                AccessibilityNodeInfo node = new AccessibilityNodeInfo();
                view.onInitializeAccessibilityNodeInfo(node);
                if (view.place != null && !(view instanceof EditText)) {
                    controls.add(new Control(node.label, bounds(view), node.pressable, node.on, view));
                }
            }
            return controls;
        });
    }

    EditText textField() {
        return call(() -> find(EditText.class));
    }

    Rectangle bounds(View view) {
        return view.place instanceof ViewGroup.MarginLayoutParams place
                ? new Rectangle(place.leftMargin, place.topMargin, place.width, place.height)
                : screen();
    }

    void run(Runnable task) {
        call(Executors.callable(task));
    }

    private <T> T call(Callable<T> task) {
        try {
            return uiThread.submit(task).get();
        } catch (InterruptedException | ExecutionException failure) {
            throw new AssertionError(failure);
        }
    }

    /** Makes a component that the manifest names. */
    static <T> T make(Class<T> kind, String name) {
        try {
            return kind.cast(Class.forName("game.cattail." + name).getConstructor().newInstance());
        } catch (ReflectiveOperationException failure) {
            throw new AssertionError(failure);
        }
    }

    private static void destroy(SurfaceView view) {
        view.callback.surfaceDestroyed(view.getHolder());
        if (!Hardware.destroyWindow(view.getHolder().getSurface().window)) {
            throw new AssertionError("surfaceDestroyed returned while the game still held the surface");
        }
    }

    private void followBars() {
        int immersive = View.SYSTEM_UI_FLAG_FULLSCREEN | View.SYSTEM_UI_FLAG_HIDE_NAVIGATION
                | View.SYSTEM_UI_FLAG_IMMERSIVE_STICKY;
        int flags = activity.getWindow().getDecorView().systemUi;
        // A stable layout keeps the insets of bars that are hidden.
        boolean hidden = (flags & (immersive | View.SYSTEM_UI_FLAG_LAYOUT_STABLE)) == immersive;
        if (hidden != barsHidden) {
            barsHidden = hidden;
            applyInsets();
        }
    }

    private void applyInsets() {
        WindowInsets insets = new WindowInsets();
        Rectangle safe = safeArea();
        insets.left = safe.x;
        insets.top = safe.y;
        insets.right = screen().width - safe.x - safe.width;
        insets.bottom = screen().height - safe.y - safe.height;
        views().forEach(view -> view.onApplyWindowInsets(insets));
    }

    private void resizeSurface() {
        Hardware.resize(screen().width, screen().height);
        surface().callback.surfaceChanged(surface().getHolder(), 0, screen().width, screen().height);
    }

    private SurfaceView surface() {
        return find(SurfaceView.class);
    }

    private <T> T find(Class<T> kind) {
        return views().stream().filter(kind::isInstance).map(kind::cast).findFirst().orElseThrow();
    }

    private List<View> views() {
        List<View> views = new ArrayList<>();
        collect(activity.content, views);
        return views;
    }

    private static void collect(View view, List<View> views) {
        views.add(view);
        if (view instanceof ViewGroup group) {
            group.children.forEach(child -> collect(child, views));
        }
    }
}
