package parlour.games.texty.ui;

import java.util.List;
import java.util.stream.IntStream;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import parlour.core.MatchPlan;
import parlour.core.Seat;
import parlour.games.texty.TextyRules;
import parlour.games.texty.engine.Difficulty;
import parlour.games.texty.engine.MazeOptions;
import parlour.games.texty.engine.Move;
import parlour.games.texty.engine.TextyEngine;
import parlour.games.texty.engine.TextyMode;
import parlour.games.texty.engine.TextySetup;
import parlour.ui.Settings;
import parlour.ui.setup.GameContext;
import parlour.ui.setup.NamePickerViewModel;
import parlour.ui.setup.SetupModel;

/** A name, a mode, a maze and a pack. */
final class TextySetupViewModel implements SetupModel {
    static final List<Integer> SIZES = IntStream.rangeClosed(TextySetup.SIZE.least(), TextySetup.SIZE.most())
            .boxed()
            .toList();

    private static final String SIZE = "texty.size";
    /** Stands for the mode's usual share of riddles. */
    static final int USUAL_RIDDLES = -1;

    private static final String MODE = "texty.mode";
    private static final String RIDDLES = "texty.riddles";
    private static final String DIFFICULTY = "texty.difficulty";

    private final Settings settings;
    private final NamePickerViewModel players;
    private final ObjectProperty<Difficulty> difficulty;
    private final ObjectProperty<Integer> size;
    private final ObjectProperty<TextyMode> mode;
    private final ObjectProperty<Integer> riddles;
    private final PackViewModel pack;
    private final BooleanBinding valid;

    TextySetupViewModel(GameContext context) {
        settings = context.services().settings();
        players = NamePickerViewModel.alone(context);
        difficulty = new SimpleObjectProperty<>(settings.get(DIFFICULTY, Difficulty.NORMAL));
        size = new SimpleObjectProperty<>(SIZES.stream()
                .filter(offered -> offered.toString().equals(settings.get(SIZE, "")))
                .findFirst()
                .orElse(TextySetup.USUAL_SIZE));
        mode = new SimpleObjectProperty<>(settings.get(MODE, TextyMode.ADVENTURE));
        riddles = new SimpleObjectProperty<>(riddleCounts().stream()
                .filter(offered -> offered.toString().equals(settings.get(RIDDLES, "")))
                .findFirst()
                .orElse(USUAL_RIDDLES));
        size.subscribe(side -> riddles.set(Math.min(riddles.get(), side * side)));
        pack = new PackViewModel(context);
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

    ObjectProperty<TextyMode> modeProperty() {
        return mode;
    }

    ObjectProperty<Integer> riddlesProperty() {
        return riddles;
    }

    /** Up to one a room. */
    List<Integer> riddleCounts() {
        return IntStream.rangeClosed(USUAL_RIDDLES, size.get() * size.get())
                .boxed()
                .toList();
    }

    MazeOptions options() {
        return new MazeOptions(mode.get(), riddles.get() == USUAL_RIDDLES ? null : riddles.get());
    }

    PackViewModel pack() {
        return pack;
    }

    @Override
    public ObservableValue<Boolean> valid() {
        return valid;
    }

    @Override
    public MatchPlan<TextySetup, Move, TextyEngine> plan(long seed) {
        TextySetup setup = TextySetup.generate(options(), difficulty.get(), size.get(), pack.pack(), seed);
        return TextyRules.plan(players.lineup().in(Seat.ONE), setup, seed);
    }

    @Override
    public void remember() {
        players.remember();
        settings.put(MODE, mode.get().name());
        settings.put(RIDDLES, riddles.get().toString());
        settings.put(DIFFICULTY, difficulty.get().name());
        settings.put(SIZE, size.get().toString());
        pack.remember();
    }
}
