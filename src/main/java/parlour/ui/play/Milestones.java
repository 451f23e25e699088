package parlour.ui.play;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongConsumer;
import parlour.core.Lineup;
import parlour.core.Names;
import parlour.core.Outcome;
import parlour.core.Seat;
import parlour.history.History;
import parlour.history.MatchKey;
import parlour.history.Order;
import parlour.history.RecordHolder;
import parlour.history.RecordKind;
import parlour.history.RecordNames;
import parlour.history.RoundFilter;
import parlour.match.Header;
import parlour.match.Match;
import parlour.ui.Services;
import parlour.words.Words;

/** Finds in the history what a finished match means to its players: a first win, a record or a personal best. */
public final class Milestones {
    /** Every early match would set some record. */
    private static final int MATCHES_BEFORE_RECORDS = 3;

    private final Header<?, ?, ?> header;
    private final Optional<Seat> winner;
    private final Words words;

    private Milestones(Match<?, ?, ?> match, Words words) {
        header = match.header();
        winner = match.outcome().flatMap(Outcome::winner);
        this.words = words;
    }

    /** Tells the screen of any, once its match is over and stored. */
    public static void watch(MatchViewModel<?, ?, ?> match, Services services) {
        match.overProperty().subscribe((before, over) -> {
            Milestones milestones = new Milestones(match.current(), match.words());
            CompletableFuture<Boolean> saved = services.matches().allSaved();
            services.tasks()
                    .run(
                            () -> saved.join() ? milestones.in(services.history()) : Optional.<String>empty(),
                            found -> found.ifPresent(match::showMilestone));
        });
    }

    /** Tells of the score to beat, in a live match of a mode that keeps one. */
    public static void lookUpPersonalBest(MatchViewModel<?, ?, ?> match, Services services, LongConsumer show) {
        Header<?, ?, ?> header = match.current().header();
        if (match.live() && keepsPersonalBest(header, match.words())) {
            CompletableFuture<Boolean> saved = services.matches().allSaved();
            services.tasks()
                    .run(
                            () -> saved.join()
                                    ? personalBest(services.history(), header)
                                    : Optional.<RecordHolder>empty(),
                            best -> best.ifPresent(held -> show.accept(held.value())));
        }
    }

    private static boolean keepsPersonalBest(Header<?, ?, ?> header, Words words) {
        return words.containsKey("end.personalBest." + header.rules().key().mode());
    }

    /** The greatest score that someone who plays alone has finished with under these rules. */
    private static Optional<RecordHolder> personalBest(History history, Header<?, ?, ?> header) {
        RecordKind score = new RecordKind.OfMatch(header.rules().key(), RecordKind.Measure.SCORE);
        return history.players().stream()
                .filter(known -> !known.computer()
                        && Names.same(known.name(), header.lineup().name(Seat.ONE)))
                .flatMap(known -> history.records(RoundFilter.ALL.ofPlayers(known.id(), null), List.of(score)).stream())
                .findFirst();
    }

    private Optional<String> in(History history) {
        return firstWin(history).or(() -> newPersonalBest(history)).or(() -> newRecord(history));
    }

    private Optional<String> firstWin(History history) {
        Lineup players = header.lineup();
        return winner.filter(
                        seat -> players.seats().size() == 2 && players.people().equals(List.of(seat)))
                .filter(seat -> history.rivalry(header.game(), players.in(seat), players.in(seat.other()))
                                .won()
                        == 1)
                .map(seat -> words.say("end.firstWin", players.name(seat), players.name(seat.other())));
    }

    private Optional<String> newPersonalBest(History history) {
        return keepsPersonalBest(header, words)
                ? personalBest(history, header)
                        .filter(this::isThisMatch)
                        .map(best -> words.say(
                                "end.personalBest." + header.rules().key().mode(), best.value()))
                : Optional.empty();
    }

    private Optional<String> newRecord(History history) {
        RoundFilter game = RoundFilter.ALL.ofGame(header.game());
        if (history.matches(game, Order.descending(MatchKey.WHEN)).count() <= MATCHES_BEFORE_RECORDS) {
            return Optional.empty();
        }
        Map<RecordKind, String> names = RecordNames.of(header.rules(), words);
        return history.records(game, List.copyOf(names.keySet())).stream()
                .filter(this::isThisMatch)
                .findFirst()
                .map(best -> words.say("end.record", Objects.requireNonNull(names.get(best.kind())), best.value()));
    }

    private boolean isThisMatch(RecordHolder best) {
        return best.match().id().equals(header.id());
    }
}
