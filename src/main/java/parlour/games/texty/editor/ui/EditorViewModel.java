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
import parlour.games.texty.editor.ui.parts.DraftViewModel;
import parlour.games.texty.editor.ui.tables.SheetViewModel;
import parlour.games.texty.engine.Move;
import parlour.games.texty.engine.Sprite;
import parlour.games.texty.engine.TextyEngine;
import parlour.games.texty.engine.TextySetup;
import parlour.games.texty.pack.Draft;
import parlour.games.texty.pack.Inspection;
import parlour.games.texty.pack.TableKind;
import parlour.match.Match;
import parlour.system.SystemKeys;
import parlour.ui.LatestTask;
import parlour.ui.MatchOwner;
import parlour.ui.Preferences;
import parlour.ui.Question;
import parlour.ui.Services;
import parlour.ui.Tasks;
import parlour.ui.input.KeyBinding;
import parlour.ui.play.MatchViewModel;
import parlour.ui.setup.GameContext;
import parlour.words.Words;

/** The editor as a whole: the draft, its tabs' models and the play-test. */
final class EditorViewModel {
    /** Owns a play-test, which is stored nowhere and so has no rounds to show. */
    private record Tester(Words words, Runnable again, Runnable stop) implements MatchOwner {
        @Override
        public List<NextStep> nextSteps(Match<?, ?, ?> ended, Optional<Suggestion> suggestion) {
            return List.of(
                    new NextStep(words.say("practice.again"), "R", again),
                    new NextStep(words.say("pack.edit"), "Esc", stop));
        }

        @Override
        public void leave() {
            stop.run();
        }
    }

    /** A play-test under way, with a word on what stands in for whatever is faulty or missing. */
    record RunningTest(MatchViewModel<TextySetup, Move, TextyEngine> match, String note) {}

    private final GameContext context;
    private final Tasks disk;
    private final LatestTask preparing;
    private final EditorHost host;
    private final Preferences preferences;
    private final Words words;
    private final DraftViewModel draft;

    private final FileViewModel files;
    private final Map<TableKind, SheetViewModel> sheets = new EnumMap<>(TableKind.class);
    private final SpritesViewModel sprites;
    private final BalanceViewModel balance;
    private final ReadOnlyObjectWrapper<Optional<RunningTest>> runningTest =
            new ReadOnlyObjectWrapper<>(Optional.empty());

    /** {@code disk} runs its tasks in order, and is closed with the editor. */
    EditorViewModel(GameContext context, Tasks disk, EditorHost host) {
        this.context = context;
        this.disk = disk;
        preparing = new LatestTask(disk);
        this.host = host;
        preferences = context.services().preferences();
        words = context.words().with("parlour.games.texty.editor.messages");
        draft = new DraftViewModel(words, disk);

        files = new FileViewModel(draft, context.services(), disk, host, context.folder());
        for (TableKind tableKind : TableKind.values()) {
            sheets.put(tableKind, new SheetViewModel(draft, tableKind));
        }
        sprites = new SpritesViewModel(draft, context.services().dialogs());
        balance = new BalanceViewModel(draft, context.services().tasks());
    }

    Words words() {
        return words;
    }

    Services services() {
        return context.services();
    }

    DraftViewModel draft() {
        return draft;
    }

    FileViewModel files() {
        return files;
    }

    SheetViewModel sheet(TableKind tableKind) {
        return Objects.requireNonNull(sheets.get(tableKind));
    }

    SpritesViewModel sprites() {
        return sprites;
    }

    BalanceViewModel balance() {
        return balance;
    }

    ReadOnlyObjectProperty<Optional<RunningTest>> playTestProperty() {
        return runningTest.getReadOnlyProperty();
    }

    /** Someone to stand on the first page. Reading the built-in pack now also has it ready for what follows. */
    void sampleSprite(Consumer<Sprite> use) {
        disk.run(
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
                    case SPRITES ->
                        sprites.users().stream().findFirst().map(row -> Spot.cell(TableKind.MONSTERS, row, 0));
                    default -> Optional.empty();
                });
    }

    void endPlayTest() {
        preparing.cancel();
        runningTest.set(Optional.empty());
    }

    /** From the packs to the pack that is open, and otherwise to the lobby. */
    void back() {
        if (files.choosingProperty().get() && files.openProperty().get()) {
            files.choosingProperty().set(false);
        } else {
            context.navigator().lobby(context.game());
        }
    }

    List<KeyBinding> startKeys() {
        return List.of(KeyBinding.of("Esc", words.say("key.back"), this::back).hinted());
    }

    /** Those that work on every tab. */
    List<KeyBinding> packKeys() {
        return List.of(
                KeyBinding.of("F6", words.say("key.meet"), this::playTestFacing),
                KeyBinding.of("F8", words.say("key.nextProblem"), draft::goToNextProblem)
                        .hinted(),
                KeyBinding.of("Shortcut+Z", words.say("undo"), draft::undo).repeating(),
                KeyBinding.of(SystemKeys.CURRENT.redo(), words.say("redo"), draft::redo)
                        .repeating(),
                KeyBinding.of("Shortcut+Shift+Z", "", draft::redo).repeating(),
                KeyBinding.of("Shortcut+S", words.say("save"), files::save),
                KeyBinding.of("Shortcut+Shift+S", words.say("saveAs"), files::saveAs),
                KeyBinding.of("Shortcut+E", words.say("export"), files::export),
                KeyBinding.of("Shortcut+O", words.say("open"), files::showPacks));
    }

    void close() {
        endPlayTest();
        balance.stop();
        files.close();
        disk.close();
    }

    private void play(Optional<Spot> facing) {
        Draft now = draft.get();
        preferences.sound().prepare();
        preparing.start(monitor -> Inspection.of(now), found -> begin(found, facing));
    }

    private void begin(Inspection found, Optional<Spot> facing) {
        PlayTest test = new PlayTest(found, words.say("test.player"), host.mode(), host.difficulty(), host.size());
        long seed = services().freshSeed();
        Optional<Match<TextySetup, Move, TextyEngine>> match = facing.isEmpty()
                ? Optional.of(test.fromTheStart(seed))
                : facing.flatMap(spot -> spot.section() == Section.MONSTERS
                        ? Optional.ofNullable(found.monsters().get(spot.row()))
                                .map(monster -> test.facing(monster, seed))
                        : Optional.ofNullable(found.riddles().get(spot.row()))
                                .map(riddle -> test.facing(riddle, seed)));
        match.ifPresentOrElse(
                started -> runningTest.set(Optional.of(new RunningTest(
                        new MatchViewModel<>(
                                started,
                                new Tester(words, () -> begin(found, facing), this::endPlayTest),
                                preferences,
                                null),
                        words.say(found.findings().isEmpty() ? "test.note" : "test.standIns")))),
                () -> explain(found, facing.orElseThrow()));
    }

    private void explain(Inspection found, Spot entry) {
        List<Inspection.Finding> own = found.findings().stream()
                .filter(finding -> Spot.of(finding).section() == entry.section() && finding.row() == entry.row())
                .toList();
        own.stream().findFirst().map(Spot::of).ifPresent(draft::go);
        services()
                .dialogs()
                .ask(Question.of(
                        words.say("test.unfinished"),
                        own.isEmpty()
                                ? words.say("test.blank")
                                : own.stream()
                                        .map(finding -> finding.fault().advice())
                                        .collect(Collectors.joining("\n"))));
    }
}
