package parlour.games.dice.terminal;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import parlour.core.BadInput;
import parlour.core.Count;
import parlour.core.Score;
import parlour.core.Seat;
import parlour.games.dice.bot.BestPlay;
import parlour.games.dice.chance.Odds;
import parlour.games.dice.engine.DiceSetup;
import parlour.games.dice.engine.PushPosition;
import parlour.games.dice.engine.PushSetup;
import parlour.games.dice.engine.Stake;
import parlour.terminal.Choices;
import parlour.terminal.Console;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code parlour dice odds}. */
@Command(
        name = "odds",
        description = {
            "Print the chances that P1 wins, of a draw, and that P2 wins.",
            "With --mode push, the mover's chances of winning after rolling and after banking."
        })
final class OddsCommand implements Runnable {
    private static final Count LEAD = new Count("bad.lead", -999_999_999, 999_999_999);
    private static final Count LEFT = new Count("bad.left", 0, DiceSetup.ROUNDS.most());
    private static final int HIGHEST_SCORE = PushSetup.USUAL_TARGET - Stake.STEP;

    private final Console console;

    @Mixin
    private final ModeOption mode = new ModeOption();

    @Option(names = "--lead", paramLabel = "L", description = "Classic: P1's score minus P2's.")
    private @Nullable String lead;

    @Option(names = "--left", paramLabel = "N", description = "Classic: the rounds left, from 0 to 10000.")
    private @Nullable String left;

    @Option(names = "--score", paramLabel = "A", description = "Push: the mover's banked score.")
    private @Nullable String score;

    @Option(names = "--against", paramLabel = "B", description = "Push: the other player's.")
    private @Nullable String against;

    @Option(names = "--pot", paramLabel = "P", description = "Push: the pot.")
    private @Nullable String pot;

    @Option(names = "--stake", paramLabel = "S", description = "Push: the stake that has been dealt.")
    private @Nullable String stake;

    OddsCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        console.say((mode.isPush() ? push() : classic())
                .map(chance -> Odds.toSixPlaces(chance).toPlainString())
                .collect(Collectors.joining(" ")));
    }

    private Stream<Double> classic() {
        mode.requireAbsent("--score", score);
        mode.requireAbsent("--against", against);
        mode.requireAbsent("--pot", pot);
        mode.requireAbsent("--stake", stake);
        Odds odds = Odds.of(LEAD.parse(required("--lead", lead)), LEFT.parse(required("--left", left)));
        return Stream.of(odds.one(), odds.draw(), odds.two());
    }

    private Stream<Double> push() {
        mode.requireAbsent("--lead", lead);
        mode.requireAbsent("--left", left);
        Score scores = new Score(tens("--score", score, HIGHEST_SCORE), tens("--against", against, HIGHEST_SCORE));
        int atRisk = tens("--pot", pot, HIGHEST_SCORE - scores.one());
        Stake dealt = Choices.read(
                "--stake", required("--stake", stake), Stake.distinct(), each -> Integer.toString(each.points()));
        BestPlay.Chances chances =
                BestPlay.solved().chances(new PushPosition(PushSetup.USUAL_TARGET, scores, Seat.ONE, atRisk, dealt));
        return Stream.of(chances.rolling(), chances.banking());
    }

    private static int tens(String option, @Nullable String typed, int most) {
        String text = required(option, typed).strip().replaceFirst("^(\\d),(\\d{3})$", "$1$2");
        if (!text.matches("\\d{0,3}0") || Integer.parseInt(text) > most) {
            throw new BadInput("bad.tens", option, most);
        }
        return Integer.parseInt(text);
    }

    private static String required(String option, @Nullable String typed) {
        if (typed == null) {
            throw new BadInput("bad.missing", option);
        }
        return typed;
    }
}
