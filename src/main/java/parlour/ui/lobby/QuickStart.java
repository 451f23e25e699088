package parlour.ui.lobby;

import java.util.List;
import java.util.function.Supplier;
import parlour.ui.setup.NamePickerViewModel;

/** A button that adjusts the last setup and starts at once. */
public record QuickStart(String labelKey, Runnable adjust) {
    /** For a game that either a second person or the {@code computer} can play. */
    public static List<QuickStart> oneOrTwoPlayers(Supplier<NamePickerViewModel> players, Supplier<String> computer) {
        return List.of(
                new QuickStart("lobby.onePlayer", () -> players.get().seatOnePerson(computer.get())),
                new QuickStart("lobby.twoPlayers", () -> players.get().seatTwoPeople()));
    }
}
