package parlour.games.rps.engine;

/** One round as the computer saw it. */
public record ThrowPair(Throw own, Throw theirs) {
    public ExchangeResult result() {
        return ExchangeResult.of(theirs, own);
    }
}
