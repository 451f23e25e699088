package parlour.core;

/** The value of a {@link Detail} in one round. */
public sealed interface Fact {
    static Fact of(long amount) {
        return new Amount(amount);
    }

    static Fact of(Enum<?> constant) {
        return new Word(constant.name());
    }

    /** A fact that sorts as a number. */
    record Amount(long value) implements Fact {}

    /** A fact that sorts as text. */
    record Word(String value) implements Fact {}
}
