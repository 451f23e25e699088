package parlour.core;

/** The value of a {@link Detail} in one round. */
public sealed interface Fact {
    static Fact of(long amount) {
        return new Amount(amount);
    }

    static Fact of(Enum<?> constant) {
        return new Word(constant.name());
    }

    /** Reverses {@link #plain}. */
    static Fact ofPlain(Object value) {
        return value instanceof Number amount ? of(amount.longValue()) : new Word(value.toString());
    }

    /** The number or the text. */
    default Object plain() {
        return this instanceof Word word ? word.value() : ((Amount) this).value();
    }

    /** A fact that sorts as a number. */
    record Amount(long value) implements Fact {}

    /** A fact that sorts as text. */
    record Word(String value) implements Fact {}
}
