package mock;

import android.content.Context;
import android.media.AudioTrack;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;

/** One launch of the game, which ends in a kill. Arguments: first|second|odd FOLDER SCREENSHOTS */
public final class Journey {
    private final Phone phone = new Phone();
    private final Player player;
    private final File folder;
    private final Clipboard clipboard;
    private final Keyboard keyboard;
    private final Lifecycle lifecycle;
    private final Touch touch;

    private Journey(File folder, File screenshots) {
        this.folder = folder;
        player = new Player(phone, screenshots);
        clipboard = new Clipboard(phone, player);
        keyboard = new Keyboard(phone, player);
        lifecycle = new Lifecycle(phone, player);
        touch = new Touch(phone, player);
    }

    public static void main(String[] arguments) throws IOException {
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> {
            failure.printStackTrace();
            Runtime.getRuntime().halt(1);
        });
        if (!Hardware.filterSystemCalls()) {
            throw new AssertionError("The mock phone needs a kernel with seccomp filters");
        }
        Chapter.allowAnimation(false);
        Journey journey = new Journey(new File(arguments[1]), new File(arguments[2]));
        switch (arguments[0]) {
            case "first" -> journey.firstLaunch();
            case "second" -> journey.secondLaunch();
            default -> journey.oddPhone();
        }
        System.out.println("killed");
        Hardware.kill();
    }

    private void firstLaunch() {
        install("usual");
        phone.launch();
        lifecycle.flickers();
        touch.seesTheTitle();
        new Names(phone, player).areTyped();
        touch.playsAGame();
        clipboard.copiesAndPastes();
        touch.rotatesAndFillsTheScreen();
        lifecycle.sleepsInTheBackground();
        lifecycle.outlivesItsActivity();
        lifecycle.stopsWhileSaving();
    }

    private void secondLaunch() {
        install("usual");
        phone.launch();
        lifecycle.resumesAfterAKill();
        keyboard.playsPercival();
        keyboard.worksInAnyLayout();
    }

    /** Another phone, with no audio output, and a damaged save that the game must copy aside. */
    private void oddPhone() throws IOException {
        install("odd");
        Files.writeString(new File(Context.privateFolder, "save.json").toPath(), "{\"format\": 1, \"sett");
        AudioTrack.hasOutput = false;
        Hardware.breakSpeaker();
        phone.launch();
        player.photograph("odd");
    }

    private void install(String name) {
        Context.privateFolder = new File(folder, name + "/files");
        Context.cacheFolder = new File(folder, name + "/cache");
        Context.privateFolder.mkdirs();
        Context.cacheFolder.mkdirs();
    }
}
