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
import parlour.games.texty.engine.Move;
import parlour.games.texty.engine.TextyEngine;
import parlour.games.texty.engine.TextySetup;
import parlour.ui.Settings;
import parlour.ui.setup.GameContext;
import parlour.ui.setup.NamePickerViewModel;
import parlour.ui.setup.SetupModel;

/** A name, a difficulty, a size and a pack. */
final class TextySetupViewModel implements SetupModel {
    static final List<Integer> SIZES = IntStream.rangeClosed(TextySetup.SIZE.least(), TextySetup.SIZE.most())
            .boxed()
            .toList();

    private static final String SIZE = "texty.size";
    private static final String DIFFICULTY = "texty.difficulty";

    private final Settings settings;
    private final NamePickerViewModel players;
    private final ObjectProperty<Difficulty> difficulty;
    private final ObjectProperty<Integer> size;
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

    PackViewModel pack() {
        return pack;
    }

    @Override
    public ObservableValue<Boolean> valid() {
        return valid;
    }

    @Override
    public MatchPlan<TextySetup, Move, TextyEngine> plan(long seed) {
        TextySetup setup = TextySetup.generate(difficulty.get(), size.get(), pack.pack(), seed);
        return TextyRules.plan(players.lineup().in(Seat.ONE), setup, seed);
    }

    @Override
    public void remember() {
        players.remember();
        settings.put(DIFFICULTY, difficulty.get().name());
        settings.put(SIZE, size.get().toString());
        pack.remember();
    }
}
