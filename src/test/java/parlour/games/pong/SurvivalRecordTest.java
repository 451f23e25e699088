package parlour.games.pong;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import parlour.core.Lineup;
import parlour.core.Player;
import parlour.core.Seat;
import parlour.games.pong.engine.Dim;
import parlour.games.pong.engine.Mode;
import parlour.games.pong.engine.PongEngine;
import parlour.games.pong.engine.PongSetup;
import parlour.games.pong.engine.Steer;
import parlour.history.RecordHolder;
import parlour.history.RecordKind;
import parlour.history.RoundFilter;
import parlour.match.Match;
import parlour.match.Plans;
import parlour.storage.WithStorage;

class SurvivalRecordTest extends WithStorage {
    @Test
    void theRecordCountsReturnsAndNeverLostLives() {
        Match<PongSetup, Steer, PongEngine> match =
                stored.matches.start(Plans.pong(Lineup.of(Player.person("Ana")), Mode.SURVIVAL, 30, 1));
        while (!match.over()) {
            PongEngine engine = match.engine();
            int ball = engine.score().one() == 0 ? engine.balls().get(0).at(Dim.Y) : 0;
            match.play(Seat.ONE, engine.toward(Seat.ONE, 0, ball));
        }
        int returns = match.engine().score().one();
        assertThat(returns).isBetween(1, PongSetup.LIVES - 1);

        RecordKind mostReturns = new RecordKind.OfMatch(match.header().rules().key(), RecordKind.Measure.SCORE);
        assertThat(stored.history.records(RoundFilter.ALL, List.of(mostReturns)))
                .map(RecordHolder::value)
                .containsExactly((long) returns);
    }
}
