package parlour.history;

import parlour.core.Names;

/** How two players stand over all their finished matches of one game, whichever seats they took. */
public record Rivalry(String player, String opponent, int won, int lost, int drawn) {
    /** The same, told from the side of whoever leads. */
    public Rivalry leaderFirst() {
        return won >= lost ? this : turned();
    }

    /** Adds the other's matches if it is between the same two people, and otherwise nothing. */
    public Rivalry plus(Rivalry other) {
        Rivalry same = Names.same(player, other.player) ? other : other.turned();
        return Names.same(player, same.player) && Names.same(opponent, same.opponent)
                ? new Rivalry(player, opponent, won + same.won, lost + same.lost, drawn + same.drawn)
                : this;
    }

    private Rivalry turned() {
        return new Rivalry(/* player= */ opponent, /* opponent= */ player, /* won= */ lost, /* lost= */ won, drawn);
    }
}
