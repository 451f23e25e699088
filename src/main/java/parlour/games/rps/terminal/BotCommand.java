package parlour.games.rps.terminal;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import parlour.games.rps.RpsRules;
import parlour.games.rps.bot.Opponent;
import parlour.games.rps.engine.Throw;
import parlour.games.rps.opponent.Opponents;
import parlour.terminal.Console;
import parlour.terminal.SeedOption;
import parlour.words.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code parlour rps bot}. Every line gets exactly one answer, even a bad one, so that no caller waits for ever. */
@Command(
        name = "bot",
        description = {
            "Let another program play an opponent. Stores nothing.",
            "Each line in gets the opponent's next throw: R, P or S. Send N for a new match, and then your own throw in the round just answered. A second letter, as in 'R P', is remembered as the opponent's throw in place of the one it gave."
        })
final class BotCommand implements Runnable {
    /** Each throw's letter, at the index of its number. */
    private static final String LETTERS = "SRP";

    private static final Pattern ROUND = Pattern.compile("([RPS])(?:\\s*([RPS]))?");

    private final Console console;

    @Option(
            names = "--opponent",
            required = true,
            paramLabel = "NAME",
            description = "random, creature, reader or oracle.")
    private String name = "";

    @Mixin
    private final SeedOption seed = new SeedOption();

    BotCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        Words words = Words.of(RpsRules.ID, Locale.ROOT);
        Opponents opponents = new Opponents(RpsOptions.kind(name), seed.value());
        Opponent opponent = null;
        Throw answer = Throw.STONE;
        for (long number = 1; !console.outputClosed(); number++) {
            String line = console.readLine()
                    .map(text -> text.toUpperCase(Locale.ROOT))
                    .orElse(null);
            if (line == null) {
                return;
            }
            Matcher round = ROUND.matcher(line);
            if (opponent == null || line.equals("N")) {
                if (!line.equals("N")) {
                    console.complain(words.say("bad.bot.first"));
                }
                opponent = opponents.fresh();
                answer = opponent.next();
            } else if (round.matches()) {
                opponent.observe(round.group(2) == null ? answer : shape(round.group(2)), shape(round.group(1)));
                answer = opponent.next();
            } else {
                console.complain(words.say("bad.bot.line", Long.toString(number)));
            }
            console.say(String.valueOf(LETTERS.charAt(answer.number())));
        }
    }

    private static Throw shape(String letter) {
        return Throw.of(LETTERS.indexOf(letter));
    }
}
