package mock;

import android.provider.Settings;

/** Steps of the journey that share a subject. Each starts where the one before it in {@link Journey} ended. */
abstract class Chapter {
    final Phone phone;
    final Player player;

    Chapter(Phone phone, Player player) {
        this.phone = phone;
        this.player = player;
    }

    /** The game hears of it when it next resumes. */
    static void allowAnimation(boolean allowed) {
        Settings.Global.values.put(Settings.Global.ANIMATOR_DURATION_SCALE, allowed ? 1f : 0f);
    }

    static void passed(String what) {
        System.out.println("ok: " + what);
    }
}
