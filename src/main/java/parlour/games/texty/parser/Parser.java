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

    private final TextyEngine engine;
    private @Nullable Parsed last;
    private @Nullable Intent asked;

    public Parser(TextyEngine engine) {
        this.engine = engine;
    }

    public Parsed parse(String line) {
        Intent pending = asked;
        asked = null;
        Parsed parsed = read(line, Answers.plain(line), pending);
        if (!(parsed instanceof Parsed.Puzzled)) {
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

    private Parsed read(String line, String words, @Nullable Intent pending) {
        if (words.isEmpty()) {
            return line.contains("?") ? Parsed.Query.HELP : puzzled("silence");
        }
        Optional<Riddle> riddle = engine.riddle();
        // Checked first, so that a riddle whose answer is "a map" can be answered.
        if (riddle.filter(open -> open.accepts(line)).isPresent()) {
            return answer(line);
        }
        Optional<Intent.Heard> heard = Intent.in(words);
        if (pending != null
                && heard.filter(some -> some.rest().isEmpty()).isEmpty()
                && !Naming.find(words, candidates(pending)).isEmpty()) {
            return withItem(pending, words);
        }
        if (riddle.isPresent() && heard.filter(this::isCommand).isEmpty()) {
            return answer(line);
        }
        return heard.map(some -> follow(some.intent(), some.rest(), line)).orElseGet(() -> suggestVerb(words));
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
                        || !Naming.find(heard.rest(), inReach()).isEmpty());
    }

    private Parsed follow(Intent intent, String rest, String line) {
        return switch (intent) {
            case FORWARD, LEFT, RIGHT, BACK -> new Parsed.Play(Move.go(WAYS.getOrDefault(intent, Way.FORWARD)));
            case GO -> go(rest);
            case ATTACK -> play(Move.Verb.ATTACK);
            case DEFEND -> play(Move.Verb.DEFEND);
            case FLEE ->
                engine.sight().occupant().isPresent() ? new Parsed.Play(Move.go(Way.BACK)) : puzzled("nothingToFlee");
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
            asked = intent;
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

    private static Parsed suggestVerb(String words) {
        return Spelling.nearest(words.split(" ", 2)[0], Intent.allPhrases())
                .<Parsed>map(meant -> new Parsed.Puzzled("didYouMean", meant))
                .orElse(puzzled("unknown"));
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
