package parlour.games.texty.narration;

import java.text.MessageFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.function.Consumer;
import java.util.stream.Collectors;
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

    String word(String key, Object... arguments) {
        return new MessageFormat(story.getString(key), locale).format(arguments);
    }

    List<Line> lines(String key, Object... arguments) {
        return Line.parse(Span.GREY, word(key, arguments));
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

    String item(Item item) {
        return word("item." + item.kind(), item.name(), item.value());
    }

    String items(List<Item> items) {
        return items.stream().map(this::item).collect(Collectors.joining(", "));
    }
}
