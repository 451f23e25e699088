package parlour.games.texty.editor.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import parlour.core.Rng;
import parlour.games.texty.TextyRules;
import parlour.games.texty.editor.Brush;
import parlour.games.texty.editor.Dot;
import parlour.games.texty.editor.Section;
import parlour.games.texty.editor.Spot;
import parlour.games.texty.editor.ui.painter.SpriteCanvasViewModel;
import parlour.games.texty.editor.ui.painter.SpritesViewModel;
import parlour.games.texty.editor.ui.parts.DraftViewModel;
import parlour.games.texty.editor.ui.tables.EntryViewModel;
import parlour.games.texty.editor.ui.tables.SheetViewModel;
import parlour.games.texty.engine.Sprite;
import parlour.games.texty.pack.AnyDraft;
import parlour.games.texty.pack.Draft;
import parlour.games.texty.pack.TableKind;
import parlour.ui.FakeDialogs;
import parlour.ui.Notices;
import parlour.ui.Tasks;
import parlour.words.Words;

class UndoTest {
    @Property(seed = "73", tries = 40)
    void anyRunOfEditsUndoesToTheStartAndRedoesToTheEnd(@ForAll long seed) {
        AnyDraft any = new AnyDraft(seed);
        Draft start = any.draft();
        Rig rig = new Rig(start);
        Rng rng = new Rng(seed);
        for (int i = 0; i < 60; i++) {
            List<Runnable> edits = rig.edits(rng, any);
            edits.get(rng.below(edits.size())).run();
        }
        while (rig.draft.canRedoProperty().get()) {
            rig.draft.redo();
        }
        Draft end = rig.draft.get();
        assertThat(end).isNotEqualTo(start);
        while (rig.draft.canUndoProperty().get()) {
            rig.draft.undo();
        }
        assertThat(rig.draft.get()).isEqualTo(start);
        while (rig.draft.canRedoProperty().get()) {
            rig.draft.redo();
        }
        assertThat(rig.draft.get()).isEqualTo(end);
    }

    @Test
    void aWordIsOneStepAndUndoingShowsWhereItWas() {
        Rig rig = new Rig(Draft.ofBuiltIn());
        SheetViewModel items = rig.sheets.get(1);
        items.select(5, 0);
        List.of("a", "ax", "axe").forEach(typed -> items.type(5, 0, typed));
        items.select(6, 0);
        items.type(6, 0, "saw");
        items.searchProperty().set("saw");
        rig.draft.undo();
        assertThat(items.text(5, 0)).isEqualTo("axe");
        rig.draft.undo();
        assertThat(rig.draft.get()).isEqualTo(Draft.ofBuiltIn());
        assertThat(rig.draft.sectionProperty().get()).isEqualTo(Section.ITEMS);
        assertThat(items.selection()).contains(Spot.cell(TableKind.ITEMS, 5, 0));
    }

    /** Every view-model that edits, with nothing checked or stored behind them. */
    private static final class Rig {
        final Words words = Words.of(TextyRules.ID).with("parlour.games.texty.editor.messages");
        final DraftViewModel draft = new DraftViewModel(words, noChecks());
        final FakeDialogs dialogs = new FakeDialogs();
        final List<SheetViewModel> sheets = Stream.of(TableKind.values())
                .map(tableKind -> new SheetViewModel(draft, tableKind))
                .toList();
        final EntryViewModel monster = new EntryViewModel(sheets.get(0));
        final SpritesViewModel sprites = new SpritesViewModel(draft, dialogs);
        final SpriteCanvasViewModel canvas = new SpriteCanvasViewModel(sprites);

        private static Tasks noChecks() {
            Tasks closed = new Tasks(Runnable::run, new Notices());
            closed.close();
            return closed;
        }

        Rig(Draft start) {
            draft.begin(start);
        }

        List<Runnable> edits(Rng rng, AnyDraft any) {
            SheetViewModel sheet = sheets.get(rng.below(sheets.size()));
            return List.of(
                    sheet::add,
                    sheet::duplicate,
                    sheet::delete,
                    () -> sheet.searchProperty().set(any.text()),
                    () -> sheet.selection().ifPresent(spot -> sheet.type(spot.row(), spot.column(), any.text())),
                    () -> monster.type(any.text()),
                    monster::paint,
                    sprites::add,
                    () -> sprites.addFixture(Sprite.LOCK),
                    sprites::duplicate,
                    sprites::delete,
                    () -> rename("name " + rng.below(3)),
                    sprites::addFrame,
                    sprites::deleteFrame,
                    () -> sprites.moveFrame(2 * rng.below(2) - 1),
                    () -> sprites.resize(1 + rng.below(Sprite.WIDEST), 1 + rng.below(Sprite.TALLEST)),
                    () -> canvas.shift(1, -1),
                    () -> stroke(rng),
                    () -> stroke(rng),
                    draft::undo,
                    draft::redo);
        }

        private void rename(String name) {
            sprites.rename();
            if (!dialogs.question().isEmpty()) {
                dialogs.answer(dialogs.faultOf(name).isEmpty() ? "Rename" : "Cancel", name);
            }
        }

        private void stroke(Rng rng) {
            canvas.brushProperty()
                    .set(new Brush(" ░".charAt(rng.below(2)), "19c".charAt(rng.below(3)), ".4".charAt(rng.below(2))));
            canvas.toolProperty()
                    .set(List.of(SpriteCanvasViewModel.Tool.values()).get(rng.below(6)));
            canvas.moveTo(new Dot(rng.below(30), rng.below(30)));
            canvas.press(rng.below(4) == 0);
            canvas.moveTo(new Dot(rng.below(30), rng.below(30)));
            canvas.lift();
        }
    }
}
