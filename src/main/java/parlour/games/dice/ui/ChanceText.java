package parlour.games.dice.ui;

import parlour.core.Seat;
import parlour.games.dice.chance.Odds;
import parlour.words.Words;

/** Words a chance. It says 0% or 100% only of what is certain. */
final class ChanceText {
    private static final double FINEST = 0.001;

    private ChanceText() {}

    static String win(Words words, Odds odds, Seat seat) {
        return say(words, odds.win(seat), odds.certainWinner().isPresent());
    }

    static String say(Words words, double chance, boolean certain) {
        if (certain || chance == 0) {
            return words.say("chance.whole", chance);
        }
        if (chance < FINEST) {
            return words.say("chance.under", FINEST);
        }
        return chance > 1 - FINEST
                ? words.say("chance.over", 1 - FINEST)
                : words.say("chance", Odds.toSixPlaces(chance));
    }
}
