package parlour.ui.history;

import java.io.StringWriter;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import parlour.core.Detail;
import parlour.history.Csv;
import parlour.history.MatchesCsv;
import parlour.history.PlayedMatch;
import parlour.history.PlayedRound;
import parlour.history.RecordHolder;
import parlour.history.RoundQuery;
import parlour.history.RoundsCsv;
import parlour.match.Deleted;
import parlour.match.MatchFiles;
import parlour.ui.Dialogs;
import parlour.ui.FreePlay;
import parlour.ui.Navigator;
import parlour.ui.Question;
import parlour.ui.Services;
import parlour.ui.history.table.PagedTableViewModel;
import parlour.words.Words;

/** What the player can do with the history's matches and rounds. */
public final class HistoryActionsViewModel {
    private static final int UNDOS_KEPT = 20;

    private final Words words = Words.shared();
    private final Services services;
    private final Navigator navigator;
    private final FreePlay freePlay;
    private final HistoryViewModel history;
    private final HistoryStatusViewModel status;

    /** Those that were deleted, and why the rest were not. */
    private record Deletion(Map<PlayedMatch, Deleted> done, Optional<Throwable> refusal) {}

    HistoryActionsViewModel(Services services, Navigator navigator, HistoryViewModel history) {
        this.services = services;
        this.navigator = navigator;
        this.history = history;
        freePlay = new FreePlay(services, navigator);
        status = history.status();
    }

    void replay(PlayedMatch match) {
        navigator.replay(match.id(), 1);
    }

    void replay(PlayedRound round) {
        navigator.replay(round.matchId(), round.round().number());
    }

    /** A record that was set in one round opens the replay there. Any other is about its whole match. */
    void open(RecordHolder record) {
        if (record.round() > 0) {
            navigator.replay(record.match().id(), record.round());
        } else {
            history.showMatch(record.match().game(), record.match().id());
        }
    }

    void resume(PlayedMatch match) {
        freePlay.resume(match.id());
    }

    void playAgain(PlayedMatch match) {
        freePlay.playAgain(match.id());
    }

    void copySeed(PlayedMatch match, Consumer<String> clipboard) {
        clipboard.accept(match.seed());
        status.say(words.say("history.seed.copied"));
    }

    /** As the CSV has them, with tabs between, which is what a spreadsheet takes from the clipboard. */
    void copyRounds(Consumer<String> clipboard) {
        List<Detail> details = history.words().details(history.query().filter().game());
        copy(
                history.rounds(),
                clipboard,
                out -> new RoundsCsv(Csv.tabbed(out), ZoneId.systemDefault(), details)::write);
    }

    void copyMatches(Consumer<String> clipboard) {
        copy(history.matches(), clipboard, out -> {
            MatchesCsv csv = new MatchesCsv(Csv.tabbed(out), ZoneId.systemDefault());
            return match -> csv.write(match, match.player2());
        });
    }

    void selectionWasCut() {
        status.say(words.say("history.tooMany", PagedTableViewModel.MOST_SELECTED));
    }

    /** Deletes the match on show, or after asking, all those that are selected. */
    void delete(PlayedMatch shown) {
        int count = history.matches().selectionProperty().get().size();
        if (count < 2) {
            delete(() -> List.of(shown));
            return;
        }
        Supplier<List<PlayedMatch>> selected = history.matches().selectedRows();
        services.dialogs()
                .ask(Question.of(
                        words.say("history.deleteSeveral.title", count),
                        words.say("history.deleteSeveral.body"),
                        Question.Choice.cancel(words.say("dialog.cancel")),
                        Question.Choice.of(words.say("history.delete"), () -> delete(selected))));
    }

    void undo() {
        if (!status.undos().isEmpty()) {
            restore(status.undos().remove(0));
        }
    }

    void clear() {
        services.dialogs()
                .ask(Question.of(
                        words.say("history.clear.title"),
                        words.say("history.clear.body"),
                        Question.Choice.cancel(words.say("history.clear.keep")),
                        Question.Choice.of(
                                words.say("history.clear.confirm"),
                                () -> change(services.matches().clear()::join, spared -> {
                                    status.undos().clear();
                                    history.reset();
                                    status.say(words.say("history.cleared", spared));
                                }))));
    }

    void saveMatchFile(PlayedMatch match) {
        String name = match.game() + "-" + LocalDate.ofInstant(match.startedAt(), ZoneId.systemDefault()) + "-"
                + match.id().substring(0, Math.min(4, match.id().length()));
        services.dialogs()
                .chooseFileToSave(words.say("history.saveMatch.title"), matchFiles(), name)
                .ifPresent(file -> change(
                        services.matches().export(match.id(), file)::join,
                        done -> status.say(words.say("history.matchSaved", file.getFileName()))));
    }

    void importMatchFile() {
        services.dialogs()
                .chooseFileToOpen(words.say("history.import.title"), matchFiles())
                .ifPresent(file -> change(services.matches().importFile(file)::join, imported -> {
                    // It is back, so there is no deletion of it left to undo.
                    status.undos()
                            .forEach(deleted -> deleted.keySet()
                                    .removeIf(match -> match.id().equals(imported.matchId())));
                    status.undos().removeIf(Map::isEmpty);
                    history.showMatch(imported.game(), imported.matchId());
                    status.say(words.say(imported.added() ? "history.imported" : "file.known", file.getFileName()));
                }));
    }

    /** It goes on while the player does other things. */
    void exportCsv() {
        RoundQuery query = history.query();
        List<Detail> details = history.words().details(query.filter().game());
        Dialogs.FileKind csv = new Dialogs.FileKind(words.say("history.file.csv"), ".csv");
        services.dialogs()
                .chooseFileToSave(words.say("history.exportCsv.title"), csv, words.say("history.file.csvName"))
                .ifPresent(file -> status.export()
                        .start(
                                monitor -> {
                                    int all = services.query(stored -> stored.count(query.filter()))
                                            .call(monitor);
                                    return services.history()
                                            .export(
                                                    query,
                                                    details,
                                                    file,
                                                    done -> monitor.progress((double) done / all),
                                                    monitor::isCancelled);
                                },
                                written -> status.say(words.say("history.exported", written, file.getFileName())),
                                services.notices()::refusal));
    }

    private <T> void copy(
            PagedTableViewModel<T, ?> table, Consumer<String> clipboard, Function<StringWriter, Consumer<T>> writer) {
        int count = table.selectionProperty().get().size();
        Supplier<List<T>> selected = table.selectedRows();
        if (count > 0) {
            services.tasks()
                    .run(
                            () -> {
                                StringWriter text = new StringWriter();
                                selected.get().forEach(writer.apply(text));
                                return text.toString();
                            },
                            clipboard.andThen(text -> status.say(words.say("history.copied", count))),
                            services.notices()::refusal);
        }
    }

    private void delete(Supplier<List<PlayedMatch>> matches) {
        change(() -> deleteEach(matches.get()), deletion -> {
            history.matches().selectIds(Set.of());
            deletion.refusal().ifPresent(services.notices()::refusal);
            deletion.done().keySet().stream().findFirst().ifPresent(first -> {
                status.undos().add(0, deletion.done());
                status.undos()
                        .subList(
                                Math.min(UNDOS_KEPT, status.undos().size()),
                                status.undos().size())
                        .clear();
                status.say(words.say(
                        "history.deleted",
                        history.words().players(first),
                        deletion.done().size()));
            });
        });
    }

    /** One that is being played holds up no other. */
    private Deletion deleteEach(List<PlayedMatch> matches) {
        Map<PlayedMatch, Deleted> done = new LinkedHashMap<>();
        Optional<Throwable> refusal = Optional.empty();
        for (PlayedMatch match : matches) {
            try {
                done.put(match, services.matches().delete(match.id()).join());
            } catch (CompletionException refused) {
                refusal = Optional.of(refused);
            }
        }
        return new Deletion(done, refusal);
    }

    private void restore(Map<PlayedMatch, Deleted> deleted) {
        PlayedMatch first = deleted.keySet().iterator().next();
        CompletableFuture<?>[] each =
                deleted.values().stream().map(services.matches()::restore).toArray(CompletableFuture<?>[]::new);
        services.tasks()
                .run(
                        CompletableFuture.allOf(each)::join,
                        done -> {
                            status.say(words.say(
                                    "history.restored", history.words().players(first), deleted.size()));
                            history.matches().selectIds(Set.of(first.id()));
                            history.select(first);
                            history.refresh();
                        },
                        failure -> {
                            // So that it can be tried again.
                            status.undos().add(0, deleted);
                            services.notices().refusal(failure);
                        });
    }

    private Dialogs.FileKind matchFiles() {
        return new Dialogs.FileKind(words.say("history.file.match"), MatchFiles.SUFFIX);
    }

    private <T> void change(Callable<T> work, Consumer<T> use) {
        services.tasks().run(work, use.andThen(result -> history.refresh()), services.notices()::refusal);
    }
}
