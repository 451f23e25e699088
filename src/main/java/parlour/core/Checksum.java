package parlour.core;

/** Folds values, in order, into 64 bits that are the same on every system. It detects accidents, not forgery. */
public final class Checksum {
    private long value = 0x7061726C6F7572L;

    public Checksum add(long number) {
        value = Rng.mix(value * 31 + number + 1);
        return this;
    }

    public Checksum add(String text) {
        add(text.length());
        text.chars().forEach(this::add);
        return this;
    }

    public Checksum add(Enum<?> constant) {
        return add(constant.name());
    }

    public Checksum add(Score score) {
        return add(score.one()).add(score.two());
    }

    public Checksum copy() {
        Checksum copy = new Checksum();
        copy.value = value;
        return copy;
    }

    public long value() {
        return value;
    }
}
