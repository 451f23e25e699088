package parlour.games.rps.bot;

/** Something to notice about a round. Each takes the values 0, 1 and 2. */
public enum Cue {
    /** How many steps the person's throw stood above the computer's: 1 is their win, 2 their loss. */
    RESULT,
    THEIR_THROW,
    OWN_THROW,
    /** From the person's throw in the round before. */
    THEIR_STEP,
    OWN_STEP
}
