package parlour.games.texty.ui;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import parlour.games.texty.engine.Pack;
import parlour.games.texty.pack.PackException;
import parlour.games.texty.pack.Packs;
import parlour.ui.Services;
import parlour.ui.setup.Venue;
import parlour.words.Words;

/** The folder of the pack to play with, and what is wrong with it. A blank folder means the built-in pack. */
final class PackViewModel {
    private static final String KEY = "texty.pack";

    private record Reading(Optional<Pack> pack, List<String> faults) {}

    private final Services services;
    private final Words words;
    private final StringProperty folder = new SimpleStringProperty();
    private final ReadOnlyStringWrapper summary = new ReadOnlyStringWrapper("");
    private final ReadOnlyStringWrapper faults = new ReadOnlyStringWrapper("");
    private final BooleanProperty usable = new SimpleBooleanProperty();
    private Optional<Pack> chosen = Optional.empty();

    PackViewModel(Venue venue) {
        services = venue.services();
        words = venue.words();
        folder.set(services.settings().get(KEY, ""));
        folder.subscribe(typed -> check());
    }

    StringProperty folderProperty() {
        return folder;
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

    /** Reads the folder afresh, off the FX thread. */
    void check() {
        String asked = folder.get().strip();
        chosen = Optional.empty();
        usable.set(asked.isEmpty());
        if (asked.isEmpty()) {
            faults.set("");
            summary.set(words.say("pack.builtIn"));
            return;
        }
        services.then(CompletableFuture.supplyAsync(() -> read(asked), services.reader()), reading -> {
            if (asked.equals(folder.get().strip())) {
                show(reading);
            }
        });
    }

    void remember() {
        services.settings().put(KEY, folder.get().strip());
    }

    private Reading read(String asked) {
        try {
            return new Reading(Optional.of(Packs.read(Path.of(asked))), List.of());
        } catch (PackException bad) {
            return new Reading(
                    Optional.empty(),
                    bad.faults().stream().map(fault -> fault.describe()).toList());
        } catch (InvalidPathException bad) {
            return new Reading(Optional.empty(), List.of(words.say("pack.notAPath")));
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
