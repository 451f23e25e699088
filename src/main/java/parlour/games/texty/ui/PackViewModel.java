package parlour.games.texty.ui;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import parlour.games.texty.engine.Pack;
import parlour.games.texty.pack.Archive;
import parlour.games.texty.pack.Fault;
import parlour.games.texty.pack.PackException;
import parlour.games.texty.pack.PackList;
import parlour.games.texty.pack.Packs;
import parlour.ui.Dialogs;
import parlour.ui.LatestTask;
import parlour.ui.Services;
import parlour.ui.setup.GameContext;
import parlour.words.Words;

/** The player's packs, the one to play with, and what is wrong with it. */
final class PackViewModel {
    private static final String CHOSEN = "texty.pack";
    private static final String RECENT = "texty.pack.recent.";
    private static final int MOST_RECENT = 8;

    private record Reading(Optional<Pack> pack, List<String> faults) {}

    private final Services services;
    private final Words words;
    private final Path ownPacks;
    private final LatestTask listing;
    private final LatestTask checking;
    private final StringProperty place = new SimpleStringProperty();
    private final ReadOnlyObjectWrapper<List<Path>> packs = new ReadOnlyObjectWrapper<>(List.of());
    private final ReadOnlyStringWrapper summary = new ReadOnlyStringWrapper("");
    private final ReadOnlyStringWrapper faults = new ReadOnlyStringWrapper("");
    private final BooleanProperty usable = new SimpleBooleanProperty();
    private Optional<Pack> chosen = Optional.empty();

    PackViewModel(GameContext context) {
        services = context.services();
        words = context.words();
        listing = new LatestTask(services.tasks());
        checking = new LatestTask(services.tasks());
        ownPacks = PackList.in(context.folder());
        place.set(services.settings().get(CHOSEN, "").strip());
        place.subscribe(now -> {
            chosen = Optional.empty();
            usable.set(false);
            check();
        });
    }

    /** The path of the pack's folder or zip file, or an empty string for the built-in pack. */
    StringProperty placeProperty() {
        return place;
    }

    ReadOnlyObjectProperty<List<Path>> packsProperty() {
        return packs.getReadOnlyProperty();
    }

    ReadOnlyStringProperty summaryProperty() {
        return summary.getReadOnlyProperty();
    }

    /** Every fault, a line each. */
    ReadOnlyStringProperty faultsProperty() {
        return faults.getReadOnlyProperty();
    }

    BooleanProperty usable() {
        return usable;
    }

    Pack pack() {
        return chosen.orElseGet(Packs::builtIn);
    }

    /** What the list offers: the built-in pack, the player's, and the chosen one even if it has gone. */
    List<String> places() {
        return Stream.of(Stream.of(""), packs.get().stream().map(Path::toString), Stream.of(place.get()))
                .flatMap(places -> places)
                .distinct()
                .toList();
    }

    /** A pack outside the data folder says where it is, since it may share its name with another. */
    String label(String path) {
        return asPath(path)
                .map(pack -> pack.getParent() == null || (ownPacks.equals(pack.getParent()) && !Archive.isNamed(pack))
                        ? PackList.nameOf(pack)
                        : words.say("pack.elsewhere", pack.getFileName(), PackList.nameOf(pack.getParent())))
                .orElse(path.isEmpty() ? words.say("pack.own") : path);
    }

    /** Looks at the disk afresh, off the FX thread. */
    void refresh() {
        list();
        check();
    }

    void chooseFolder() {
        services.dialogs().chooseFolder(words.say("pack.chooseFolder")).ifPresent(this::choose);
    }

    void chooseZip() {
        services.dialogs()
                .chooseFileToOpen(
                        words.say("pack.chooseZip"), new Dialogs.FileKind(words.say("pack.zip"), Archive.SUFFIX))
                .ifPresent(this::choose);
    }

    void choose(Path pack) {
        list(pack);
        place.set(pack.toString());
        check();
    }

    /** A pack that has just been saved is the likeliest to be played next, if it can be. */
    void chooseIfSound(Path pack) {
        list(pack);
        check();
        services.tasks()
                .run(
                        () -> read(pack.toString()),
                        reading -> reading.pack().ifPresent(sound -> place.set(pack.toString())));
    }

    /** Keeps a pack in the list, wherever it is. */
    void list(Path pack) {
        if (!ownPacks.equals(pack.getParent())) {
            List<Path> recent = Stream.concat(Stream.of(pack), recent().stream())
                    .distinct()
                    .limit(MOST_RECENT)
                    .toList();
            for (int i = 0; i < recent.size(); i++) {
                services.settings().put(RECENT + i, recent.get(i).toString());
            }
        }
        list();
    }

    void remember() {
        services.settings().put(CHOSEN, place.get());
    }

    private void list() {
        List<Path> recent = recent();
        listing.start(monitor -> PackList.list(ownPacks, recent), packs::set);
    }

    private List<Path> recent() {
        return IntStream.range(0, MOST_RECENT)
                .mapToObj(i -> asPath(services.settings().get(RECENT + i, "")))
                .flatMap(Optional::stream)
                .toList();
    }

    private void check() {
        String asked = place.get();
        if (asked.isEmpty()) {
            checking.cancel();
            usable.set(true);
            faults.set("");
            summary.set(words.say("pack.builtIn"));
            return;
        }
        checking.start(monitor -> read(asked), this::show);
    }

    private Reading read(String asked) {
        try {
            return new Reading(Optional.of(Packs.read(Path.of(asked))), List.of());
        } catch (PackException bad) {
            return new Reading(
                    Optional.empty(), bad.faults().stream().map(Fault::describe).toList());
        } catch (InvalidPathException bad) {
            return new Reading(Optional.empty(), List.of(words.say("pack.notAPath")));
        }
    }

    private static Optional<Path> asPath(String path) {
        try {
            return path.isEmpty() ? Optional.empty() : Optional.of(Path.of(path));
        } catch (InvalidPathException bad) {
            return Optional.empty();
        }
    }

    private void show(Reading reading) {
        chosen = reading.pack();
        usable.set(chosen.isPresent());
        faults.set(String.join("\n", reading.faults()));
        summary.set(chosen.map(pack -> words.say(
                        "pack.holds",
                        pack.monsters().size(),
                        pack.items().size(),
                        pack.riddles().size()))
                .orElseGet(() -> words.say("pack.faults", reading.faults().size())));
    }
}
