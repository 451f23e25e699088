package parlour.games.texty.parser;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import parlour.games.texty.engine.Answers;
import parlour.games.texty.engine.Hero;
import parlour.games.texty.engine.Item;
import parlour.games.texty.engine.Move;
import parlour.games.texty.engine.Riddle;
import parlour.games.texty.engine.Sight;
import parlour.games.texty.engine.TextyEngine;
import parlour.games.texty.engine.Way;

/** Reads a player's lines. It remembers the last move, for "again", and a question that it has just asked. */
public final class Parser {
    private static final Map<Intent, Way> WAYS =
            Map.of(Intent.FORWARD, Way.FORWARD, Intent.LEFT, Way.LEFT, Intent.RIGHT, Way.RIGHT, Intent.BACK, Way.BACK);
    private static final Set<Intent> ABOUT_ITEMS =
            EnumSet.of(Intent.TAKE, Intent.DROP, Intent.WIELD, Intent.WEAR, Intent.DRINK, Intent.USE, Intent.EXAMINE);

    /** The verb and the gap after it, in the line as it was typed. */
    private static final Pattern FIRST_WORD = Pattern.compile("^[^\\p{L}]*\\p{L}+[\\s:,]*");

    private static final List<String> ORDINALS = List.of("first", "second", "third", "fourth", "fifth");

    private final TextyEngine engine;
    private @Nullable Parsed last;
    private @Nullable Question asked;
    private @Nullable String suggested;

    /** "Which one?", with the choices in the order that they were offered. */
    private record Question(Intent intent, List<Item> choices) {}

    public Parser(TextyEngine engine) {
        this.engine = engine;
    }

    public Parsed parse(String line) {
        Question pending = asked;
        String meant = suggested != null && Answers.plain(line).matches("y|yes|again|g") ? suggested : line;
        asked = null;
        suggested = null;
        Parsed parsed = read(meant, Answers.plain(meant), pending);
        if (parsed instanceof Parsed.Puzzled puzzled) {
            suggested = puzzled.key().startsWith("didYouMean") ? puzzled.about() : null;
        } else {
            last = parsed;
        }
        return parsed;
    }

    /** Whole lines that the typed one could grow into. */
    public List<String> completions(String typed) {
        String words = Answers.plain(typed);
        Optional<Intent.Heard> heard = Intent.in(words)
                .filter(some ->
                        ABOUT_ITEMS.contains(some.intent()) && (!some.rest().isEmpty() || typed.endsWith(" ")));
        if (heard.isPresent()) {
            String verb = words.substring(0, words.length() - heard.get().rest().length())
                    .strip();
            return Naming.find(heard.get().rest(), candidates(heard.get().intent())).stream()
                    .map(item -> verb + " " + item.name())
                    .toList();
        }
        return Stream.of(Intent.values())
                .filter(intent -> intent != Intent.COMPASS)
                .map(intent -> intent.phrases.get(0))
                .filter(phrase -> phrase.startsWith(words))
                .toList();
    }

    private Parsed read(String line, String words, @Nullable Question pending) {
        if (words.isEmpty()) {
            return line.contains("?") ? Parsed.Query.HELP : puzzled("silence");
        }
        Optional<Riddle> riddle = engine.riddle();
        // Checked first, so that a riddle whose answer is "a map" can be answered.
        if (engine.accepts(line)) {
            return answer(line);
        }
        // "I" alone is the inventory; "I attack" is not.
        String command = words.replaceFirst("^i ", "");
        Optional<Intent.Heard> heard = Intent.in(command);
        if (pending != null && heard.filter(some -> some.rest().isEmpty()).isEmpty()) {
            String chosen = choice(pending, command);
            if (!Naming.find(chosen, pending.choices()).isEmpty()) {
                return withItem(pending.intent(), chosen);
            }
        }
        if (riddle.isPresent() && heard.filter(this::isCommand).isEmpty()) {
            // A wrong answer and a mistyped command can look alike, so the reply allows for both.
            return verbMeant(command)
                    .filter(meant -> !command.contains(" "))
                    .<Parsed>map(meant -> new Parsed.Puzzled("didYouMeanInRiddle", meant))
                    .orElseGet(() -> answer(line));
        }
        return heard.map(some -> follow(some.intent(), some.rest(), line))
                .or(() -> verbMeant(command).map(meant -> new Parsed.Puzzled("didYouMean", meant)))
                .orElse(puzzled("unknown"));
    }

    /** The name of the choice that "2" or "the second one" picks; any other words as they are. */
    private static String choice(Question question, String words) {
        String pick = Naming.withoutFiller(words).replaceFirst(" one$", "");
        int index = pick.matches("[1-9]") ? Integer.parseInt(pick) - 1 : ORDINALS.indexOf(pick);
        return index >= 0 && index < question.choices().size()
                ? Answers.plain(question.choices().get(index).name())
                : words;
    }

    /** Before the riddler, "a shadow" is a wrong answer and not an attack. */
    private boolean isCommand(Intent.Heard heard) {
        if (heard.rest().isEmpty()
                || heard.intent() == Intent.ANSWER
                || heard.intent() == Intent.MARK
                || heard.intent() == Intent.GO) {
            return true;
        }
        return ABOUT_ITEMS.contains(heard.intent())
                && (heard.rest().equals("all")
                        || heard.intent() == Intent.EXAMINE
                        || !Naming.find(heard.rest(), inReach()).isEmpty()
                        || Naming.nearest(heard.rest(), inReach()).isPresent());
    }

    private Parsed follow(Intent intent, String rest, String line) {
        return switch (intent) {
            case FORWARD, LEFT, RIGHT, BACK -> new Parsed.Play(Move.go(WAYS.getOrDefault(intent, Way.FORWARD)));
            case GO -> go(rest);
            case ATTACK -> play(Move.Verb.ATTACK);
            case DEFEND -> play(Move.Verb.DEFEND);
            case FLEE -> flee(rest);
            case UNLOCK -> play(Move.Verb.UNLOCK);
            case GIVE_UP -> play(Move.Verb.GIVE_UP);
            case ANSWER -> answer(FIRST_WORD.matcher(line).replaceFirst(""));
            case MARK ->
                new Parsed.Play(Move.saying(
                        Move.Verb.MARK,
                        Naming.withoutFiller(rest).matches("(room|here|wall)?")
                                ? "X"
                                : FIRST_WORD.matcher(line).replaceFirst("")));
            case TAKE -> rest.matches("(all|everything|it|them)?") ? play(Move.Verb.TAKE) : withItem(intent, rest);
            case LOOK, EXAMINE ->
                rest.isEmpty() || Naming.find(rest, inReach()).isEmpty()
                        ? Parsed.Query.LOOK
                        : withItem(Intent.EXAMINE, rest);
            case DROP, WIELD, WEAR, DRINK, USE -> withItem(intent, rest);
            case INVENTORY, MAP, HELP, HINT, QUIT -> Parsed.Query.valueOf(intent.name());
            case AGAIN -> last == null ? puzzled("nothingYet") : last;
            case COMPASS -> puzzled("noCompass");
        };
    }

    /** "Run left" names a door, and must not be taken for running back. */
    private Parsed flee(String rest) {
        Parsed named = go(rest);
        if (named instanceof Parsed.Play) {
            return named;
        }
        return engine.sight().occupant().isPresent() ? new Parsed.Play(Move.go(Way.BACK)) : puzzled("nothingToFlee");
    }

    private Parsed go(String rest) {
        String way = rest.replaceAll("\\b(to|the|my|through|door)\\b", "").strip();
        return Intent.in(way)
                .filter(heard -> WAYS.containsKey(heard.intent()) || heard.intent() == Intent.COMPASS)
                .map(heard -> follow(heard.intent(), "", ""))
                .or(() -> Spelling.nearest(way, List.of("forward", "left", "right", "back"))
                        .map(meant -> new Parsed.Puzzled("didYouMean", meant)))
                .orElse(puzzled("whichWay"));
    }

    private Parsed withItem(Intent intent, String words) {
        List<Item> candidates = candidates(intent);
        List<Item> found = Naming.find(words, candidates);
        if (found.size() > 1) {
            asked = new Question(intent, found);
            return new Parsed.Puzzled("which", found.stream().map(Item::name).collect(Collectors.joining(", ")));
        }
        if (found.isEmpty()) {
            return notFound(intent, words, candidates);
        }
        Item item = found.get(0);
        if (item.kind() == Item.Kind.MAP && (intent == Intent.USE || intent == Intent.EXAMINE)) {
            return Parsed.Query.MAP;
        }
        return switch (intent) {
            case TAKE -> new Parsed.Play(new Move(Move.Verb.TAKE, item.name()));
            case DROP -> new Parsed.Play(new Move(Move.Verb.DROP, item.name()));
            case EXAMINE -> new Parsed.Examine(item);
            default ->
                item.kind() == Item.Kind.KEY && engine.sight().occupant().equals(Optional.of(new Sight.Lock(item)))
                        ? play(Move.Verb.UNLOCK)
                        : new Parsed.Play(Move.use(item));
        };
    }

    private Parsed notFound(Intent intent, String words, List<Item> candidates) {
        if (words.matches("all|everything|both|.* and .*")) {
            return puzzled("oneAtATime");
        }
        List<Item> elsewhere = words.isEmpty() ? List.of() : Naming.find(words, inReach());
        if (!elsewhere.isEmpty()) {
            Item item = elsewhere.get(0);
            String why = engine.sight().floor().contains(item)
                    ? "onTheFloor"
                    : intent == Intent.TAKE
                            ? "alreadyCarried"
                            : engine.hero().bag().contains(item) ? "wrongKind" : "alreadyEquipped";
            return new Parsed.Puzzled(why, item.name());
        }
        return Naming.nearest(words, candidates)
                .<Parsed>map(item -> new Parsed.Puzzled("didYouMean", intent.phrases.get(0) + " " + item.name()))
                .orElseGet(
                        () -> new Parsed.Puzzled(words.isEmpty() ? "nothingFor" : "noSuchItem", intent.phrases.get(0)));
    }

    private List<Item> candidates(Intent intent) {
        Hero hero = engine.hero();
        return switch (intent) {
            case TAKE -> engine.sight().floor();
            case DROP -> hero.belongings();
            case EXAMINE -> inReach();
            case WIELD, WEAR ->
                hero.bag().stream()
                        .filter(item -> item.kind() == Item.Kind.WEAPON || item.kind() == Item.Kind.ARMOUR)
                        .toList();
            case DRINK ->
                hero.bag().stream()
                        .filter(item -> item.kind() == Item.Kind.POTION)
                        .toList();
            default -> hero.bag();
        };
    }

    private List<Item> inReach() {
        return Stream.concat(engine.sight().floor().stream(), engine.hero().belongings().stream())
                .toList();
    }

    /** The line with its first word mended, if that is a typo of a verb. */
    private static Optional<String> verbMeant(String words) {
        String[] parts = words.split(" ", 2);
        return Spelling.nearest(parts[0], Intent.allPhrases())
                .map(verb -> parts.length == 1 ? verb : verb + " " + parts[1]);
    }

    private static Parsed answer(String text) {
        return new Parsed.Play(Move.saying(Move.Verb.ANSWER, text));
    }

    private static Parsed play(Move.Verb verb) {
        return new Parsed.Play(Move.of(verb));
    }

    private static Parsed puzzled(String key) {
        return new Parsed.Puzzled(key, "");
    }
}
