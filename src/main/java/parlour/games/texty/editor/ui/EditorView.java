package parlour.games.texty.editor.ui;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import parlour.games.texty.editor.ui.parts.Crew;
import parlour.games.texty.editor.ui.parts.QuestionViewModel;
import parlour.ui.KeyHint;
import parlour.ui.Screen;
import parlour.ui.Services;
import parlour.ui.controls.Nodes;
import parlour.ui.setup.GameContext;

/** The editor's screen. It shows one page at a time, the packs, the desk or a play-test, and any question over it. */
public final class EditorView extends Screen {
    private static final double ROOMY_WIDTH = 1_200;
    private static final double ROOMY_HEIGHT = 760;

    private final ExecutorService disk = Executors.newSingleThreadExecutor(job -> daemon(job, "editor-disk"));
    private final GameContext context;
    private final EditorHost host;
    private final EditorViewModel model;
    private final StackPane page = new StackPane();
    private Runnable focusPage = () -> {};
    private @Nullable OpenPackView desk;
    private @Nullable PlayTestView trial;
    private boolean gone;

    private EditorView(GameContext context, EditorHost host) {
        this.context = context;
        this.host = host;
        Services services = context.services();
        Crew crew = new Crew(
                disk,
                job -> daemon(job, "editor").start(),
                job -> services.fx().execute(() -> unlessGone(job)),
                services.notices());
        model = new EditorViewModel(context, crew, host, new SystemPickers(this, context.words()));
        getStyleClass().add("pack-editor");
        getStylesheets()
                .add(Objects.requireNonNull(EditorView.class.getResource("editor.css"))
                        .toExternalForm());
        getChildren().add(page);
        setMinSize(0, 0);
        layoutBoundsProperty()
                .subscribe(size ->
                        Nodes.mark(this, "roomy", size.getWidth() >= ROOMY_WIDTH && size.getHeight() >= ROOMY_HEIGHT));
        model.files().choosingProperty().subscribe((before, now) -> turnPage());
        model.files().openProperty().subscribe((before, now) -> turnPage());
        model.trialProperty().subscribe((before, now) -> turnPage());
        model.questions().questionProperty().subscribe((before, now) -> ask(now));
    }

    public static Screen open(GameContext context, EditorHost host) {
        return new EditorView(context, host);
    }

    @Override
    public boolean immersive() {
        return true;
    }

    @Override
    public boolean scalesItself() {
        return false;
    }

    @Override
    public List<KeyHint> moreKeys() {
        if (trial != null) {
            return trial.game().moreKeys();
        }
        if (model.files().choosingProperty().get()) {
            return List.of();
        }
        List<String> lists = switch (model.draft().sectionProperty().get()) {
            case SPRITES -> List.of("keys.painter.more", "keys.more");
            case BALANCE -> List.of("keys.more");
            default -> List.of("keys.table.more", "keys.more");
        };
        return lists.stream()
                .flatMap(list -> KeyHint.listed(model.words().say(list)).stream())
                .toList();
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
        gone = true;
        page.getChildren().clear();
        disk.shutdown();
    }

    @Override
    public boolean keyPressed(KeyCode key) {
        if (key == KeyCode.ESCAPE && model.questions().dismiss()) {
            return true;
        }
        if (trial != null && trial.game().keyPressed(key)) {
            return true;
        }
        if (key != KeyCode.ESCAPE) {
            return false;
        }
        if (!model.endPlayTest() && !(desk != null && desk.getScene() != null && desk.escape())) {
            back();
        }
        return true;
    }

    private void back() {
        FileViewModel files = model.files();
        if (files.choosingProperty().get() && files.openProperty().get()) {
            files.choosingProperty().set(false);
        } else {
            context.passage().backToLobby();
        }
    }

    private void turnPage() {
        if (trial != null) {
            trial.game().left();
            trial = null;
        }
        Optional<EditorViewModel.Trial> playing = model.trialProperty().get();
        if (playing.isPresent()) {
            trial = new PlayTestView(playing.get(), host.play(playing.get().match()), model.words());
            show(trial, trial.game()::shown);
        } else if (model.files().choosingProperty().get()) {
            StartView start = new StartView(model, host.packs().getValue(), this::back);
            show(start, start::takeFocus);
        } else {
            desk = desk == null ? new OpenPackView(model, this::back) : desk;
            show(desk, desk::takeFocus);
        }
    }

    private void show(Node next, Runnable focus) {
        page.getChildren().setAll(next);
        focusPage = focus;
        applyCss();
        focus.run();
    }

    private void ask(Optional<QuestionViewModel.Question> question) {
        getChildren().retainAll(page);
        page.setDisable(question.isPresent());
        question.ifPresentOrElse(
                asked -> {
                    QuestionView view = new QuestionView(model.questions(), asked, model.words());
                    getChildren().add(view);
                    view.takeFocus();
                },
                focusPage);
    }

    private void unlessGone(Runnable job) {
        if (!gone) {
            job.run();
        }
    }

    private static Thread daemon(Runnable job, String name) {
        Thread thread = new Thread(job, name);
        thread.setDaemon(true);
        return thread;
    }
}
