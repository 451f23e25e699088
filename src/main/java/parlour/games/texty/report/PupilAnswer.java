package parlour.games.texty.report;

import java.util.List;
import java.util.stream.Collectors;
import parlour.games.texty.engine.AskedRiddle;
import parlour.games.texty.text.Line;
import parlour.games.texty.text.Span;

/** What one pupil made of one question, in one run. */
record PupilAnswer(String pupil, AskedRiddle riddle) {
    /** Without its colour codes, on one line. */
    String question() {
        return plain(riddle.question());
    }

    List<String> wrongAnswers() {
        List<String> typed = riddle.answers();
        return riddle.state() == AskedRiddle.State.SOLVED ? typed.subList(0, typed.size() - 1) : typed;
    }

    static String plain(String coded) {
        return Line.parse(Span.GREY, coded).stream().map(Line::plain).collect(Collectors.joining(" "));
    }
}
