package parlour.core;

/** Whoever sits in a seat. Only people are remembered by the name picker. */
public record Player(String name, boolean computer) {
    public static Player person(String name) {
        return new Player(Names.checked(name), false);
    }

    public static Player computer(String name) {
        return new Player(name, true);
    }
}
