package parlour.games.texty.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MarkingTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            6                                       | six
            six                                     | it's 6
            twenty-one                              | 21
            1,204                                   | one thousand two hundred and four
            100                                     | a hundred
            2 000 000                               | two million
            1.000                                   | 1000
            -40                                     | minus forty
            −40                                     | -40
            negative 40                             | - 40
            3.5                                     | three point five
            3.5                                     | 3,50
            0.5                                     | .5
            1/2                                     | a half
            ¾                                       | three quarters
            1 1/2                                   | 1½
            10^2                                    | 10²
            7                                       | the number seven
            ७                                       | 7
            4 legs                                  | four legs
            no one                                  | noone
            R2-D2                                   | r2d2
            salt and pepper                         | salt & pepper
            R&D                                     | r and d
            e                                       | the letter e
            The letter M                            | m
            The letter A                            | a
            A towel (it gets wetter as it dries you)| towel
            Seven. Take away the s and it is even.  | 7
            E. It ends everything and begins it.    | e
            An echo - it repeats you                | echo
            A candle, because it burns down         | candles
            A map, as it has no houses              | a map
            A towel. Obviously!                     | towel
            Nine (4+5)                              | 9
            Seven. 7 minus s is even                | seven
            None, roosters do not lay eggs          | none
            Answer: a grand piano                   | grand piano
            傘。雨の日にさすから                        | 傘
            1, 2, 3                                 | 1,2,3
            555-1234                                | 5551234
            911                                     | 9-1-1
            10:30                                   | 10.30
            3.142                                   | 3,142
            AT&T                                    | ATT
            1st                                     | first
            1 1/2                                   | one and a half
            2/5                                     | two fifths
            cœur                                    | coeur
            słońce                                  | slonce
            Straße                                  | STRASSE
            ёж                                      | еж
            שָׁלוֹם                                    | שלום
            かぎ                                     | かぎ
            カギ                                     | ｶｷﾞ
            acorn                                   | a corn
            box                                     | I think it's some boxes!
            """)
    void aPersonWouldAccept(String answer, String typed) {
        assertThat(accepts(Marking.LATEST, answer, typed)).isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            -40                                     | 40
            40                                      | −40
            1/2                                     | 12
            1/2                                     | 1 2
            3.5                                     | 35
            12                                      | 1 2
            2+2                                     | 22
            10²                                     | 102
            1½                                      | 11/2
            007                                     | 7
            1990                                    | 1990s
            third                                   | 1/3
            21                                      | twenty
            i                                       | is
            C++                                     | C
            かぎ                                     | かき
            काम                                     | कम
            ม้า                                      | มา
            мой                                     | мои
            E. coli bacteria                        | e
            (x+1)(x-1)                              | x-1
            2 (x+1)                                 | 2
            Answer: a grand piano                   | answer
            5 > 3                                   | 5 < 3
            2-1                                     | 21
            letter box                              | box
            red, white and blue                     | red
            Dr. Jekyll and Mr. Hyde                 | Dr
            J. R. R. Tolkien                        | J
            A towel (it gets wetter)                | wetter
            towel                                   | towel (or sponge)
            """)
    void aPersonWouldRefuse(String answer, String typed) {
        assertThat(accepts(Marking.LATEST, answer, typed)).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"-40,40,true", "かぎ,かき,true", "6,six,false", "e,the letter e,false", "box,a boxes,true"})
    void theFirstVersionStaysAsItWasReleased(String answer, String typed, boolean accepted) {
        assertThat(accepts(Marking.FIRST, answer, typed)).isEqualTo(accepted);
    }

    @Property(seed = "14", tries = 500)
    void anyAnswerThatAPackMayHoldAcceptsItself(
            @ForAll
                    @Chars({'1', '0', '.', ',', '-', '/', ' ', 'a', 's', '(', ')', '½', '²', '&', 'ぎ', '्', '①'})
                    @StringLength(max = 12)
                    String answer) {
        Assume.that(!Answers.bare(answer).isEmpty());
        assertThat(accepts(Marking.LATEST, answer, answer)).isTrue();
    }

    private static boolean accepts(int version, String answer, String typed) {
        return Marking.accepts(version, new Riddle("What?", List.of(answer), List.of()), typed);
    }
}
