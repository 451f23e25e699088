package parlour.games.texty.parser;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import parlour.games.texty.engine.Answers;
import parlour.games.texty.engine.TextyEngine;

/** Splits a line that holds several commands. */
final class Chain {
    private static final Pattern JOIN =
            Pattern.compile("(?i) *(?:[.;!,]+ *(?:and +)?(?:then +)?|\\b(?:and +then|then|and)\\b *)");
    private static final Pattern BET_THEN_ANSWER =
            Pattern.compile("(?i) *bet\\b" + JOIN.pattern() + "(.*[\\p{L}\\d].*)");
    private static final Pattern ATTACK_WITH = Pattern.compile("(?i)^(.*?) +(?:with|using) +(.+)$");

    private final TextyEngine engine;
    private final Belongings items;

    Chain(TextyEngine engine, Belongings items) {
        this.engine = engine;
        this.items = items;
    }

    /** The line itself, unless it is plainly more than one. An answer or a name may have an "and" in it too. */
    List<String> commands(String line) {
        Matcher bet = BET_THEN_ANSWER.matcher(line);
        if (engine.riddle().isPresent() && !engine.accepts(line) && bet.matches()) {
            return List.of("bet", bet.group(1));
        }
        return isOneCommand(line) ? List.of(line) : split(line);
    }

    private boolean isOneCommand(String line) {
        return engine.accepts(line)
                || heard(line).map(whole -> whole.intent().quotes()).orElse(true)
                || items.isAboutOneItem(line)
                || items.isAboutOneItem(Politeness.without(line));
    }

    private List<String> split(String line) {
        List<String> commands = new ArrayList<>();
        Matcher join = JOIN.matcher(line);
        for (int from = 0; from < line.length(); ) {
            boolean last = heard(line.substring(from))
                            .filter(rest -> rest.intent().quotes())
                            .isPresent()
                    || !join.find(from);
            String piece = line.substring(from, last ? line.length() : join.start());
            from = last ? line.length() : join.end();
            if (!Answers.plain(Politeness.without("look " + piece)).equals("look")) {
                commands.addAll(expand(piece, commands));
            }
        }
        boolean mayBeAnAnswer =
                engine.riddle().isPresent() && !commands.stream().allMatch(Chain::isPlainCommand);
        return mayBeAnAnswer || commands.size() < 2 ? List.of(line) : commands;
    }

    /** "Take the pin and the cloak" repeats its verb, and "attack with the spear" takes the spear up first. */
    private List<String> expand(String piece, List<String> before) {
        Optional<Intent> intent = heard(piece).map(Intent.Heard::intent);
        Optional<Intent> previous = before.stream()
                .reduce((earlier, later) -> later)
                .flatMap(Chain::heard)
                .map(Intent.Heard::intent);
        if (previous.filter(Intent::isAboutItems).isPresent()
                && intent.isEmpty()
                && items.anyNamed(Naming.plain(piece))) {
            return List.of(previous.get().phrases.get(0) + " " + piece);
        }
        Matcher with = ATTACK_WITH.matcher(piece);
        if (intent.equals(Optional.of(Intent.ATTACK))
                && with.matches()
                && items.isSpareWeapon(Naming.plain(with.group(2)))) {
            return List.of("wield " + with.group(2), "attack");
        }
        return List.of(piece);
    }

    /** As opposed to words that only begin like one, such as "a hit". */
    private static boolean isPlainCommand(String command) {
        return heard(command)
                .filter(heard -> heard.rest().isEmpty()
                        || heard.intent().isAboutItems()
                        || heard.intent().quotes()
                        || heard.intent() == Intent.GO)
                .isPresent();
    }

    private static Optional<Intent.Heard> heard(String command) {
        return Intent.in(Naming.plain(Politeness.without(command)));
    }
}
