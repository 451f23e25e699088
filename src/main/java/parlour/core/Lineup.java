package parlour.core;

import java.util.List;

/** The one or two players of a match, in the order of their seats. Names differ, so that "Ana won" is never in doubt. */
public record Lineup(List<Player> players) {
    public Lineup {
        players = List.copyOf(players);
        if (players.isEmpty() || players.size() > 2) {
            throw new IllegalArgumentException("A match has one player or two");
        }
        if (players.size() == 2
                && Names.same(players.get(0).name(), players.get(1).name())) {
            throw new BadInput("bad.name.twice", players.get(1).name());
        }
    }

    public static Lineup of(Player alone) {
        return new Lineup(List.of(alone));
    }

    /** Two of the same computer player are told apart by their seats' numbers. */
    public static Lineup of(Player one, Player two) {
        return new Lineup(
                one.computer() && one.equals(two) ? List.of(numbered(one, 1), numbered(two, 2)) : List.of(one, two));
    }

    /** For a computer that the person did not choose, and whose name they may happen to share. */
    public static Lineup against(Player person, Player computer) {
        return of(
                person,
                Names.same(person.name(), computer.name())
                        ? new Player(computer.id(), computer.name() + " 2", true, computer.parameters())
                        : computer);
    }

    public List<Seat> seats() {
        return Seat.BOTH.subList(0, players.size());
    }

    /** The seats that people hold. */
    public List<Seat> people() {
        return seats().stream().filter(seat -> !in(seat).computer()).toList();
    }

    public Player in(Seat seat) {
        return players.get(seat.number() - 1);
    }

    /** With another player in one of two seats. */
    public Lineup with(Seat seat, Player player) {
        return seat == Seat.ONE ? of(player, in(Seat.TWO)) : of(in(Seat.ONE), player);
    }

    /** An empty string for a seat that the match does not have. */
    public String name(Seat seat) {
        return seats().contains(seat) ? in(seat).name() : "";
    }

    private static Player numbered(Player twin, int number) {
        return new Player(twin.id() + " " + number, twin.name() + " " + number, true, twin.parameters());
    }
}
