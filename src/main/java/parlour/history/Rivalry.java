package parlour.history;

import parlour.core.Outcome;

/** How two players stand over all their finished matches of one game, whichever seats they took. */
public record Rivalry(String player, String opponent, int won, int lost, int drawn) {
    /** The same, told from the side of whoever leads. */
    public Rivalry leaderFirst() {
        return won >= lost ? this : turned();
    }

    /** After one more match, in which {@code player} sat first. */
    public Rivalry after(Outcome outcome) {
        return new Rivalry(
                player,
                opponent,
                won + (outcome == Outcome.ONE ? 1 : 0),
                lost + (outcome == Outcome.TWO ? 1 : 0),
                drawn + (outcome == Outcome.DRAW ? 1 : 0));
    }

    private Rivalry turned() {
        return new Rivalry(/* player= */ opponent, /* opponent= */ player, /* won= */ lost, /* lost= */ won, drawn);
    }
}
