package parlour.core;

/** The two players of a match. Their names differ, because the history tells winners apart by name. */
public record Lineup(Player one, Player two) {
    public Lineup {
        if (Names.same(one.name(), two.name())) {
            throw new BadInput("bad.name.twice", two.name());
        }
    }

    /** As the constructor, but two of the same computer player are told apart by their seats' numbers. */
    public static Lineup of(Player one, Player two) {
        return one.computer() && one.equals(two)
                ? new Lineup(Player.computer(one.name() + " 1"), Player.computer(two.name() + " 2"))
                : new Lineup(one, two);
    }

    public Player in(Seat seat) {
        return seat.pick(one, two);
    }

    public String name(Seat seat) {
        return in(seat).name();
    }
}
