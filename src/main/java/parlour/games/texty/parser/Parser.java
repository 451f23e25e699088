package parlour.games.texty.parser;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import parlour.games.texty.engine.Answers;
import parlour.games.texty.engine.Item;
import parlour.games.texty.engine.Move;
import parlour.games.texty.engine.Sight;
import parlour.games.texty.engine.TextyEngine;

/** Reads a player's commands. It remembers the last, for "again", and what it has just suggested, for "yes". */
public final class Parser {
    /** The verb and the gap after it, in the command as it was typed. */
    private static final Pattern FIRST_WORD = Pattern.compile("^[^\\p{L}]*\\p{L}+[\\s:,]*");

    private final TextyEngine engine;
    private final Belongings items;
    private final Destinations places;
    private final Suggestions suggest;
    private @Nullable Parsed last;
    private @Nullable String suggested;

    public Parser(TextyEngine engine) {
        this.engine = engine;
        items = new Belongings(engine);
        places = new Destinations(engine);
        suggest = new Suggestions(engine);
    }

    /** The commands in a line, each to be parsed once the one before has been played. */
    public List<String> commands(String line) {
        return new Chain(engine, items).commands(line);
    }

    public Parsed parse(String command) {
        String meant = suggested != null && Answers.plain(command).matches("y|yes|again|g") ? suggested : command;
        suggested = null;
        Parsed parsed = read(meant);
        if (parsed instanceof Parsed.Puzzled puzzled) {
            suggested = puzzled.key().startsWith("didYouMean") ? puzzled.about() : null;
        } else {
            last = parsed;
        }
        return parsed;
    }

    /** Whole lines that the typed one could grow into. */
    public List<String> completions(String typed) {
        String words = Naming.plain(typed);
        return Intent.in(words)
                .filter(heard -> heard.intent().isAboutItems() && (!heard.rest().isEmpty() || typed.endsWith(" ")))
                .map(heard -> items.completions(
                        words.substring(0, words.length() - heard.rest().length())
                                .strip(),
                        heard))
                .orElseGet(() -> Intent.usable(engine.adventure()).stream()
                        .map(intent -> intent.phrases.get(0))
                        .filter(phrase -> phrase.startsWith(words))
                        .toList());
    }

    private Parsed read(String typed) {
        String command = items.isAboutOneItem(typed) ? typed : Politeness.without(typed);
        String words = Naming.plain(command);
        Optional<Parsed> choice = items.reply(words);
        if (words.isEmpty()) {
            return typed.contains("?") ? Parsed.Query.HELP : suggest.puzzled("silence");
        }
        // Checked first, so that a riddle whose answer is "a map" can be answered.
        if (engine.accepts(typed) || engine.accepts(command)) {
            return answer(engine.accepts(typed) ? typed : command);
        }
        Optional<Intent.Heard> heard = Intent.in(words);
        if (choice.isEmpty()
                && engine.riddle().isPresent()
                && heard.filter(this::isCommand).isEmpty()) {
            return atRiddle(typed, words);
        }
        return choice.or(() -> heard.map(some -> follow(some.intent(), some.rest(), command)))
                .orElseGet(() -> unknown(words));
    }

    /** A wrong answer and a mistyped command can look alike, so the reply allows for both. */
    private Parsed atRiddle(String typed, String words) {

        return verbMeant(words)
                .filter(meant -> !words.contains(" "))
                .map(meant -> suggest.puzzled("didYouMeanInRiddle", meant))
                .orElseGet(() -> answer(typed));
    }

    /** Before the riddler, "a shadow" is a wrong answer and not an attack, and "fly" is one too. */
    private boolean isCommand(Intent.Heard heard) {
        return switch (heard.intent()) {
            case ANSWER, MARK, GO, EXAMINE, UNSURE -> true;
            case GIVE_UP, HINT, BET, LOOK, TALK, THINK ->
                heard.rest().matches("|again|(at |on |to |with )?(it|this|this one|(the |this )?(riddler?|question))");
            case STAIRS, WAIT, UNDO, MAGIC, HANDLE, SNEAK, DIAGONAL, GOAL -> false;
            default -> heard.rest().isEmpty() || (heard.intent().isAboutItems() && items.mayName(heard.rest()));
        };
    }

    private Parsed follow(Intent intent, String rest, String command) {
        return switch (intent) {
            case FORWARD, LEFT, RIGHT, BACK, GO, EXPLORE, FLEE, COMPASS, UNLOCK -> move(intent, rest, command);
            case ATTACK, DEFEND, BET -> new Parsed.Play(Move.of(Move.Verb.valueOf(intent.name())));
            case GIVE_UP, ANSWER, UNSURE, THINK -> toRiddler(intent, rest, command);
            case MARK -> mark(rest, command);
            case LOOK, EXAMINE -> look(rest);
            case TAKE, DROP, WIELD, WEAR, DRINK, USE -> items.follow(intent, rest);
            case INVENTORY, MAP, HELP, HINT, QUIT -> Parsed.Query.valueOf(intent.name());
            case AGAIN -> last == null ? suggest.puzzled("nothingYet") : last;

            case HANDLE -> handle(rest);
            case DIAGONAL -> suggest.puzzled("whichWay", String.join(", ", suggest.doors()));
            case STAIRS, TALK, WAIT, UNDO, MAGIC, SNEAK, GOAL ->
                suggest.puzzled(intent.name().toLowerCase(Locale.ROOT));
        };
    }

    /** These may also be said where there is no riddler. */
    private Parsed toRiddler(Intent intent, String rest, String command) {
        boolean asked = engine.riddle().isPresent();
        boolean fighting =
                engine.sight().occupant().filter(Sight.Foe.class::isInstance).isPresent();
        return switch (intent) {
            case GIVE_UP -> fighting ? suggest.puzzled("noMercy") : new Parsed.Play(Move.of(Move.Verb.GIVE_UP));
            case ANSWER ->
                asked && rest.isEmpty()
                        ? suggest.puzzled("unsure")
                        : answer(FIRST_WORD.matcher(command).replaceFirst(""));
            default -> asked ? suggest.puzzled("unsure") : Parsed.Query.HINT;
        };
    }

    private Parsed move(Intent intent, String rest, String command) {
        boolean occupied = engine.sight().occupant().isPresent();
        return switch (intent) {
            case GO -> places.go(rest);
            case EXPLORE -> places.explore();
            case COMPASS -> places.go(Naming.plain(command));
            // "Run left" names a door, and must not be taken for running back.
            case FLEE ->
                places.direction(rest.replaceFirst("^(to |through )?(the )?", ""))
                        .orElseGet(() -> occupied ? places.through(Intent.BACK) : suggest.puzzled("nothingToFlee"));
            case UNLOCK -> open(rest);
            default -> intent == Intent.BACK && rest.startsWith("to ") ? places.go(rest) : places.through(intent);
        };
    }

    private Parsed open(String rest) {
        if (engine.sight().occupant().filter(Sight.Lock.class::isInstance).isPresent() || rest.isEmpty()) {
            return new Parsed.Play(Move.of(Move.Verb.UNLOCK));
        }
        return rest.contains("door") ? places.go(rest) : handle(rest);
    }

    private static Parsed mark(String rest, String command) {
        return new Parsed.Play(Move.saying(
                Move.Verb.MARK,
                Naming.withoutFiller(rest).matches("(room|here|wall)?")
                        ? "X"
                        : FIRST_WORD.matcher(command).replaceFirst("")));
    }

    private Parsed look(String rest) {
        String thing = Naming.withoutFiller(rest);
        if (thing.matches("me|myself|self|bag|inventory")) {
            return Parsed.Query.INVENTORY;
        }
        if (rest.equals("it") ? engine.sight().occupant().isEmpty() : items.anyNamed(rest)) {
            return items.follow(Intent.EXAMINE, rest);
        }
        return thing.matches(
                                "|it|(for |at )?(room|around|here|doors?|exits?|left|right|forward|ahead|back|north|south|east|west|again)")
                        || namesOccupant(thing)
                ? Parsed.Query.LOOK
                : items.follow(Intent.EXAMINE, rest);
    }

    private boolean namesOccupant(String thing) {
        return engine.sight()
                .occupant()
                .filter(who -> thing.matches("monster|enemy|creature|guardian|riddler?|question|man|lock|chains?")
                        || (who instanceof Sight.Foe foe
                                && Naming.plain(foe.monster().name()).contains(thing)))
                .isPresent();
    }

    private Parsed handle(String rest) {
        return items.named(rest)
                .<Parsed>map(item -> new Parsed.Puzzled("wrongKind", item.name(), suggest.forItem(item)))
                .or(() -> RoomDetails.named(rest, engine).map(thing -> suggest.puzzled("scenery", thing)))
                .orElseGet(() -> suggest.puzzled("nothingHappens"));
    }

    /** Says which word it is, and what would work on any item that the rest names. */
    private Parsed unknown(String words) {
        String[] parts = words.split(" ", 2);
        Optional<Item> alone = items.named(words);
        if (alone.isPresent()) {
            return suggest.puzzled("didYouMean", suggest.forItem(alone.get()));
        }
        return verbMeant(words)
                .map(meant -> suggest.puzzled("didYouMean", meant))
                .orElseGet(() -> new Parsed.Puzzled(
                        "unknown",
                        Move.saying(Move.Verb.MARK, parts[0]).what(),
                        items.named(parts.length == 1 ? "" : parts[1])
                                .map(suggest::forItem)
                                .orElseGet(suggest::here)));
    }

    /** The command with its first word mended, if that is a typo of a verb. */
    private Optional<String> verbMeant(String words) {
        String[] parts = words.split(" ", 2);
        List<String> verbs = Stream.concat(
                        Intent.usable(engine.adventure()).stream(),
                        Stream.of(Intent.COMPASS)
                                .filter(compass ->
                                        engine.adventure() && engine.riddle().isEmpty()))
                .flatMap(intent -> intent.phrases.stream())
                .toList();
        return Spelling.nearest(parts[0], verbs).map(verb -> parts.length == 1 ? verb : verb + " " + parts[1]);
    }

    private static Parsed answer(String text) {
        return new Parsed.Play(Move.saying(Move.Verb.ANSWER, text));
    }
}
