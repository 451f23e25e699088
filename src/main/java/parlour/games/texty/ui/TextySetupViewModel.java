package parlour.games.texty.ui;

import java.util.List;
import java.util.stream.IntStream;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import parlour.games.texty.engine.Difficulty;
import parlour.games.texty.engine.TextySetup;
import parlour.ui.Settings;
import parlour.ui.setup.NamePickerViewModel;
import parlour.ui.setup.SeatViewModel;
import parlour.ui.setup.SetupModel;
import parlour.ui.setup.Venue;

/** A name, a difficulty, a size and a pack. */
final class TextySetupViewModel implements SetupModel<TextySetup> {
    static final List<Integer> SIZES = IntStream.rangeClosed(TextySetup.SIZE.least(), TextySetup.SIZE.most())
            .boxed()
            .toList();

    private static final String SIZE = "texty.size";
    private static final String DIFFICULTY = "texty.difficulty";

    /** Who takes the other seat, and so the one name that the player cannot have. */
    private static final String OPPONENT = "The dungeon";

    private final Settings settings;
    private final NamePickerViewModel players;
    private final ObjectProperty<Difficulty> difficulty;
    private final ObjectProperty<Integer> size;
    private final PackViewModel pack;
    private final BooleanBinding valid;

    TextySetupViewModel(Venue venue) {
        settings = venue.services().settings();
        players = new NamePickerViewModel(venue, List.of(SeatViewModel.PERSON), List.of(OPPONENT));
        difficulty = new SimpleObjectProperty<>(settings.get(DIFFICULTY, Difficulty.NORMAL));
        size = new SimpleObjectProperty<>(SIZES.stream()
                .filter(offered -> offered.toString().equals(settings.get(SIZE, "")))
                .findFirst()
                .orElse(TextySetup.USUAL_SIZE));
        pack = new PackViewModel(venue);
        valid = players.error().isEmpty().and(pack.usable());
    }

    NamePickerViewModel players() {
        return players;
    }

    ObjectProperty<Difficulty> difficultyProperty() {
        return difficulty;
    }

    ObjectProperty<Integer> sizeProperty() {
        return size;
    }

    PackViewModel pack() {
        return pack;
    }

    @Override
    public ObservableValue<Boolean> valid() {
        return valid;
    }

    @Override
    public TextySetup setup(long seed) {
        return TextySetup.generate(players.lineup().one().name(), difficulty.get(), size.get(), pack.pack(), seed);
    }

    @Override
    public void remember() {
        players.remember();
        settings.put(DIFFICULTY, difficulty.get().name());
        settings.put(SIZE, size.get().toString());
        pack.remember();
    }
}
