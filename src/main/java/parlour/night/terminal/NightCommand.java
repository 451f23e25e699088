package parlour.night.terminal;

import de.siegmar.fastcsv.writer.CsvWriter;
import java.time.LocalDate;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import parlour.core.BadInput;
import parlour.history.Csv;
import parlour.night.Entrant;
import parlour.night.Fixture;
import parlour.night.Night;
import parlour.night.NightFormat;
import parlour.night.NightGame;
import parlour.night.Slot;
import parlour.presets.AllPresets;
import parlour.terminal.Choices;
import parlour.terminal.Console;
import parlour.terminal.SeedOption;
import parlour.words.Formulas;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code parlour night}. */
@Command(name = "night", description = "Plan a games night.", synopsisSubcommandLabel = "COMMAND")
public final class NightCommand {
    private final Console console;
    private final AllPresets presets;

    public NightCommand(Console console, AllPresets presets) {
        this.console = console;
        this.presets = presets;
    }

    @Command(name = "plan", description = "Print a night's schedule as CSV, in playing order, storing nothing.")
    void plan(
            @Option(names = "--players", required = true, paramLabel = "A,B,C", description = "From 2 to 8 names.")
                    String players,
            @Option(names = "--games", required = true, paramLabel = "GAMES", description = "Such as pong,dice.")
                    String games,
            @Option(
                            names = "--format",
                            defaultValue = "league",
                            paramLabel = "FORMAT",
                            description = "league (the default) or knockout.")
                    String format,
            @Mixin SeedOption seed) {
        Night night = Night.draw(
                LocalDate.EPOCH,
                Choices.read("--format", format, List.of(NightFormat.values()), Choices::word),
                Stream.of(players.split(",", -1)).map(Entrant::person).toList(),
                games(games),
                seed.value());
        CsvWriter csv = Csv.writer(console.out());
        csv.writeRecord("match", "round", "game", "player_1", "player_2");
        for (Fixture fixture : night.fixtures()) {
            List<Slot> slots = fixture.slots();
            csv.writeRecord(
                    Integer.toString(fixture.number()),
                    Integer.toString(fixture.round()),
                    night.gameOf(fixture).game(),
                    name(night, slots.get(0)),
                    slots.size() == 1 ? "" : name(night, slots.get(1)));
        }
    }

    /** In the window's order, so that the same choices give the same schedule there. */
    private List<NightGame> games(String typed) {
        Set<String> chosen = new HashSet<>();
        for (String each : typed.split(",", -1)) {
            String game = Choices.read("--games", each, presets.ids(), id -> id);
            if (!chosen.add(game)) {
                throw new BadInput("bad.night.gameTwice", game);
            }
        }
        return presets.games().stream()
                .filter(game -> chosen.contains(game.game()))
                .map(game -> game.nightModes().get(0))
                .map(mode -> NightGame.of(mode, mode.lengths().get(0)))
                .toList();
    }

    private static String name(Night night, Slot slot) {
        return slot.entrant() == null ? "winner of " + slot.winnerOf() : Formulas.guard(night.name(slot.entrant()));
    }
}
