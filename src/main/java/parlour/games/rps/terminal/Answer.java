package parlour.games.rps.terminal;

import java.util.Locale;
import java.util.Map;
import parlour.core.BadInput;
import parlour.games.rps.engine.Throw;

/** A line typed at the prompt. */
sealed interface Answer {
    Map<String, Answer> WORDS = Map.ofEntries(
            Map.entry("0", new Play(Throw.SCISSOR)),
            Map.entry("scissor", new Play(Throw.SCISSOR)),
            Map.entry("scissors", new Play(Throw.SCISSOR)),
            Map.entry("1", new Play(Throw.STONE)),
            Map.entry("stone", new Play(Throw.STONE)),
            Map.entry("rock", new Play(Throw.STONE)),
            Map.entry("2", new Play(Throw.CLOTH)),
            Map.entry("cloth", new Play(Throw.CLOTH)),
            Map.entry("paper", new Play(Throw.CLOTH)),
            Map.entry("why", new Why()),
            Map.entry("why?", new Why()),
            Map.entry("end", Stop.END),
            Map.entry("q", Stop.QUIT),
            Map.entry("quit", Stop.QUIT));

    static Answer read(String line) {
        String word = line.toLowerCase(Locale.ROOT);
        if (word.matches("guess( +\\d{1,2})?")) {
            return new Guess(word.equals("guess") ? 0 : Integer.parseInt(word.replaceAll("\\D", "")));
        }
        Answer answer = WORDS.get(word);
        if (answer == null) {
            throw new BadInput(word.equals("s") ? "bad.throw.ambiguous" : "bad.throw");
        }
        return answer;
    }

    /** A throw. */
    record Play(Throw shape) implements Answer {}

    /** A question about the last round. */
    record Why() implements Answer {}

    /** An attempt to name Creature's habit by its number. Any other number asks for the list. */
    record Guess(int number) implements Answer {}

    /** A way to stop. */
    enum Stop implements Answer {
        /** Give an endless match to the leader. */
        END,
        /** Keep the match for later. */
        QUIT
    }
}
