package parlour.games.texty.terminal;

import java.util.Locale;
import java.util.Optional;
import parlour.core.Outcome;
import parlour.games.texty.TextyRules;
import parlour.games.texty.engine.Item;
import parlour.games.texty.engine.Move;
import parlour.games.texty.engine.TextyEngine;
import parlour.games.texty.engine.TextySetup;
import parlour.games.texty.narration.Conversation;
import parlour.games.texty.narration.Reply;
import parlour.games.texty.text.Line;
import parlour.games.texty.text.Span;
import parlour.match.Match;
import parlour.terminal.Console;
import parlour.terminal.MatchOptions;
import parlour.terminal.Terminal;
import parlour.words.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code parlour texty}. Scripts read the last line, so it is fixed here and not translated. */
@Command(
        name = "texty",
        description = {
            "Play Texty, a command for each line typed.",
            "'help' lists the commands; 'quit' keeps the run for --resume."
        })
final class TextyCommand implements Runnable {

    private final Terminal terminal;
    private final Console console;

    @Mixin
    private final TextyOptions options;

    @Mixin
    private final MatchOptions start = new MatchOptions();

    TextyCommand(Terminal terminal) {
        this.terminal = terminal;
        console = terminal.console();
        options = new TextyOptions(terminal::console);
    }

    @Override
    public void run() {
        Match<TextySetup, Move, TextyEngine> match =
                start.open(terminal.matches(), TextyRules.ID, options).as(TextyRules.class);
        try (match) {
            play(match, Words.of(TextyRules.ID, Locale.ROOT));
        }
        if (match.over() && match.engine().adventure()) {
            console.say("Score: " + match.engine().score().one());
        }
        console.say("Result: "
                + match.outcome()
                        .map(outcome -> outcome == Outcome.ONE ? "won" : "died")
                        .orElse("saved"));
    }

    private void play(Match<TextySetup, Move, TextyEngine> match, Words words) {
        TextyEngine engine = match.engine();
        Printer printer = new Printer(console, words);
        Conversation conversation = new Conversation(match, words, printer::add);
        conversation.open();
        Reply reply = Reply.NONE;
        while (!match.over() && reply != Reply.QUIT) {
            printer.room(engine.sight(), match.header().setup().sprites());
            if (reply == Reply.MAP && !engine.adventure()) {
                printer.map(engine.chart());
            } else if (engine.adventure()) {
                printer.seenMap(engine.chart(), reply == Reply.MAP);
            }
            printer.flush();
            reply = read(engine, words).map(conversation::type).orElse(Reply.QUIT);
        }
        if (match.over()) {
            printer.map(engine.chart());
            conversation.figures().forEach(printer::add);
            printer.add(Line.literal(
                    Span.GREY, words.say("end.seed", match.header().plan().seedAsTyped())));
        } else {
            printer.add(Line.literal(Span.GREY, words.say("terminal.saved")));
        }
        printer.flush();
    }

    private Optional<String> read(TextyEngine engine, Words words) {
        String prompt = words.say(
                "terminal.prompt",
                engine.hero().hp(),
                engine.hero().maxHp(),
                new Span(Span.GREY, engine.hero().weapon().map(Item::name).orElseGet(() -> words.say("side.unarmed")))
                        .text());
        return console.ask(prompt, words, line -> line);
    }
}
