package parlour.games.texty.editor.ui.painter;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import parlour.core.Names;
import parlour.games.texty.editor.Painting;
import parlour.games.texty.editor.Section;
import parlour.games.texty.editor.Spot;
import parlour.games.texty.editor.Sprites;
import parlour.games.texty.editor.ui.parts.DraftViewModel;
import parlour.games.texty.engine.Sprite;
import parlour.games.texty.pack.Artwork;
import parlour.games.texty.pack.Cel;
import parlour.games.texty.pack.Column;
import parlour.games.texty.pack.Draft;
import parlour.games.texty.pack.Sheet;
import parlour.games.texty.pack.TableKind;
import parlour.ui.Dialogs;
import parlour.ui.Question;
import parlour.words.Words;

/** The pack's sprites: which one and which of its frames is on the canvas, and the changes that are not painting. */
public final class SpritesViewModel {
    private static final List<String> FIXTURES = List.of(Sprite.RIDDLER, Sprite.LOCK);

    private final DraftViewModel draft;
    private final Dialogs dialogs;
    private final Words words;
    private final ReadOnlyObjectWrapper<List<String>> names = new ReadOnlyObjectWrapper<>(List.of());
    private final ReadOnlyObjectWrapper<Spot> selected = new ReadOnlyObjectWrapper<>(Spot.frame("", 0));
    private final ReadOnlyObjectWrapper<Optional<Artwork>> artwork = new ReadOnlyObjectWrapper<>(Optional.empty());

    public SpritesViewModel(DraftViewModel draft, Dialogs dialogs) {
        this.draft = draft;
        this.dialogs = dialogs;
        words = draft.words();
        draft.draftProperty().subscribe(now -> select(name(), frame()));
        draft.follow(spot -> {
            if (spot.section() == Section.SPRITES) {
                select(spot.sprite(), spot.row());
            }
        });
    }

    DraftViewModel draft() {
        return draft;
    }

    ReadOnlyObjectProperty<List<String>> namesProperty() {
        return names.getReadOnlyProperty();
    }

    ReadOnlyObjectProperty<Spot> selectedProperty() {
        return selected.getReadOnlyProperty();
    }

    /** Empty while the pack has no sprite of its own. */
    public ReadOnlyObjectProperty<Optional<Artwork>> artworkProperty() {
        return artwork.getReadOnlyProperty();
    }

    public String name() {
        return selected.get().sprite();
    }

    int frame() {
        return selected.get().row();
    }

    public Optional<Cel> cel() {
        return Optional.ofNullable(draft.get().sprites().get(name()))
                .map(art -> art.frames().get(Math.min(frame(), art.frames().size() - 1)));
    }

    /** The rows of the monsters that have this sprite. */
    public List<Integer> users() {
        return draft.get().usersOf(name());
    }

    /** Who will be seen with this sprite. */
    String usage() {
        if (FIXTURES.contains(name())) {
            return words.say("sprite." + name());
        }
        Sheet monsters = draft.get().sheet(TableKind.MONSTERS);
        List<String> users =
                users().stream().map(row -> monsters.cell(row, Column.NAME)).toList();
        return users.isEmpty() ? words.say("sprite.unused") : words.say("sprite.users", String.join(", ", users));
    }

    /** Or the nearest that there is. */
    public void select(String name, int frame) {
        NavigableMap<String, Artwork> all = draft.get().sprites();
        String found = Stream.of(all.ceilingKey(name), all.floorKey(name))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse("");
        Optional<Artwork> art = Optional.ofNullable(all.get(found));
        selected.set(Spot.frame(
                found,
                Math.max(
                        0,
                        Math.min(
                                frame, art.map(each -> each.frames().size() - 1).orElse(0)))));
        names.set(List.copyOf(all.keySet()));
        artwork.set(art);
    }

    public void add() {
        put(Sprites.freshName(draft.get(), ""), Sprites.blank());
    }

    /** Goes to the riddler's or the lock's, which starts as a copy of the built-in one. */
    public void addFixture(String name) {
        put(
                name,
                draft.get()
                        .sprites()
                        .getOrDefault(
                                name,
                                Objects.requireNonNull(
                                        Draft.ofBuiltIn().sprites().get(name))));
    }

    public void duplicate() {
        artwork.get().ifPresent(art -> put(Sprites.freshName(draft.get(), name()), art));
    }

    public void rename() {
        String from = name();
        if (artwork.get().isPresent()) {
            dialogs.ask(Question.of(
                            words.say("rename.title"),
                            words.say("rename.body"),
                            Question.Choice.withText(words.say("sprite.rename"), typed -> {
                                String to = Names.key(typed);
                                draft.make(
                                        Sprites.renamed(draft.get(), from, to),
                                        Spot.frame(from, frame()),
                                        Spot.frame(to, frame()));
                                select(to, frame());
                            }))
                    .askingFor(
                            from,
                            typed -> Names.key(typed).equals(from)
                                    ? Optional.empty()
                                    : Sprites.fault(draft.get(), Names.key(typed))
                                            .map(words::say)));
        }
    }

    public void delete() {
        artwork.get().ifPresent(art -> draft.make(Sprites.deleted(draft.get(), name()), selected.get()));
    }

    /** A copy of this frame, after it, since a frame differs little from the last. */
    public void addFrame() {
        int at = frame();
        changeFrames(at + 1, frames -> {
            if (frames.size() < Artwork.MOST_FRAMES) {
                frames.add(at, frames.get(at));
            }
        });
    }

    public void deleteFrame() {
        int at = frame();
        changeFrames(at, frames -> {
            if (frames.size() > 1) {
                frames.remove(at);
            }
        });
    }

    /** Later by one, or with -1 earlier. */
    public void moveFrame(int by) {
        int at = frame();
        changeFrames(
                at + by, frames -> Collections.swap(frames, at, Math.max(0, Math.min(frames.size() - 1, at + by))));
    }

    public void stepFrame(int by) {
        artwork.get()
                .ifPresent(art ->
                        select(name(), Math.floorMod(frame() + by, art.frames().size())));
    }

    /** In cells, for every frame. */
    public void resize(int width, int height) {
        changeFrames(frame(), frames -> frames.replaceAll(cel -> Painting.resized(cel, width, height)));
    }

    void replaceCel(Cel painted) {
        int at = frame();
        changeFrames(at, frames -> frames.set(at, painted));
    }

    private void changeFrames(int thenShow, Consumer<List<Cel>> change) {
        artwork.get().ifPresent(art -> {
            List<Cel> frames = new ArrayList<>(art.frames());
            change.accept(frames);
            if (!frames.equals(art.frames())) {
                draft.make(
                        draft.get().withSprite(name(), art.withFrames(frames)),
                        selected.get(),
                        Spot.frame(name(), thenShow));
                select(name(), thenShow);
            }
        });
    }

    private void put(String name, Artwork art) {
        draft.make(draft.get().withSprite(name, art), selected.get(), Spot.frame(name, 0));
        select(name, 0);
    }
}
