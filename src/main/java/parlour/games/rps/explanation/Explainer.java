package parlour.games.rps.explanation;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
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

    private final Words words;

    public Explainer(Words words) {
        this.words = HabitReport.withInsight(words);
    }

    /** The answer about the last round, and then a line for each clue behind it. */
    public List<String> why(Match<RpsSetup, RpsInput, RpsEngine> match, OpponentAgent opponent) {
        List<Exchange> exchanges = match.engine().exchanges();
        if (exchanges.isEmpty()) {
            return List.of(words.say("why.noRound"));
        }
        Throw thrown = exchanges.get(exchanges.size() - 1).computer();
        return opponent.lastReason()
                .map(reason -> tell(reason, thrown, match.over()))
                .orElseGet(() -> List.of(words.say("why.otherVersion")));
    }

    public List<String> tell(Reason reason, Throw thrown, boolean over) {
        if (reason instanceof Reason.Forecast forecast) {
            return forecast(forecast, thrown);
        }
        if (reason instanceof Reason.Instinct instinct) {
            return List.of(words.say(over ? "why." + instinct : "why.secret", name(thrown)));
        }
        return List.of(words.say("why." + reason, name(thrown)));
    }

    private List<String> forecast(Reason.Forecast forecast, Throw thrown) {
        List<String> lines = new ArrayList<>();
        Throw expected = forecast.expected();
        lines.add(words.say(
                "why." + forecast.choice(),
                name(expected),
                forecast.chance(expected),
                name(thrown),
                name(expected.victim()),
                forecast.chance(expected.victim())));
        for (Reason.Evidence evidence : forecast.clues()) {
            String clue = clue(evidence.clue(), evidence.contrary() ? ".contrary" : "");
            lines.add(evidence.share() < 1 ? words.say("why.weighed", clue, evidence.share()) : clue);
        }
        return lines;
    }

    private String clue(Clue clue, String sense) {
        if (clue instanceof Clue.Counted seen) {
            return after(
                    seen.situation(),
                    "clue.counted" + sense,
                    move(seen.anchor(), seen.steps()),
                    words.say("timesIn", seen.times(), seen.outOf()));
        }
        if (clue instanceof Clue.Recent seen) {
            return after(
                    seen.situation(), "clue.recent", move(seen.anchor(), seen.steps()), seen.times(), seen.outOf());
        }
        if (clue instanceof Clue.Fading seen) {
            return after(seen.situation(), "clue.fading" + sense, move(seen.anchor(), seen.steps()));
        }
        if (clue instanceof Clue.Common common) {
            return after(
                    common.situation(),
                    "clue.common" + sense,
                    words.name("found.step", common.step()),
                    common.chance());
        }
        if (clue instanceof Clue.Countable counted) {
            return words.say("clue.countable." + counted.whose(), name(counted.guess()), answer(counted.step(), sense));
        }
        if (clue instanceof Clue.Rewarded best) {
            return words.say("clue.rewarded", name(best.guess()), answer(best.step(), sense));
        }
        Clue.Repeat repeat = (Clue.Repeat) clue;
        return words.say(
                "clue.repeat." + repeat.whose(), name(repeat.sequel()), answer(repeat.step(), sense), repeat.rounds());
    }

    private String answer(Step step, String sense) {
        return words.say("clue.answer" + sense, words.name("answer", step));
    }

    /** The message's first argument opens the sentence, with the situation if there is one. */
    private String after(List<Clue.Sign> situation, String key, Object... arguments) {
        String theirs = signs(situation, false);
        String own = signs(situation, true);
        String opening = situation.isEmpty()
                ? "situation.any"
                : own.isEmpty() ? "situation.theirs" : theirs.isEmpty() ? "situation.own" : "situation.both";
        return words.say(
                key,
                Stream.concat(Stream.of(words.say(opening, theirs, own)), Stream.of(arguments))
                        .toArray());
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
        String run = Set.copyOf(values).size() == 1
                ? words.say("sign.same", values.get(0), values.size())
                : values.stream()
                        .reduce((first, second) -> words.say("sign.then", first, second))
                        .orElseThrow();
        return sign.cue() == Cue.THEIR_THROW || sign.cue() == Cue.OWN_THROW ? words.say("move.NONE", run) : run;
    }

    private String value(Cue cue, int value) {
        return switch (cue) {
            case THEIR_THROW, OWN_THROW -> name(Throw.of(value));
            case THEIR_STEP, OWN_STEP -> move(Anchor.THEIR_LAST, value);
            case RESULT -> words.name("sign.result", Step.of(value));
        };
    }

    private String move(Anchor anchor, int steps) {
        return anchor == Anchor.NONE
                ? words.say("move.NONE", name(Throw.of(steps)))
                : words.name("move." + anchor, Step.of(steps));
    }

    private String name(Throw shape) {
        return words.name("word", shape);
    }
}
