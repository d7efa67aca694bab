package mock;

import android.content.ClipData;
import android.content.Context;
import android.media.AudioManager;
import android.provider.Settings;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.View;
import android.view.inputmethod.EditorInfo;
import android.widget.EditText;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Pattern;
import mock.Phone.Control;

/** Two launches of the game, with a kill between them. Arguments: first|second FILES SCREENSHOTS */
public final class Journey {
    /** Twenty characters, the most that a name holds, but more in UTF-16. */
    private static final String NAME = "Zoë 🦆 鶴 <b>\"Иван\" 🪿!";
    private static final double MOST_BACKGROUND_CPU = 0.02;
    private static final long BACKGROUND_MILLIS = 3000;

    private final Phone phone = new Phone();
    private final Player player;

    private Journey(File screenshots) {
        player = new Player(phone, screenshots);
    }

    public static void main(String[] arguments) throws IOException {
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> {
            failure.printStackTrace();
            Runtime.getRuntime().halt(1);
        });
        Context.privateFolder = new File(arguments[1]);
        Journey journey = new Journey(new File(arguments[2]));
        if (arguments[0].equals("first")) {
            journey.firstLaunch();
        } else {
            journey.secondLaunch();
        }
        System.out.println("killed");
        Hardware.kill();
    }

    private void firstLaunch() throws IOException {
        showsTheTitle();
        takesNames();
        playsByTouch();
        copiesAndPastes();
        rotatesAndFillsTheScreen();
        sleepsInTheBackground();
        outlivesItsActivity();
    }

    private void secondLaunch() throws IOException {
        resumesAfterAKill();
        playsPercivalByKeyboardAndScreenReader();
    }

    private void showsTheTitle() throws IOException {
        allowAnimation(false);
        phone.launch();
        player.photograph("1-title");
        player.check("a toolbar button of 44 dp", player.find("Help").bounds().height == 66);
        player.check("volume keys to control the game's sound",
                phone.activity().volumeStream == AudioManager.STREAM_MUSIC
                        && !phone.key(KeyEvent.KEYCODE_VOLUME_UP, 0, 0)
                        && !phone.key(KeyEvent.KEYCODE_VOLUME_DOWN, 0, 0));

        phone.back();
        player.await("Back to leave from the title", () -> phone.activity().movedToBack);
        toBackground();
        long frames = Hardware.frames();
        phone.toForeground();
        player.await("a frame on coming back", () -> Hardware.frames() > frames);
        player.awaitRest();
        player.check("a still lake under the system's reduced motion", Hardware.frames() - frames < 20);
        passed("title, density, volume keys, Back at the title, reduced motion");
    }

    private void takesNames() throws IOException {
        player.tap("Two players");
        player.tap("Player 1 name");
        player.await("the keyboard", () -> Context.keyboardService.showing);
        EditText field = phone.textField();
        player.check("the text field over the name",
                player.find("Player 1 name").bounds().contains(phone.bounds(field)));
        player.check("letters to be left to the field", !phone.key(49, 'u', 0));
        phone.run(() -> field.setText(NAME + " and too much more"));
        player.check("the name cut at twenty characters", field.contents.equals(NAME));
        player.find("Player 1 name, " + Pattern.quote(NAME));

        pressDone(field);
        player.await("the second field", () -> field.contents.isEmpty());
        phone.run(() -> field.setText("Robin"));
        pressDone(field);
        player.await("the keyboard to go", () -> !Context.keyboardService.showing);
        player.photograph("2-names");
        passed("names through the text field");
    }

    private void playsByTouch() throws IOException {
        if (!player.find("Sound").on()) {
            player.tap("Sound");
        }
        player.tap("Play");
        Rectangle square = player.find("bottom right square, empty").bounds();
        float x = (float) square.getCenterX();
        float y = (float) square.getCenterY();
        BufferedImage empty = player.photograph("3-board");
        phone.touch(MotionEvent.ACTION_DOWN, 0, x, y);
        phone.touch(MotionEvent.ACTION_CANCEL, 0, x, y);
        phone.touch(MotionEvent.ACTION_DOWN, 0, x, y);
        phone.touch(MotionEvent.ACTION_POINTER_DOWN, 1, x, y, x - 9, y);
        phone.touch(MotionEvent.ACTION_POINTER_UP, 1, x, y, x - 9, y);
        phone.touch(MotionEvent.ACTION_UP, 0, x, y);

        for (String place : List.of("top left", "middle left", "top middle", "centre", "top right")) {
            mark(place + " square");
        }
        player.check("no mark from a cancelled touch or two fingers",
                player.look("bottom right square, empty").isPresent());
        player.await("the win to be announced",
                () -> View.announcements.stream().anyMatch(words -> words.contains(NAME + " wins")));
        player.await("sound", () -> Hardware.audibleBuffers() > 0);
        BufferedImage won = player.photograph("4-won");
        Rectangle corner = player.find("top left square.*").bounds();
        int middleX = (int) corner.getCenterX();
        int middleY = (int) corner.getCenterY();
        player.check("the mark drawn where it was touched",
                won.getRGB(middleX, middleY) != empty.getRGB(middleX, middleY));
        passed("a game by touch, with sound");
    }

    private void copiesAndPastes() {
        phone.back();
        player.tap("Copy game");
        player.await("the clipboard to fill", () -> Context.clipboardService.getPrimaryClip() != null);
        CharSequence copied = Context.clipboardService.getPrimaryClip().getItemAt(0).getText();
        player.check("the moves, not " + copied, "classic 1 4 2 5 3".contentEquals(copied));
        phone.back();
        player.find("Play again");

        Context.clipboardService.setPrimaryClip(ClipData.newPlainText("", "standard 55 53 31"));
        phone.back();
        player.tap("Paste game");
        player.find("top right board, top left square, X");
        passed("Back opens and closes the menu; copy and paste");
    }

    private void rotatesAndFillsTheScreen() throws IOException {
        List<String> before = squares();
        phone.rotate();
        player.photograph("5-landscape");
        player.check("the same game", before.size() == 81 && before.equals(squares()));
        mark("top left board, centre square");

        int centreTop = player.find("centre board, centre square.*").bounds().y;
        player.tap("Fullscreen");
        player.await("fullscreen", () -> player.find("Fullscreen").on() && phone.safeArea().y == 0);
        player.photograph("6-fullscreen");
        player.check("the board to take the bars' room", player.find("top left board, top left.*").bounds().y < 36);
        player.tap("Fullscreen");
        player.await("the bars back", () -> player.find("centre board, centre square.*").bounds().y == centreTop);
        phone.rotate();
        player.awaitRest();
        passed("rotation, cut-out, immersive fullscreen");
    }

    /** Leaves in the middle of a sound, an animation and a search for a hint. */
    private void sleepsInTheBackground() {
        toBackground();
        allowAnimation(true);
        phone.toForeground();
        mark("centre board, bottom right square");
        player.tap("Hint");
        toBackground();
        player.await("the speaker to stop", () -> !Hardware.isPlaying());

        long used = cpuNanos();
        Player.sleep(BACKGROUND_MILLIS);
        double share = (cpuNanos() - used) / (BACKGROUND_MILLIS * 1e6);
        player.check("under 2% CPU, not " + share, share < MOST_BACKGROUND_CPU);
        player.check("no drawing without a window", Hardware.framesWithoutWindow() == 0);
        passed(String.format("background: silent, %.1f%% of a core", 100 * share));
    }

    private void outlivesItsActivity() {
        allowAnimation(false);
        phone.replaceActivity();
        player.await("the speaker to start", Hardware::isPlaying);
        mark("bottom right board, top middle square");
        passed("a new activity in the same process");
    }

    private void resumesAfterAKill() throws IOException {
        String save = Files.readString(new File(Context.privateFolder, "save.json").toPath());
        player.check("the moves in " + save, save.contains("55 53 31 15 59 92"));
        allowAnimation(false);
        phone.launch();
        player.find("Player 1 name, " + Pattern.quote(NAME));
        player.tap("Continue");
        player.find("bottom right board, top middle square, O");
        player.check("six marks", squares().stream().filter(label -> !label.endsWith("empty")).count() == 6);
        player.photograph("7-resumed");
        passed("the same game after a kill");
    }

    private void playsPercivalByKeyboardAndScreenReader() {
        phone.key(KeyEvent.KEYCODE_ESCAPE, 0, 0);
        for (String label : List.of("New game", "Percival", "Ultimate", "Your name.*")) {
            phone.run(player.find(label).view()::performClick);
            player.awaitRest();
        }
        player.check("the keyboard", Context.keyboardService.showing);
        EditText field = phone.textField();
        phone.run(() -> field.actionListener.onEditorAction(field, 0, new KeyEvent()));
        player.find("centre board, centre square, empty");
        player.await("Enter to close the field", () -> !Context.keyboardService.showing);
        phone.key(12, '5', 0);
        phone.key(8, '1', 0);
        player.find("centre board, top left square, X");
        player.find("top left board, .* square, O");
        Context.clipboardService.setPrimaryClip(null);
        phone.key(31, 'c', KeyEvent.META_CTRL_ON);
        player.await("Ctrl+C to copy", () -> Context.clipboardService.getPrimaryClip() != null);
        passed("Percival replies; a keyboard and a screen reader's clicks");
    }

    private void mark(String square) {
        player.tap(square + ", empty");
        player.find(square + ", [XO].*");
    }

    private List<String> squares() {
        return phone.controls().stream().map(Control::label).filter(label -> label.contains(" square, ")).toList();
    }

    private void pressDone(EditText field) {
        phone.run(() -> field.actionListener.onEditorAction(field, EditorInfo.IME_ACTION_DONE, null));
    }

    private void toBackground() {
        phone.pause();
        player.awaitRest();
        phone.loseSurface();
    }

    private static void allowAnimation(boolean allowed) {
        Settings.Global.values.put(Settings.Global.ANIMATOR_DURATION_SCALE, allowed ? 1f : 0f);
    }

    private static long cpuNanos() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toNanos();
    }

    private static void passed(String what) {
        System.out.println("ok: " + what);
    }
}
