package parlour.games.texty.narration;

import java.text.MessageFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import parlour.games.texty.engine.Item;
import parlour.games.texty.text.Line;
import parlour.games.texty.text.Span;

/** Speaks the story's messages, which carry colour codes. */
final class StoryText {
    private final ResourceBundle story;
    private final Locale locale;
    private final Consumer<Line> out;

    StoryText(Locale locale, Consumer<Line> out) {
        this.locale = locale;
        this.out = out;
        story = ResourceBundle.getBundle("parlour.games.texty.story", locale);
    }

    /** Only a {@link Coded} argument is read for codes, so a name stays text whatever is in it. */
    Coded word(String key, Object... arguments) {
        Object[] safe = Stream.of(arguments)
                .map(each -> each instanceof String text
                        ? Line.escape(text)
                        : each instanceof Coded coded ? coded.text() : each)
                .toArray();
        return new Coded(new MessageFormat(story.getString(key), locale).format(safe));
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
        return word("item." + item.kind(), item.name(), item.value());
    }

    Coded items(List<Item> items) {
        return new Coded(items.stream().map(item -> item(item).text()).collect(Collectors.joining(", ")));
    }
}
