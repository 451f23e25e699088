package parlour.games.texty.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.SimpleBooleanProperty;
import org.junit.jupiter.api.Test;
import parlour.audio.Sound;
import parlour.games.texty.TextyRules;
import parlour.games.texty.engine.Difficulty;
import parlour.games.texty.engine.Item;
import parlour.games.texty.engine.Move;
import parlour.games.texty.engine.TextyEngine;
import parlour.games.texty.engine.TextySetup;
import parlour.games.texty.narration.Conversation;
import parlour.games.texty.pack.Packs;
import parlour.games.texty.simulation.Solver;
import parlour.games.texty.text.Line;
import parlour.games.texty.ui.TextyViewModel.Page;
import parlour.match.Match;
import parlour.match.Plans;
import parlour.match.Replay;
import parlour.match.SavedMatch;
import parlour.match.Tape;
import parlour.ui.FakeNavigator;
import parlour.ui.Keys;
import parlour.ui.Preferences;
import parlour.ui.play.MatchViewModel;
import parlour.ui.replay.ReplayViewModel;
import parlour.words.Words;

class TextyViewModelTest {
    private static final long SEED = 3;

    private final Tape tape = new Tape();
    private final FakeNavigator navigator = new FakeNavigator();
    private final TextySetup setup = TextySetup.generate(Difficulty.NORMAL, 3, Packs.builtIn(), SEED);
    private final List<String> solution = Solver.commands(setup, SEED);
    private final Match<TextySetup, Move, TextyEngine> match = tape.start(Plans.texty(setup, SEED));

    @Test
    void theTitleOpensByItselfAndAfterEscapeTakesTwoKeys() {
        TextyViewModel model = new TextyViewModel(navigator.match(match), false);
        assertThat(model.pageProperty().get()).isEqualTo(Page.TITLE);
        IntStream.range(0, 40).forEach(frame -> model.tick());
        assertThat(model.pageProperty().get()).isEqualTo(Page.ROOM);
        Keys.press(model.keys(), "Esc");
        model.proceed();
        assertThat(model.pageProperty().get()).isEqualTo(Page.TITLE);
        model.proceed();
        assertThat(shown(model)).contains("50/50", "Weapon", "Bag");
        Keys.press(model.keys(), "Esc");
        assertThat(shown(model)).contains("Press any key");
        Keys.press(model.keys(), "Esc");
        assertThat(navigator.places).containsExactly("home");
    }

    @Test
    void aWoundIsToldAndCountedOnlyOnceItHasBeenShown() {
        TextyViewModel model = started(navigator.match(match));
        for (Iterator<String> lines = solution.iterator(); match.engine().hero().hp() == 50; ) {
            enter(model, lines.next());
        }
        assertThat(model.spokenStatus()).startsWith("HP 50 of 50");
        assertThat(model.spoken().lines()).hasSize(1);
        model.skip();
        assertThat(model.spokenStatus())
                .startsWith("HP " + match.engine().hero().hp() + " of 50");
        assertThat(model.spoken().lines()).hasSizeGreaterThan(1);
    }

    @Test
    void aFullBagHasPages() {
        List<Item> bag = IntStream.range(10, 30)
                .mapToObj(each -> new Item("key" + each, 0, Item.Kind.KEY, ""))
                .toList();
        SidePanel side = new SidePanel(Words.of(TextyRules.ID));
        HeroStatus hero = new HeroStatus(50, 50, Optional.empty(), Optional.empty(), bag);
        assertThat(side.status(hero, 0).plain() + " " + side.status(hero, 1).plain())
                .contains(bag.stream().map(Item::name).toList())
                .contains("1/2", "2/2");
    }

    @Test
    void theEndWaitsForTheLastDoorUnlessThatIsSkipped() {
        TextyViewModel model = started(navigator.match(match));
        solution.forEach(line -> enter(model, line));
        assertThat(match.over()).isTrue();
        assertThat(model.match().overProperty().get()).isFalse();

        model.skip();
        assertThat(model.match().overProperty().get()).isTrue();
        assertThat(shown(model)).contains("YOU ESCAPED", "route", "Seed 3");
        Keys.press(model.keys(), "N");
        Keys.press(model.keys(), "F2");
        assertThat(navigator.places).containsExactly("next leg");
        assertThat(model.millisToNextFrame()).isEmpty();
    }

    @Test
    void withMotionReducedNothingIsAnimated() {
        Preferences reducedMotion = new Preferences(Sound.SILENT, new SimpleBooleanProperty(true));
        TextyViewModel model = started(new MatchViewModel<>(match, navigator, reducedMotion, null));
        for (String line : solution) {
            enter(model, line);
            assertThat(model.millisToNextFrame()).isEmpty();
        }
        assertThat(model.pageProperty().get()).isEqualTo(Page.END);
    }

    @Test
    void anIdleRoomIsDrawnAtMostThreeTimesASecond() {
        assertThat(started(navigator.match(match)).millisToNextFrame().orElseThrow())
                .isGreaterThan(333);
    }

    @Test
    void whatIsTypedIsEchoedWithoutBeingReadAsColourCodes() {
        TextyViewModel model = started(navigator.match(match));
        enter(model, "_12_red-nX");
        assertThat(shown(model)).contains("> _12_red-nX");
    }

    @Test
    void aReplayHasNoTitleOrPromptAndTellsEachMove() {
        Replay<TextySetup, Move, TextyEngine> replay = new Replay<>(played());
        ReplayViewModel<TextySetup, Move, TextyEngine> transport =
                new ReplayViewModel<>(replay, 1, navigator.preferences, () -> {});
        TextyViewModel model = new TextyViewModel(transport.match(), false);
        assertThat(shown(model)).contains("50/50").doesNotContain("Complete");
        replay.advance(1);
        model.skip();
        assertThat(shown(model)).contains("> " + solution.get(0));
        replay.advance(replay.length() - 1);
        model.skip();
        assertThat(shown(model)).contains("YOU ESCAPED", "daylight");

        replay.seek(0);
        transport.match().jumpTo(replay.match());
        assertThat(shown(model)).contains("50/50").doesNotContain("YOU ESCAPED", "daylight");
    }

    @Test
    void quittingGoesHome() {
        enter(started(navigator.match(match)), "quit");
        assertThat(navigator.places).containsExactly("home");
    }

    @Test
    void aLongReplyIsShownFromItsBeginning() {
        Scrollback log = new Scrollback(10, 2, () -> false);
        log.add(Line.literal(7, "old"));
        log.beginReply();
        Stream.of("a", "b", "c").forEach(text -> log.add(Line.literal(7, text)));
        assertThat(log.visible()).map(Line::plain).containsExactly("a", "b");
        assertThat(log.rowsBelow()).isOne();
        log.scroll(-9);
        assertThat(log.visible()).map(Line::plain).containsExactly("old", "a");
    }

    @Test
    void aLongReplyThatEndsWithAChoiceIsShownToItsEnd() {
        Scrollback log = new Scrollback(10, 2, () -> true);
        Stream.of("a", "b", "c").forEach(text -> log.add(Line.literal(7, text)));
        assertThat(log.visible()).map(Line::plain).containsExactly("b", "c");
    }

    @Test
    void thePromptRecallsEarlierLinesAndCyclesThroughCompletions() {
        PromptViewModel prompt = new PromptViewModel(typed -> List.of(typed + "eft", typed + "ook"));
        prompt.textProperty().set("attack");
        prompt.submit();
        prompt.textProperty().set("l");
        prompt.recall(-1);
        assertThat(prompt.textProperty().get()).isEqualTo("attack");
        prompt.recall(1);
        prompt.complete();
        assertThat(prompt.textProperty().get()).isEqualTo("left");
        prompt.complete();
        assertThat(prompt.textProperty().get()).isEqualTo("look");
    }

    private SavedMatch<TextySetup, Move, TextyEngine> played() {
        Conversation conversation = new Conversation(match, Words.of(TextyRules.ID), line -> {});
        solution.forEach(conversation::type);
        return tape.saved(match.header());
    }

    private static TextyViewModel started(MatchViewModel<TextySetup, Move, TextyEngine> match) {
        TextyViewModel model = new TextyViewModel(match, false);
        model.proceed();
        model.proceed();
        return model;
    }

    private static void enter(TextyViewModel model, String line) {
        model.prompt().textProperty().set(line);
        model.enter();
    }

    private static String shown(TextyViewModel model) {
        return String.join("\n", model.grid().plain());
    }
}
