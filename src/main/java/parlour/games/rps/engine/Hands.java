package parlour.games.rps.engine;

/** One round as the computer saw it. */
public record Hands(Throw own, Throw theirs) {
    public Result result() {
        return Result.of(theirs, own);
    }
}
