package parlour.core;

/** The two players of a match. Their names differ, because the history tells winners apart by name. */
public record Lineup(Player one, Player two) {
    public Lineup {
        if (Names.same(one.name(), two.name())) {
            throw new BadInput("bad.name.twice", two.name());
        }
    }

    public Player in(Seat seat) {
        return seat.pick(one, two);
    }

    public String name(Seat seat) {
        return in(seat).name();
    }
}
