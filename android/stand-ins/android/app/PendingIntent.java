package android.app;

import android.content.IntentSender;

public final class PendingIntent {
    final IntentSender sender = new IntentSender();

    public IntentSender getIntentSender() { return sender; }
}
