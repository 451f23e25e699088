package parlour.games.texty.editor.ui;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import parlour.games.texty.editor.PlayTest;
import parlour.games.texty.editor.Section;
import parlour.games.texty.editor.Spot;
import parlour.games.texty.editor.ui.balance.BalanceViewModel;
import parlour.games.texty.editor.ui.painter.SpritesViewModel;
import parlour.games.texty.editor.ui.parts.Crew;
import parlour.games.texty.editor.ui.parts.DraftViewModel;
import parlour.games.texty.editor.ui.parts.QuestionViewModel;
import parlour.games.texty.editor.ui.tables.SheetViewModel;
import parlour.games.texty.engine.Move;
import parlour.games.texty.engine.Sprite;
import parlour.games.texty.engine.TextyEngine;
import parlour.games.texty.engine.TextySetup;
import parlour.games.texty.pack.Draft;
import parlour.games.texty.pack.Inspection;
import parlour.games.texty.pack.TableKind;
import parlour.match.Match;
import parlour.match.Matches;
import parlour.ui.Preferences;
import parlour.ui.play.MatchViewModel;
import parlour.ui.setup.GameContext;
import parlour.words.Words;

/** The editor as a whole: the draft, its tabs' models and the play-test. */
final class EditorViewModel {
    /** A play-test under way, with a word on what stands in for whatever is faulty or missing. */
    record Trial(MatchViewModel<TextySetup, Move, TextyEngine> match, String note) {}

    private final Crew crew;
    private final EditorHost host;
    private final Preferences preferences;
    private final Words words;
    private final DraftViewModel draft;
    private final QuestionViewModel questions;
    private final FileViewModel files;
    private final Map<TableKind, SheetViewModel> sheets = new EnumMap<>(TableKind.class);
    private final SpritesViewModel sprites;
    private final BalanceViewModel balance;
    private final ReadOnlyObjectWrapper<Optional<Trial>> trial = new ReadOnlyObjectWrapper<>(Optional.empty());

    EditorViewModel(GameContext context, Crew crew, EditorHost host, Pickers pickers) {
        this.crew = crew;
        this.host = host;
        preferences = context.services().preferences();
        words = context.words().with("parlour.games.texty.editor.messages");
        draft = new DraftViewModel(words, crew);
        questions = new QuestionViewModel(words);
        files = new FileViewModel(draft, questions, crew, host, pickers, context.folder());
        for (TableKind layout : TableKind.values()) {
            sheets.put(layout, new SheetViewModel(draft, layout));
        }
        sprites = new SpritesViewModel(draft, questions);
        balance = new BalanceViewModel(draft, crew);
    }

    Words words() {
        return words;
    }

    Preferences preferences() {
        return preferences;
    }

    DraftViewModel draft() {
        return draft;
    }

    QuestionViewModel questions() {
        return questions;
    }

    FileViewModel files() {
        return files;
    }

    SheetViewModel sheet(TableKind layout) {
        return Objects.requireNonNull(sheets.get(layout));
    }

    SpritesViewModel sprites() {
        return sprites;
    }

    BalanceViewModel balance() {
        return balance;
    }

    ReadOnlyObjectProperty<Optional<Trial>> trialProperty() {
        return trial.getReadOnlyProperty();
    }

    /** Someone to stand on the first page. Reading the built-in pack now also has it ready for what follows. */
    void mascot(Consumer<Sprite> use) {
        crew.run(
                crew.thinking(),
                () -> Objects.requireNonNull(Draft.ofBuiltIn().sprites().get("dragon"))
                        .sprite(),
                use);
    }

    /** The next tab, or with -1 the one before. */
    void turn(int by) {
        List<Section> all = List.of(Section.values());
        draft.sectionProperty()
                .set(all.get(Math.floorMod(all.indexOf(draft.sectionProperty().get()) + by, all.size())));
    }

    void playTest() {
        play(Optional.empty());
    }

    /** Starts in front of the selected monster or riddle, or a monster that has the selected sprite. */
    void playTestFacing() {
        play(
                switch (draft.sectionProperty().get()) {
                    case MONSTERS -> sheet(TableKind.MONSTERS).selection();
                    case RIDDLES -> sheet(TableKind.RIDDLES).selection();
                    case SPRITES -> sprites.users().stream().findFirst().map(row -> Spot.cell(TableKind.MONSTERS, row, 0));
                    default -> Optional.empty();
                });
    }

    /** Returns whether one was under way. */
    boolean endPlayTest() {
        boolean playing = trial.get().isPresent();
        trial.set(Optional.empty());
        return playing;
    }

    void close() {
        endPlayTest();
        balance.stop();
        files.close();
    }

    private void play(Optional<Spot> facing) {
        Draft now = draft.get();
        preferences.sound().prepare();
        crew.run(crew.thinking(), () -> Inspection.of(now), found -> begin(found, facing));
    }

    private void begin(Inspection found, Optional<Spot> facing) {
        PlayTest test = new PlayTest(found, words.say("test.player"), host.difficulty(), host.size());
        long seed = Matches.freshSeed();
        Optional<Match<TextySetup, Move, TextyEngine>> match = facing.isEmpty()
                ? Optional.of(test.fromTheStart(seed))
                : facing.flatMap(spot -> spot.section() == Section.MONSTERS
                        ? Optional.ofNullable(found.monsters().get(spot.row()))
                                .map(monster -> test.facing(monster, seed))
                        : Optional.ofNullable(found.riddles().get(spot.row()))
                                .map(riddle -> test.facing(riddle, seed)));
        match.ifPresentOrElse(
                started -> trial.set(Optional.of(new Trial(
                        MatchViewModel.practice(started, preferences, () -> begin(found, facing), this::endPlayTest),
                        words.say(found.findings().isEmpty() ? "test.note" : "test.standIns")))),
                () -> explain(found, facing.orElseThrow()));
    }

    private void explain(Inspection found, Spot entry) {
        List<Inspection.Finding> own = found.findings().stream()
                .filter(finding -> Spot.of(finding).section() == entry.section() && finding.row() == entry.row())
                .toList();
        own.stream().findFirst().map(Spot::of).ifPresent(draft::go);
        questions.ask(
                words.say("test.unfinished"),
                own.isEmpty()
                        ? words.say("test.blank")
                        : own.stream().map(finding -> finding.fault().advice()).collect(Collectors.joining("\n")));
    }
}
