package parlour.games.rps.explanation;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import parlour.games.rps.bot.Anchor;
import parlour.games.rps.bot.Clue;
import parlour.games.rps.bot.Cue;
import parlour.games.rps.bot.Reason;
import parlour.games.rps.engine.Exchange;
import parlour.games.rps.engine.RpsEngine;
import parlour.games.rps.engine.RpsInput;
import parlour.games.rps.engine.RpsSetup;
import parlour.games.rps.engine.Step;
import parlour.games.rps.engine.Throw;
import parlour.games.rps.opponent.OpponentAgent;
import parlour.match.Match;
import parlour.words.Words;

/** Answers "Why?" in plain words, for the window and the terminal alike. */
public final class Explainer {
    private static final Set<Cue> OWN_CUES = EnumSet.of(Cue.OWN_THROW, Cue.OWN_STEP);
    private static final int MOST_CLUES = 2;

    /** No one can follow a situation with more parts. */
    private static final int MOST_SIGNS = 2;

    private final Words words;

    public Explainer(Words words) {
        this.words = HabitReport.withInsight(words);
    }

    /** The answer about the last round, and then a line for each clue behind it. */
    public List<String> why(Match<RpsSetup, RpsInput, RpsEngine> match, OpponentAgent opponent, boolean habitNamed) {
        List<Exchange> exchanges = match.engine().exchanges();
        if (exchanges.isEmpty()) {
            return List.of(words.say("why.noRound"));
        }
        Throw thrown = exchanges.get(exchanges.size() - 1).computer();
        return opponent.lastReason()
                .map(reason -> tell(reason, thrown, habitNamed || match.over()))
                .orElseGet(() -> List.of(words.say("why.otherVersion")));
    }

    public List<String> tell(Reason reason, Throw thrown, boolean secretIsOut) {
        if (reason instanceof Reason.Forecast forecast) {
            List<String> clues = forecast.clues().stream()
                    .flatMap(clue -> clue(clue, forecast.expected()).stream())
                    .distinct()
                    .limit(MOST_CLUES)
                    .toList();
            return Stream.concat(
                            Stream.of(choice(forecast, thrown)),
                            clues.isEmpty() ? Stream.of(words.say("clue.many")) : clues.stream())
                    .toList();
        }
        if (reason instanceof Reason.Instinct instinct) {
            return List.of(words.say(secretIsOut ? "why." + instinct : "why.secret", name(thrown)));
        }
        return List.of(words.say("why." + reason, name(thrown)));
    }

    private String choice(Reason.Forecast forecast, Throw thrown) {
        Throw expected = forecast.expected();
        if (thrown == expected.beater()) {
            return words.say("why.countered", name(expected), name(thrown));
        }
        return thrown == forecast.best() && thrown == expected
                ? words.say("why.hedged", name(expected), name(expected.victim()))
                : words.say("why.varied", name(expected), name(expected.beater()), name(thrown));
    }

    /** Empty for one that would not convince a person, or that they could not follow. */
    private Optional<String> clue(Clue clue, Throw expected) {
        if (clue instanceof Clue.Counted seen) {
            boolean telling = seen.times() >= 2 && 2 * seen.times() >= seen.outOf();
            return after(
                            seen.situation(),
                            "clue.counted",
                            move(seen.anchor(), seen.steps(), expected),
                            seen.times(),
                            seen.outOf())
                    .filter(line -> telling);
        }
        if (clue instanceof Clue.Recent seen) {
            return after(
                    seen.situation(),
                    seen.times() == 1 && seen.outOf() > 1 ? "clue.recent.tie" : "clue.recent",
                    move(seen.anchor(), seen.steps(), expected),
                    seen.times(),
                    seen.outOf());
        }
        if (clue instanceof Clue.Fading seen) {
            return after(seen.situation(), "clue.fading", move(seen.anchor(), seen.steps(), expected));
        }
        if (clue instanceof Clue.Common common) {
            return Optional.of(words.say("clue.common", words.name("common", common.step()), name(expected)));
        }
        return Optional.of(words.say("clue.repeat", ((Clue.Repeat) clue).rounds(), name(expected)));
    }

    /** The message's first argument opens the sentence, with the situation if there is one. */
    private Optional<String> after(List<Clue.Sign> situation, String key, Object... arguments) {
        if (situation.stream().mapToInt(sign -> sign.values().size()).sum() > MOST_SIGNS) {
            return Optional.empty();
        }
        String theirs = signs(situation, false);
        String own = signs(situation, true);
        String opening = situation.isEmpty()
                ? "situation.any"
                : own.isEmpty() ? "situation.theirs" : theirs.isEmpty() ? "situation.own" : "situation.both";
        return Optional.of(words.say(
                key,
                Stream.concat(Stream.of(words.say(opening, theirs, own)), Stream.of(arguments))
                        .toArray()));
    }

    private String signs(List<Clue.Sign> situation, boolean own) {
        return situation.stream()
                .filter(sign -> OWN_CUES.contains(sign.cue()) == own)
                .map(this::sign)
                .reduce((first, second) -> words.say("sign.and", first, second))
                .orElse("");
    }

    private String sign(Clue.Sign sign) {
        List<String> values =
                sign.values().stream().map(value -> value(sign.cue(), value)).toList();
        String run = values.size() == 1
                ? values.get(0)
                : words.say(values.get(0).equals(values.get(1)) ? "sign.twice" : "sign.then", values.toArray());
        return sign.cue() == Cue.THEIR_THROW || sign.cue() == Cue.OWN_THROW ? words.say("sign.thrown", run) : run;
    }

    private String value(Cue cue, int value) {
        return switch (cue) {
            case THEIR_THROW, OWN_THROW -> name(Throw.of(value));
            case THEIR_STEP, OWN_STEP -> words.name("sign.step", Step.of(value));
            case RESULT -> words.name("sign.result", Step.of(value));
        };
    }

    private String move(Anchor anchor, int steps, Throw expected) {
        return words.say(anchor == Anchor.NONE ? "move.NONE" : "move." + anchor + "." + Step.of(steps), name(expected));
    }

    private String name(Throw shape) {
        return words.name("word", shape);
    }
}
