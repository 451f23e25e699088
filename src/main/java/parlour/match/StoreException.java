package parlour.match;

import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletionException;
import parlour.words.Words;

/** Stored data cannot be read, written or trusted. The message is a whole sentence for the player. */
public final class StoreException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String key;
    private final transient List<Object> arguments;

    public StoreException(String key, Object... arguments) {
        super(Words.shared(Locale.ROOT).say(key, arguments));
        this.key = key;
        this.arguments = List.of(arguments);
    }

    public StoreException because(Throwable cause) {
        initCause(cause);
        return this;
    }

    /** The reason that a background task failed, in the given words. Anything but a storage fault is a bug. */
    public static String explain(Throwable failure, Words words) {
        Throwable cause =
                failure instanceof CompletionException && failure.getCause() != null ? failure.getCause() : failure;
        return cause instanceof StoreException fault
                ? words.say(fault.key, fault.arguments.toArray())
                : words.say("trouble.unexpected", cause.toString());
    }
}
