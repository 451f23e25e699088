package parlour.games.texty.editor.ui;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;
import parlour.ui.Screen;
import parlour.ui.Tasks;
import parlour.ui.controls.Nodes;
import parlour.ui.input.KeyBinding;
import parlour.ui.setup.GameContext;
import parlour.words.Words;

/** The editor's screen. It shows one page at a time: the packs, the open pack or a play-test. */
public final class EditorView extends Screen {
    private static final double ROOMY_WIDTH = 1_200;
    private static final double ROOMY_HEIGHT = 760;

    /** One thread, so that files are written in the order asked. */
    private final ExecutorService disk = Executors.newSingleThreadExecutor(Tasks.threads("editor"));

    private final EditorHost host;
    private final EditorViewModel model;
    private @Nullable OpenPackView openPack;
    private @Nullable Screen playTest;

    public EditorView(GameContext context, EditorHost host) {
        this.host = host;
        model = new EditorViewModel(context, new Tasks(disk, context.services().notices()), host);
        getStyleClass().add("pack-editor");
        getStylesheets()
                .add(Objects.requireNonNull(EditorView.class.getResource("editor.css"))
                        .toExternalForm());
        setMinSize(0, 0);
        layoutBoundsProperty()
                .subscribe(size ->
                        Nodes.mark(this, "roomy", size.getWidth() >= ROOMY_WIDTH && size.getHeight() >= ROOMY_HEIGHT));
        model.files().choosingProperty().subscribe((before, now) -> turnPage());
        model.files().openProperty().subscribe((before, now) -> turnPage());
        model.playTestProperty().subscribe((before, now) -> turnPage());
    }

    @Override
    public boolean hidesNavigation() {
        return true;
    }

    @Override
    public boolean scalesItself() {
        return false;
    }

    @Override
    public List<KeyBinding> keys() {
        if (playTest != null) {
            return playTest.keys();
        }
        return openPack != null && openPack.getScene() != null ? openPack.keys() : model.startKeys();
    }

    @Override
    public Optional<Words> rules() {
        return Optional.ofNullable(playTest).flatMap(Screen::rules);
    }

    @Override
    public void shown() {
        model.files().start();
    }

    @Override
    public boolean mayLeave(Runnable retry) {
        model.endPlayTest();
        return model.files().mayLeave(retry);
    }

    @Override
    public void left() {
        model.close();
        getChildren().clear();
        disk.shutdown();
    }

    private void turnPage() {
        if (playTest != null) {
            playTest.left();
            playTest = null;
        }
        Optional<EditorViewModel.RunningTest> running = model.playTestProperty().get();
        if (running.isPresent()) {
            playTest = host.play(running.get().match());
            show(new PlayTestView(running.get(), playTest, model.words()), playTest::shown);
        } else if (model.files().choosingProperty().get()) {
            StartView start = new StartView(model, host.packs().getValue());
            show(start, start::takeFocus);
        } else {
            openPack = openPack == null ? new OpenPackView(model) : openPack;
            show(openPack, openPack::takeFocus);
        }
    }

    private void show(Node page, Runnable focus) {
        getChildren().setAll(page);
        applyCss();
        focus.run();
    }
}
