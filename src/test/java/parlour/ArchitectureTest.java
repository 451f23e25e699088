package parlour;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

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
    static final ArchRule VIEW_MODELS_NEED_NO_TOOLKIT = noClasses()
            .that()
            .haveNameMatching(".*ViewModel(\\$.*)?")
            .should()
            .dependOnClassesThat(resideInAnyPackage("javafx..", "org.controlsfx..", "parlour.ui.controls..")
                    .and(resideOutsideOfPackages("javafx.beans..", "javafx.collections..", "javafx.util..")))
            .because("they are tested without a window");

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
    static final ArchRule THE_EDITOR_HAS_ONE_DOOR = noClasses()
            .that()
            .resideOutsideOfPackage("..texty.editor..")
            .and()
            .doNotHaveSimpleName("EditorDoor")
            .should()
            .dependOnClassesThat()
            .resideInAPackage("..texty.editor..")
            .because("its classes must load only when it is opened");
}
