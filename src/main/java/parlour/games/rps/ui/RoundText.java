package parlour.games.rps.ui;

import parlour.core.Score;
import parlour.games.rps.engine.ExchangeResult;
import parlour.games.rps.engine.RpsSetup;
import parlour.games.rps.engine.Throw;
import parlour.ui.play.MatchViewModel;
import parlour.words.Words;

/** The words for a round and for a match's progress, in either mode. */
final class RoundText {
    private RoundText() {}

    static String result(MatchViewModel<?, ?, ?> match, Throw one, Throw two) {
        Words words = match.words();
        return ExchangeResult.of(one, two)
                .outcome()
                .winner()
                .map(seat -> words.say("takes", words.name("beats", seat.pick(one, two)), match.name(seat)))
                .orElseGet(() -> words.say("same", words.name("word", one)));
    }

    /** The match's length and the draws, which the score leaves out. */
    static String progress(Words words, RpsSetup setup, int rounds, Score score) {
        return words.say(
                setup.firstTo() == RpsSetup.ENDLESS ? "progress.endless" : "progress.firstTo",
                rounds - score.one() - score.two(),
                setup.firstTo());
    }
}
