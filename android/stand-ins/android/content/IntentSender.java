package android.content;

public class IntentSender {
    /** Gives the activity that made this its result. */
    public Runnable send;
}
