package parlour.games.texty.parser;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import parlour.games.texty.engine.Hero;
import parlour.games.texty.engine.Item;
import parlour.games.texty.engine.Move;
import parlour.games.texty.engine.Sight;
import parlour.games.texty.engine.TextyEngine;
import parlour.games.texty.engine.Tool;

/** Reads the commands that are about items. It remembers the last one named, for "it", and a question that it has just asked. */
final class Belongings {
    private static final List<String> ORDINALS = List.of("first", "second", "third", "fourth", "fifth");
    private static final Pattern IT = Pattern.compile("(it|that|this|them)( up| on| down)?");

    private final TextyEngine engine;
    private final Suggestions suggest;
    private @Nullable Item lastNamed;
    private @Nullable Question asked;

    /** "Which one?", with the choices in the order that they were offered. */
    private record Question(Intent intent, List<Item> choices) {}

    Belongings(TextyEngine engine) {
        this.engine = engine;
        suggest = new Suggestions(engine);
    }

    /** What these words do if they settle the question that was just asked, which is then forgotten either way. */
    Optional<Parsed> reply(String words) {
        Question pending = asked;
        asked = null;
        if (pending == null
                || Intent.in(words).filter(heard -> heard.rest().isEmpty()).isPresent()) {
            return Optional.empty();
        }
        String pick = Naming.withoutFiller(words).replaceFirst(" one$", "");
        int index = pick.matches("[1-9]") ? Integer.parseInt(pick) - 1 : ORDINALS.indexOf(pick);
        String chosen = index >= 0 && index < pending.choices().size()
                ? Naming.plain(pending.choices().get(index).name())
                : words;
        return Naming.find(chosen, pending.choices()).isEmpty()
                ? Optional.empty()
                : Optional.of(follow(pending.intent(), chosen));
    }

    /** {@code words} are what came after the verb. */
    Parsed follow(Intent intent, String words) {
        List<Item> candidates = candidates(intent);
        if (intent == Intent.TAKE && meansEverything(words)) {
            lastNamed = candidates.size() == 1 ? candidates.get(0) : null;
            return new Parsed.Play(Move.of(Move.Verb.TAKE));
        }
        String named = IT.matcher(words).matches() && !anyNamedInFull(words) ? it() : words;
        List<Item> found = intent == Intent.DRINK && engine.adventure() && named.matches("|(a )?potion")
                ? bestDrink(candidates)
                : find(named, candidates);
        if (found.size() > 1) {
            asked = new Question(intent, found);
            return suggest.puzzled("which", found.stream().map(Item::name).collect(Collectors.joining(", ")));
        }
        return found.isEmpty() ? notFound(intent, named, candidates) : act(intent, found.get(0));
    }

    /** Whole commands that this one could grow into. */
    List<String> completions(String verb, Intent.Heard heard) {
        return Naming.find(heard.rest(), candidates(heard.intent())).stream()
                .map(item -> verb + " " + item.name())
                .toList();
    }

    Optional<Item> named(String words) {
        return Naming.withoutFiller(words).isEmpty()
                ? Optional.empty()
                : find(words, inReach()).stream().findFirst();
    }

    boolean anyNamed(String words) {
        return named(words).isPresent();
    }

    /** Whether it is a verb and then just an item's whole name, which may have any words in it. */
    boolean isAboutOneItem(String command) {
        return Intent.in(Naming.plain(command))
                .filter(heard -> heard.intent().isAboutItems() && anyNamedInFull(heard.rest()))
                .isPresent();
    }

    private boolean anyNamedInFull(String words) {
        return inReach().stream()
                .map(item -> Naming.plain(item.name()))
                .anyMatch(name -> words.equals(name) || words.equals("the " + name));
    }

    /** Allowing for a typo. */
    boolean mayName(String words) {
        return words.equals("all")
                || IT.matcher(words).matches()
                || anyNamed(words)
                || Naming.nearest(words, inReach()).isPresent();
    }

    boolean isSpareWeapon(String words) {
        return named(words)
                .filter(item -> item.kind() == Item.Kind.WEAPON
                        && !engine.hero().weapon().equals(Optional.of(item)))
                .isPresent();
    }

    private boolean meansEverything(String words) {
        return words.matches("(all|everything|them|the (items?|stuff|loot))?( up)?")
                || (words.matches("it( up)?")
                        && (lastNamed == null || !candidates(Intent.TAKE).contains(lastNamed)));
    }

    /** Failing any that was named, the newest thing in sight. */
    private String it() {
        Stream<Item> newest = Stream.concat(engine.hero().bag().stream(), engine.sight().floor().stream());
        return Optional.ofNullable(lastNamed)
                .filter(inReach()::contains)
                .or(() -> newest.reduce((earlier, later) -> later))
                .map(item -> Naming.plain(item.name()))
                .orElse("it");
    }

    private static List<Item> find(String words, List<Item> among) {
        List<Item> found = Naming.find(words, among);
        return found.isEmpty() ? Naming.find(withoutTarget(words), among) : found;
    }

    /** "The net on the bat" is the net. */
    private static String withoutTarget(String words) {
        return words.replaceFirst(" (on|at|against|in|from|to) .*", "");
    }

    /** The greatest that would not be wasted, or else the least. */
    private List<Item> bestDrink(List<Item> potions) {
        int room = engine.hero().maxHp() - engine.hero().hp();
        return potions.stream()
                .filter(item -> item.kind() == Item.Kind.POTION)
                .min(Comparator.comparingInt(potion -> potion.value() <= room ? -potion.value() : potion.value()))
                .stream()
                .toList();
    }

    private Parsed act(Intent intent, Item item) {
        lastNamed = item;
        if (item.kind() == Item.Kind.MAP && (intent == Intent.USE || intent == Intent.EXAMINE)) {
            return Parsed.Query.MAP;
        }
        boolean fits = engine.sight().occupant().equals(Optional.of(new Sight.Lock(item)));
        return switch (intent) {
            case TAKE -> new Parsed.Play(new Move(Move.Verb.TAKE, item.name()));
            case DROP -> new Parsed.Play(new Move(Move.Verb.DROP, item.name()));
            case EXAMINE -> new Parsed.Examine(item);
            default -> new Parsed.Play(fits ? Move.of(Move.Verb.UNLOCK) : Move.use(item));
        };
    }

    private Parsed notFound(Intent intent, String words, List<Item> candidates) {
        String verb = intent.phrases.get(0);
        if (words.matches("all|everything|both")) {
            return suggest.puzzled("oneAtATime");
        }
        return named(words)
                .map(item -> suggest.puzzled(whyNot(intent, item), item.name()))
                .or(() -> Naming.nearest(words, candidates)
                        .map(item -> suggest.puzzled("didYouMean", verb + " " + item.name())))
                .or(() -> RoomDetails.named(words, engine).map(thing -> suggest.puzzled("scenery", thing)))
                .orElseGet(() -> words.matches("|something|anything|it|(a )?potion")
                        ? suggest.puzzled("nothingFor", verb)
                        : suggest.puzzled("noSuchItem", Naming.withoutFiller(withoutTarget(words))));
    }

    private String whyNot(Intent intent, Item item) {
        if (engine.sight().floor().contains(item)) {
            return "onTheFloor";
        }
        if (intent == Intent.TAKE) {
            return "alreadyCarried";
        }
        return engine.hero().bag().contains(item) ? "wrongKind" : "alreadyEquipped";
    }

    private List<Item> candidates(Intent intent) {
        Hero hero = engine.hero();
        return switch (intent) {
            case TAKE -> engine.sight().floor();
            case DROP -> hero.belongings();
            case EXAMINE -> inReach();
            case WIELD, WEAR -> inBag(item -> item.kind() == Item.Kind.WEAPON || item.kind() == Item.Kind.ARMOUR);
            case DRINK -> inBag(item -> item.kind() == Item.Kind.POTION || item.equals(Tool.ANTIDOTE.item()));
            default -> hero.bag();
        };
    }

    private List<Item> inBag(Predicate<Item> wanted) {
        return engine.hero().bag().stream().filter(wanted).toList();
    }

    private List<Item> inReach() {
        return Stream.concat(engine.sight().floor().stream(), engine.hero().belongings().stream())
                .toList();
    }
}
