package parlour.games.texty.ui;

import java.util.List;
import java.util.stream.IntStream;
import parlour.ui.MatchOwner;
import parlour.ui.input.KeyBinding;
import parlour.words.Words;

/** Texty's key bindings. Letters are for typing, so its own are all named keys. */
final class TextyKeys {
    private TextyKeys() {}

    static List<KeyBinding> of(TextyViewModel model) {
        Words words = model.match().words();
        TextyViewModel.Page page = model.pageProperty().get();
        int rows = ScreenLayout.TEXT_ROWS - 1;
        return KeyBinding.join(
                model.nextSteps().stream()
                        .map(step -> KeyBinding.of(step.key(), step.label(), step.action()))
                        .toList(),
                List.of(
                        KeyBinding.anyKey(model::proceed).when(page == TextyViewModel.Page.TITLE),
                        KeyBinding.listed(words.say("key.complete"), "Tab"),
                        KeyBinding.listed(words.say("key.earlier"), "Up", "Down"),
                        KeyBinding.of("Page Up", words.say("key.scroll"), () -> model.scroll(-rows)),
                        KeyBinding.of("Page Down", words.say("key.scroll"), () -> model.scroll(rows)),
                        KeyBinding.of("F4", words.say("key.bag"), model::turnBagPage),
                        KeyBinding.listed(words.say("key.leaveBox"), "Shift+Tab"),
                        KeyBinding.of(
                                "Esc", words.say(model.isPlayTest() ? "key.back" : "key.back." + page), model::back)));
    }

    /** An owner's next steps, on keys that someone typing ahead would not press without having seen the end. */
    static List<MatchOwner.NextStep> onFunctionKeys(List<MatchOwner.NextStep> steps) {
        return IntStream.range(0, steps.size())
                .mapToObj(i -> steps.get(i).key().equals("Esc")
                        ? steps.get(i)
                        : new MatchOwner.NextStep(
                                steps.get(i).label(),
                                "F" + (i + 2),
                                steps.get(i).action()))
                .toList();
    }
}
