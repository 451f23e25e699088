package parlour.ui.history.statistics;

import java.text.Collator;
import java.util.Comparator;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import parlour.history.PlayerResults;
import parlour.ui.history.table.Column;
import parlour.words.Words;

/** The columns of the standings. */
enum FormColumn {
    NAME("", 7, form -> 0),
    PLAYED("number", 5, PlayerResults::played),
    WON("number", 6, PlayerResults::won),
    LOST("number", 4, PlayerResults::lost),
    DRAWN("number", 1, PlayerResults::drawn),
    SHARE("history.percent", 3, PlayerResults::share),
    STREAK("history.run", 2, PlayerResults::streak),
    BEST("number", 0, PlayerResults::bestStreak);

    private final String pattern;
    private final int keep;

    @SuppressWarnings("ImmutableEnumChecker") // The functions only read their argument.
    private final ToDoubleFunction<PlayerResults> figure;

    FormColumn(String pattern, int keep, ToDoubleFunction<PlayerResults> figure) {
        this.pattern = pattern;
        this.keep = keep;
        this.figure = figure;
    }

    Comparator<PlayerResults> comparator() {
        return this == NAME
                ? Comparator.comparing(PlayerResults::name, Collator.getInstance())
                : Comparator.comparingDouble(figure);
    }

    /** The standings of one player name their opponents. */
    Column<PlayerResults, FormColumn> column(Words words, boolean ofPlayer) {
        if (this == NAME) {
            String heading = words.say(ofPlayer ? "history.form.opponent" : "history.form.player");
            return Column.of(this, heading, Column.Look.STRONG, keep, form -> Column.Entry.of(form.name()));
        }
        String heading = words.name("history.form", this);
        Function<PlayerResults, String> text =
                form -> words.say(pattern, figure.applyAsDouble(form), Math.abs(figure.applyAsDouble(form)));
        return Column.of(this, heading, Column.Look.FIGURES, keep, text.andThen(Column.Entry::of))
                .captioned(form -> words.say("history.form.caption", heading, text.apply(form)));
    }
}
