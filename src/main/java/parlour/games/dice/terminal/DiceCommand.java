package parlour.games.dice.terminal;

import java.util.Locale;
import java.util.Map;
import parlour.core.Lineup;
import parlour.core.Outcome;
import parlour.core.Score;
import parlour.games.dice.DiceRules;
import parlour.games.dice.PushRules;
import parlour.games.dice.engine.DiceEngine;
import parlour.games.dice.engine.DiceInput;
import parlour.games.dice.engine.DiceSetup;
import parlour.games.dice.engine.Roll;
import parlour.match.Match;
import parlour.match.MatchRunner;
import parlour.terminal.Console;
import parlour.terminal.MatchOptions;
import parlour.terminal.SetupOptions;
import parlour.terminal.Terminal;
import parlour.words.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code parlour dice}. Scripts read these lines, so they are fixed here and not translated. */
@Command(
        name = "dice",
        description = {
            "Play a match of Dice.",
            "Classic plays all its rounds at once. Push Your Luck reads roll, bank or quit for each of a person's moves."
        })
final class DiceCommand implements Runnable {
    private static final Map<Outcome, String> VERDICTS =
            Map.of(Outcome.ONE, "P1 Won", Outcome.TWO, "P2 Won", Outcome.DRAW, "Draw");

    private final Terminal terminal;
    private final Console console;

    @Mixin
    private final DiceOptions options = new DiceOptions();

    @Mixin
    private final MatchOptions start = new MatchOptions();

    DiceCommand(Terminal terminal) {
        this.terminal = terminal;
        console = terminal.console();
    }

    @Override
    public void run() {
        if (start.resume() || options.isPush()) {
            play(options);
            return;
        }
        Lineup lineup = options.lineup();
        options.rounds()
                .or(() -> console.ask(
                        "Enter the number of rounds:", Words.of(DiceRules.ID, Locale.ROOT), DiceSetup.ROUNDS::parse))
                .ifPresentOrElse(
                        rounds -> play(seed -> new DiceRules().plan(new DiceSetup(rounds), lineup, seed)),
                        () -> console.complain(
                                "The input ended before a number of rounds was given, so nothing was played."));
    }

    static String verdict(Match<?, ?, ?> match) {
        return match.outcome().map(VERDICTS::get).orElseThrow();
    }

    private void play(SetupOptions setup) {
        try (Match<?, ?, ?> match = start.open(terminal.matches(), DiceRules.ID, setup)) {
            if (match.header().rules() instanceof PushRules) {
                new PushGame(console, match.as(PushRules.class)).play();
            } else {
                playClassic(match.as(DiceRules.class));
            }
        }
    }

    private void playClassic(Match<DiceSetup, DiceInput, DiceEngine> match) {
        match.listen(event -> print((Roll) event));
        Score score = match.engine().score();
        console.say("P1: " + score.one(), "P2: " + score.two());
        new MatchRunner<>(match, DiceRules.BOTH_ROLL).run();
        console.say("", "GAME OVER!!", verdict(match));
    }

    private void print(Roll roll) {
        console.say(
                "",
                "ROUND " + roll.number(),
                "--------",
                "Player: " + roll.roller().number(),
                "Type: " + roll.stake().type(),
                "Dice: " + roll.die(),
                "Points: " + roll.stake().points(),
                "P1: " + roll.after().one(),
                "P2: " + roll.after().two());
    }
}
