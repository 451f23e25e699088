package parlour.match;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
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

    /** Whether nothing at all can be stored, as opposed to a fault in one match or file. */
    public boolean stopsSaving() {
        return key.startsWith("trouble.stop.");
    }

    /** Whether a stored match's setup or recording could not be read. */
    boolean isUnreadableMatch() {
        return key.equals("trouble.setup") || key.equals("trouble.recording");
    }

    /** The exception that no one expected, if that is what stopped the saving. */
    public Optional<Throwable> bug() {
        return key.equals("trouble.stop.unexpected") ? Optional.ofNullable(getCause()) : Optional.empty();
    }

    /** The storage fault behind a failed task, unless it failed for a bug. */
    public static Optional<StoreException> behind(Throwable failure) {
        return unwrapped(failure) instanceof StoreException fault ? Optional.of(fault) : Optional.empty();
    }

    /** The reason that a background task failed, in the given words. Anything but a storage fault is a bug. */
    public static String explain(Throwable failure, Words words) {
        Throwable cause = unwrapped(failure);
        return cause instanceof StoreException fault
                ? words.say(fault.key, fault.arguments.toArray())
                : words.say("trouble.unexpected", cause.toString());
    }

    /** Words for a part of a message. */
    public static String phrase(String key, Object... arguments) {
        return Words.shared(Locale.ROOT).say(key, arguments);
    }

    private static Throwable unwrapped(Throwable failure) {
        return failure instanceof CompletionException && failure.getCause() != null ? failure.getCause() : failure;
    }
}
