package parlour.games.dice.terminal;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import parlour.core.Count;
import parlour.games.dice.chance.Odds;
import parlour.games.dice.engine.DiceSetup;
import parlour.terminal.Console;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code parlour dice odds}. */
@Command(name = "odds", description = "Print the chances that P1 wins, of a draw, and that P2 wins.")
final class OddsCommand implements Runnable {
    private static final Count LEAD = new Count("bad.lead", -999_999_999, 999_999_999);
    private static final Count LEFT = new Count("bad.left", 0, DiceSetup.ROUNDS.most());

    private final Console console;

    @Option(names = "--lead", paramLabel = "L", required = true, description = "P1's score minus P2's.")
    private String lead = "";

    @Option(names = "--left", paramLabel = "N", required = true, description = "The rounds left, from 0 to 10000.")
    private String left = "";

    OddsCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        Odds odds = Odds.of(LEAD.parse(lead), LEFT.parse(left));
        console.say(Stream.of(odds.one(), odds.draw(), odds.two())
                .map(chance -> Odds.toSixPlaces(chance).toPlainString())
                .collect(Collectors.joining(" ")));
    }
}
