package game.cattail;

import android.view.KeyEvent;

/** The game's names for the keys of a keyboard. A key with none, such as volume, is left to the system. */
final class Keys {
    private Keys() {}

    /** The name of a key, the character that it types, or null. */
    static String name(int code, KeyEvent event) {
        switch (code) {
            case KeyEvent.KEYCODE_DPAD_LEFT:
                return "Left";
            case KeyEvent.KEYCODE_DPAD_RIGHT:
                return "Right";
            case KeyEvent.KEYCODE_DPAD_CENTER:
            case KeyEvent.KEYCODE_ENTER:
            case KeyEvent.KEYCODE_NUMPAD_ENTER:
                return "Enter";
            case KeyEvent.KEYCODE_MOVE_HOME:
                return "Home";
            case KeyEvent.KEYCODE_MOVE_END:
                return "End";
            default:
                String name = leavingField(code);
                return name != null ? name : typed(event);
        }
    }

    /** The keys that the game still takes while a name is being typed. */
    static String leavingField(int code) {
        switch (code) {
            case KeyEvent.KEYCODE_DPAD_UP:
                return "Up";
            case KeyEvent.KEYCODE_DPAD_DOWN:
                return "Down";
            case KeyEvent.KEYCODE_ESCAPE:
                return "Escape";
            case KeyEvent.KEYCODE_TAB:
                return "Tab";
            default:
                return null;
        }
    }

    private static String typed(KeyEvent event) {
        // Nothing is typed with Control down, and a dead key gives a negative number.
        int character = event.getUnicodeChar(event.getMetaState() & ~KeyEvent.META_CTRL_MASK);
        return character >= ' ' ? new String(Character.toChars(character)) : null;
    }
}
