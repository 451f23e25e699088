package parlour.night.ui;

import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import parlour.core.Names;
import parlour.core.Outcome;
import parlour.core.Score;
import parlour.core.Seat;
import parlour.match.MatchSummary;
import parlour.night.Entrant;
import parlour.night.FixtureResult;
import parlour.night.Night;
import parlour.night.NightMatch;
import parlour.night.NightResults;
import parlour.night.Placings;
import parlour.presets.Strength;
import parlour.ui.Wordings;
import parlour.words.Words;

/** Puts a night's fixtures and results into words. */
record NightWords(Words words, Wordings wordings) {
    NightWords(Wordings wordings) {
        this(bundle(), wordings);
    }

    static Words bundle() {
        return Words.shared().with("parlour.night.messages");
    }

    /** None if nothing was played. */
    static List<String> winners(NightResults results) {
        return Placings.of(results).stream()
                .filter(placing -> placing.place() == 1 && results.latest().isPresent())
                .map(placing -> results.night().name(placing.entrant()))
                .toList();
    }

    static String date(Night night) {
        return DateTimeFormatter.ofLocalizedDate(FormatStyle.LONG).format(LocalDate.parse(night.date()));
    }

    /** With a name that none of the others has. */
    Entrant computer(Strength strength, List<Entrant> others) {
        String plain = words.name("strength", strength);
        return Stream.iterate(1, number -> number + 1)
                .map(number -> number == 1 ? plain : words.say("night.numbered", plain, number))
                .filter(name -> others.stream().noneMatch(other -> Names.same(other.name(), name)))
                .findFirst()
                .map(name -> Entrant.computer(name, strength))
                .orElseThrow();
    }

    String title(String game) {
        return wordings.of(game).say("title");
    }

    String game(NightResults results, FixtureResult result) {
        return title(results.night().gameOf(result.fixture()).game());
    }

    /** Such as “Ana v Ben”. */
    String sides(NightResults results, FixtureResult result) {
        return result.fixture().slots().stream()
                .map(slot -> results.entrantIn(slot).map(results.night()::name).orElse(words.say("night.undecided")))
                .reduce((one, two) -> words.say("night.versus", one, two))
                .orElseThrow();
    }

    /** Such as “Ana beat Ben 5–3”. */
    String match(Night night, NightMatch match) {
        MatchSummary summary = match.summary();
        List<String> names = match.entrants().stream().map(night::name).toList();
        Outcome outcome = summary.standing().status().outcome().orElse(null);
        Score score = summary.standing().score();
        if (outcome == null) {
            return words.say(
                    "night.unfinished", names.size() == 1 ? names.get(0) : words.say("night.versus", names.toArray()));
        }
        if (names.size() == 1) {
            return wordings.of(summary.game()).say("night.run." + outcome, names.get(0), score.one(), score.two());
        }
        Seat first = outcome.winner().orElse(Seat.ONE);
        return words.say(
                outcome == Outcome.DRAW ? "night.drew" : "night.beat",
                names.get(first.number() - 1),
                names.get(first.other().number() - 1),
                words.number(score.of(first)),
                words.number(score.of(first.other())));
    }

    /** Its matches if it has any, or else who it is between. */
    String fixture(NightResults results, FixtureResult result) {
        if (result.state() == FixtureResult.State.WALKOVER) {
            return words.say(
                    "night.walkover",
                    sides(results, result),
                    result.winner().isPresent() ? 1 : 0,
                    result.winner().map(results.night()::name).orElse(""));
        }
        return result.matches().isEmpty()
                ? sides(results, result)
                : result.matches().stream()
                        .map(match -> match(results.night(), match))
                        .collect(Collectors.joining("; "));
    }
}
