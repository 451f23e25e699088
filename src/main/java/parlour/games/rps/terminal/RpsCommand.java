package parlour.games.rps.terminal;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import parlour.core.BadInput;
import parlour.core.Outcome;
import parlour.core.Score;
import parlour.core.Seat;
import parlour.games.rps.RpsRules;
import parlour.games.rps.TwoPlayerRules;
import parlour.games.rps.engine.Exchange;
import parlour.games.rps.engine.Habit;
import parlour.games.rps.engine.RpsEngine;
import parlour.games.rps.engine.RpsInput;
import parlour.games.rps.engine.RpsSetup;
import parlour.games.rps.explanation.Explainer;
import parlour.games.rps.explanation.HabitGuesses;
import parlour.games.rps.explanation.HabitReport;
import parlour.games.rps.explanation.Tendency;
import parlour.games.rps.opponent.OpponentAgent;
import parlour.match.Match;
import parlour.match.MatchRunner;
import parlour.terminal.Choices;
import parlour.terminal.Console;
import parlour.terminal.MatchOptions;
import parlour.terminal.Terminal;
import parlour.words.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code parlour rps}. Scripts read these lines, so they are fixed here and not translated. */
@Command(
        name = "rps",
        description = {
            "Play Scissor Stone Cloth, a throw for each line typed.",
            "A throw is 0, 1 or 2, or scissor, stone or cloth (also scissors, rock, paper). 'why' asks the computer about the last round, and 'guess' names Creature's habit. 'quit' keeps the match for --resume; 'end' gives an endless one to the leader."
        })
final class RpsCommand implements Runnable {
    private static final String PROMPT = "Your throw (0 scissor, 1 stone, 2 cloth):";
    private static final Map<Outcome, String> RESULTS =
            Map.of(Outcome.ONE, "Human win", Outcome.TWO, "Computer win", Outcome.DRAW, "Draw");
    private static final Map<Outcome, String> VERDICTS =
            Map.of(Outcome.ONE, "you won", Outcome.TWO, "the computer won", Outcome.DRAW, "drawn");

    private final Terminal terminal;
    private final Console console;

    @Mixin
    private final RpsOptions options = new RpsOptions();

    @Mixin
    private final MatchOptions start = new MatchOptions();

    RpsCommand(Terminal terminal) {
        this.terminal = terminal;
        console = terminal.console();
    }

    @Override
    public void run() {
        Match<?, ?, ?> opened = start.open(terminal.matches(), RpsRules.ID, options);
        if (opened.header().rules() instanceof TwoPlayerRules) {
            opened.close();
            throw new BadInput("bad.twoPlayers");
        }
        Match<RpsSetup, RpsInput, RpsEngine> match = opened.as(RpsRules.class);
        if (start.resume()) {
            console.say("Resumed at " + tally(match.engine().score()) + ".");
        }
        playAndClose(match);
        while (match.full()) {
            console.say("That match was full, so a new one starts.");
            match = terminal.matches().rollOver(match);
            playAndClose(match);
        }
    }

    private void playAndClose(Match<RpsSetup, RpsInput, RpsEngine> match) {
        try (match) {
            match.listen(event -> {
                if (event instanceof Exchange exchange) {
                    print(exchange);
                }
            });
            Words words = Words.of(RpsRules.ID, Locale.ROOT);
            play(match, words);
            if (match.over()) {
                report(match, new HabitReport(words));
            }
            String ending = match.outcome()
                    .map(outcome -> "Match over, " + VERDICTS.get(outcome))
                    .orElse("Match left unfinished");
            console.say(ending + ": " + tally(match.engine().score()) + "."
                    + (match.over() ? "" : " Continue it with: parlour rps --resume"));
        }
    }

    private void report(Match<RpsSetup, RpsInput, RpsEngine> match, HabitReport report) {
        List<Exchange> exchanges = match.engine().exchanges();
        report.secret(match.header().lineup(), exchanges).ifPresent(console::say);
        Tendency.in(exchanges).forEach(tendency -> report.habit(tendency).ifPresent(console::say));
    }

    private void play(Match<RpsSetup, RpsInput, RpsEngine> match, Words words) {
        OpponentAgent opponent = new OpponentAgent(match);
        MatchRunner<RpsSetup, RpsInput, RpsEngine> runner = new MatchRunner<>(match, Map.of(Seat.TWO, opponent));
        HabitGuesses guesses = new HabitGuesses(match.header().lineup(), words);
        runner.run();
        while (!match.over()) {
            Answer answer = console.ask(PROMPT, words, Answer::read).orElse(Answer.Stop.QUIT);
            if (answer instanceof Answer.Play play) {
                runner.play(Seat.ONE, RpsInput.human(play.shape()));
            } else if (answer instanceof Answer.Why) {
                new Explainer(words)
                        .why(match, opponent, guesses.namedAfter().isPresent())
                        .forEach(console::say);
            } else if (answer instanceof Answer.Guess guess) {
                guess(guesses, guess.number(), match.rounds());
            } else if (answer == Answer.Stop.QUIT) {
                return;
            } else if (match.canEnd()) {
                match.end();
            } else {
                console.complain(words.say("bad.end"));
            }
        }
    }

    private void guess(HabitGuesses guesses, int number, int rounds) {
        List<Habit> all = List.of(Habit.values());
        if (guesses.choices().isEmpty() || (number >= 1 && number <= all.size())) {
            console.say(guesses.guess(all.get(Math.floorMod(number - 1, all.size())), rounds));
        } else {
            console.say("Type guess and one of these numbers:");
            guesses.choices().forEach(habit -> console.say(all.indexOf(habit) + 1 + ": " + guesses.describe(habit)));
        }
    }

    private void print(Exchange exchange) {
        console.say(
                "Computer: " + Choices.word(exchange.computer()),
                "Human: " + Choices.word(exchange.human()),
                "Result: " + RESULTS.get(exchange.result().outcome()),
                "");
    }

    private static String tally(Score score) {
        return "you " + score.one() + ", computer " + score.two();
    }
}
