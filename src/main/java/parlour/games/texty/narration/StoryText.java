package parlour.games.texty.narration;

import java.text.MessageFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import parlour.games.texty.engine.Item;
import parlour.games.texty.engine.Trait;
import parlour.games.texty.text.Line;
import parlour.games.texty.text.Span;

/** Speaks the story's messages, which carry colour codes. */
final class StoryText {
    /** A name that brings its own article needs none of ours. */
    private static final Pattern ARTICLE = Pattern.compile(
            "(_\\d+_)?((?i:the|an?|les?|la|une?|el|los|las|il|het|eine?) |(?i:l)['’]|(?i:der|die|das) \\p{Lu})");

    private final List<ResourceBundle> stories;
    private final Locale locale;
    private final Consumer<Line> out;

    StoryText(Locale locale, boolean adventure, Consumer<Line> out) {
        this.locale = locale;
        this.out = out;
        stories = (adventure ? Stream.of("adventure", "story") : Stream.of("story"))
                .map(name -> ResourceBundle.getBundle("parlour.games.texty." + name, locale))
                .toList();
    }

    /** Only a {@link Coded} argument is read for codes, so a name stays text whatever is in it. */
    Coded word(String key, Object... arguments) {
        Object[] safe = Stream.of(arguments)
                .map(each -> each instanceof String text
                        ? Line.escape(text)
                        : each instanceof Coded coded ? coded.text() : each)
                .toArray();
        String pattern = stories.stream()
                .filter(story -> story.containsKey(key))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(key))
                .getString(key);
        for (int i = 0; i < safe.length; i++) {
            if (safe[i] instanceof String name && ARTICLE.matcher(name).lookingAt()) {
                pattern = pattern.replaceAll("(?<!\\p{L})([Tt]he|your) (?=(_\\d+_)?\\{" + i + "})", "");
            }
        }
        return new Coded(new MessageFormat(pattern, locale).format(safe));
    }

    List<Line> lines(String key, Object... arguments) {
        return Line.parse(Span.GREY, word(key, arguments).text());
    }

    void say(String key, Object... arguments) {
        lines(key, arguments).forEach(out);
    }

    /** Ends a one-line message with the player's own words, which are never read for codes. */
    void quote(String key, String typed) {
        List<Span> spans = new ArrayList<>(lines(key).get(0).spans());
        spans.add(new Span(15, typed));
        out.accept(new Line(spans));
    }

    Coded item(Item item) {
        String use = item.style() != null
                ? word("style." + item.style()).text()
                : Stream.of(Trait.values())
                        .filter(trait -> trait.tool().item().equals(item))
                        .map(trait -> word("trait." + trait).text())
                        .collect(Collectors.joining(", "));
        return word("item." + item.kind(), item.name(), item.value(), use);
    }

    Coded items(List<Item> items) {
        return new Coded(items.stream().map(item -> item(item).text()).collect(Collectors.joining(", ")));
    }
}
