package parlour.games.texty.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.core.Lineup;
import parlour.core.Player;
import parlour.core.Seat;
import parlour.games.texty.TextyRules;
import parlour.games.texty.engine.Difficulty;
import parlour.games.texty.engine.MazeOptions;
import parlour.games.texty.engine.TextyMode;
import parlour.games.texty.engine.TextySetup;
import parlour.games.texty.pack.AnyDraft;
import parlour.games.texty.pack.Draft;
import parlour.games.texty.pack.Inspection;
import parlour.games.texty.pack.OtherFiles;
import parlour.games.texty.pack.PackStore;
import parlour.games.texty.pack.Packs;
import parlour.match.Plans;
import parlour.ui.WithServices;

class TextySetupViewModelTest extends WithServices {
    @Test
    void theChoicesAreRemembered() {
        TextySetupViewModel form = form();
        form.players().seat(Seat.ONE).nameProperty().set("Ana");
        form.difficultyProperty().set(Difficulty.HARD);
        form.sizeProperty().set(7);
        form.riddlesProperty().set(12);
        form.remember();
        assertThat(form().plan(1))
                .isEqualTo(Plans.texty(
                        TextySetup.generate(
                                new MazeOptions(TextyMode.ADVENTURE, 12), Difficulty.HARD, 7, Packs.builtIn(), 1),
                        1));
    }

    @Test
    void thePlayerIsAloneAndMayHaveAnyName() {
        TextySetupViewModel form = form();
        form.players().seat(Seat.ONE).nameProperty().set("The dungeon");

        assertThat(form.plan(1).lineup()).isEqualTo(Lineup.of(Player.person("The dungeon")));
    }

    @Test
    void aBadPackListsEveryFaultUntilItIsPutAside(@TempDir Path empty) {
        TextySetupViewModel form = form();
        form.pack().placeProperty().set(empty.toString());
        assertThat(form.valid().getValue()).isFalse();
        assertThat(form.pack().faultsProperty().get()).contains("Riddles.txt");
        form.pack().placeProperty().set("");
        assertThat(form.valid().getValue()).isTrue();
    }

    private TextySetupViewModel form() {
        return new TextySetupViewModel(context(TextyRules.ID));
    }

    @Test
    void thePlayersPacksAreListedAndAZipIsPlayed(@TempDir Path elsewhere) throws IOException {
        Draft draft = new AnyDraft(2).draft();
        PackStore.save(draft, home.resolve("texty/packs/Farm"));
        PackStore.export(draft, OtherFiles.NONE, elsewhere.resolve("Gift.zip"));
        TextySetupViewModel form = form();
        form.pack().choose(elsewhere.resolve("Gift.zip"));
        assertThat(form.plan(1).setup().pack())
                .isEqualTo(Inspection.of(draft).pack().withTraits());

        PackViewModel later = form().pack();
        later.refresh();
        assertThat(later.places())
                .map(later::label)
                .containsExactly("Built-in", "Farm", "Gift.zip (in " + elsewhere.getFileName() + ")");
    }
}
