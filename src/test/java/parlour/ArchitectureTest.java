package parlour;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.assignableTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.junit.AnalyzeClasses;
import com.tngtech.archunit.junit.ArchTest;
import com.tngtech.archunit.lang.ArchRule;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Random;
import java.util.ResourceBundle;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import javafx.scene.Node;
import javafx.scene.control.Dialog;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import parlour.core.Engine;
import parlour.match.Match;
import parlour.match.MatchRunner;
import parlour.ui.Tasks;
import parlour.ui.play.MatchViewModel;

@AnalyzeClasses(packages = "parlour", importOptions = ImportOption.DoNotIncludeTests.class)
class ArchitectureTest {
    private static final String[] PURE = {"parlour.core..", "parlour.games.*.engine..", "parlour.games.*.bot.."};
    private static final String REPLAYS = "the same setup, seed and inputs must play alike on every machine, for ever";

    @ArchTest
    static final ArchRule RULES_USE_ONLY_PLAIN_JAVA = noClasses()
            .that()
            .resideInAnyPackage(PURE)
            .should()
            .dependOnClassesThat(resideOutsideOfPackages(
                    "parlour.core..",
                    "parlour.games.*.engine..",
                    "parlour.games.*.bot..",
                    "java.lang",
                    "java.lang.invoke",
                    "java.lang.runtime",
                    "java.math",
                    "java.text",
                    "java.util",
                    "java.util.function",
                    "java.util.regex",
                    "java.util.stream",
                    "org.jspecify..",
                    ""))
            .because("JavaFX, I/O, clocks and threads would all break this: " + REPLAYS);

    @ArchTest
    static final ArchRule RULES_HAVE_NO_CLOCK_THREAD_OR_CHANCE = noClasses()
            .that()
            .resideInAnyPackage(PURE)
            .should()
            .dependOnClassesThat(belongToAnyOf(
                    System.class,
                    Runtime.class,
                    Thread.class,
                    java.util.Timer.class,
                    java.util.Date.class,
                    Random.class,
                    SplittableRandom.class,
                    UUID.class,
                    HashMap.class,
                    HashSet.class,
                    ResourceBundle.class))
            .orShould()
            .callMethodWhere(describe(
                    "random, shuffle, or Math's inexact functions",
                    call -> call.getName().matches("random|shuffle")
                            || (call.getTargetOwner().isEquivalentTo(Math.class)
                                    && call.getName().matches("a?(sin|cos|tan)h?2?|exp|log.*|pow|hypot|cbrt"))))
            .because(REPLAYS);

    @ArchTest
    static final ArchRule RULES_HAVE_NO_MUTABLE_STATICS = fields().that()
            .areStatic()
            .and()
            .areDeclaredInClassesThat()
            .resideInAnyPackage(PURE)
            .should()
            .beFinal()
            .because("one match must not leak into the next");

    @ArchTest
    static final ArchRule GAMES_DO_NOT_KNOW_EACH_OTHER = slices().matching("parlour.games.(*)..")
            .should()
            .notDependOnEachOther()
            .because("a game is one folder that can come or go");

    @ArchTest
    static final ArchRule ONLY_APP_KNOWS_THE_GAMES = noClasses()
            .that()
            .resideOutsideOfPackages("parlour.app..", "parlour.games..")
            .should()
            .dependOnClassesThat()
            .resideInAPackage("parlour.games..")
            .because("a new game must get saving and history without a change to them");

    @ArchTest
    static final ArchRule NO_PACKAGE_CYCLES = slices().matching("parlour.(**)")
            .should()
            .beFreeOfCycles()
            .because("each package should be readable knowing only those below it");

    @ArchTest
    static final ArchRule VIEW_MODELS_NEED_NO_WINDOW = noClasses()
            .that()
            .haveNameMatching(".*ViewModel(\\$.*)?")
            .should()
            .dependOnClassesThat(resideInAnyPackage("javafx..", "org.controlsfx..", "parlour.ui.controls..")
                    .and(resideOutsideOfPackages(
                            "javafx.application",
                            "javafx.beans..",
                            "javafx.collections..",
                            "javafx.concurrent",
                            "javafx.util..")))
            .because("they are tested without a window");

    @ArchTest
    static final ArchRule VIEWS_HOLD_NO_MATCH = noClasses()
            .that()
            .areAssignableTo(Node.class)
            .or()
            .haveSimpleNameEndingWith("Painter")
            .should()
            .dependOnClassesThat(assignableTo(Engine.class).or(belongToAnyOf(Match.class, MatchRunner.class)))
            .orShould()
            .callMethod(MatchViewModel.class, "current")
            .because("a view draws the state that it is given, so a replay can give it any moment");

    @ArchTest
    static final ArchRule ONLY_THE_SHELL_SHOWS_DIALOGS = noClasses()
            .that()
            .resideOutsideOfPackage("parlour.ui.shell")
            .should()
            .dependOnClassesThat(
                    assignableTo(Dialog.class).or(belongToAnyOf(FileChooser.class, DirectoryChooser.class)))
            .because("view-models ask through Dialogs, which a test can answer");

    @ArchTest
    static final ArchRule SLOW_WORK_IS_A_TASK = noClasses()
            .that()
            .resideInAPackage("..ui..")
            .and()
            .doNotBelongToAnyOf(Tasks.class)
            .should()
            .callMethodWhere(describe(
                    "a future's own threads",
                    call -> call.getTargetOwner().isEquivalentTo(CompletableFuture.class)
                            && call.getName().endsWith("Async")))
            .because("Tasks hands every result and failure back to the FX thread");

    @ArchTest
    static void noTwoClassesShareAName(JavaClasses classes) {
        assertThat(classes.stream()
                        .filter(JavaClass::isTopLevelClass)
                        .map(JavaClass::getSimpleName)
                        .filter(name -> !name.endsWith("-info")))
                .doesNotHaveDuplicates();
    }

    @ArchTest
    static final ArchRule ONLY_THE_WINDOW_USES_JAVAFX = noClasses()
            .that()
            .resideOutsideOfPackages("..ui..", "parlour.app..")
            .should()
            .dependOnClassesThat(resideInAPackage("javafx.."))
            .because("commands run with no display");

    @ArchTest
    static final ArchRule SQL_LIVES_IN_STORAGE = noClasses()
            .that()
            .resideOutsideOfPackage("parlour.storage..")
            .should()
            .dependOnClassesThat()
            .resideInAnyPackage("java.sql..", "org.sqlite..")
            .because("the format is a promise, kept in one place");

    @ArchTest
    static final ArchRule ONE_CLASS_OPENS_THE_EDITOR = noClasses()
            .that()
            .resideOutsideOfPackage("..texty.editor..")
            .and()
            .doNotHaveSimpleName("EditorLauncher")
            .should()
            .dependOnClassesThat()
            .resideInAPackage("..texty.editor..")
            .because("its classes must load only when it is opened");
}
