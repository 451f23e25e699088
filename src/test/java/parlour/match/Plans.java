package parlour.match;

import parlour.core.Lineup;
import parlour.core.MatchPlan;
import parlour.core.Player;
import parlour.games.dice.DiceRules;
import parlour.games.dice.engine.DiceEngine;
import parlour.games.dice.engine.DiceInput;
import parlour.games.dice.engine.DiceSetup;
import parlour.games.pong.PongRules;
import parlour.games.pong.engine.Mode;
import parlour.games.pong.engine.PongEngine;
import parlour.games.pong.engine.PongSetup;
import parlour.games.pong.engine.Steer;
import parlour.games.rps.RpsRules;
import parlour.games.rps.engine.OpponentKind;
import parlour.games.rps.engine.RpsEngine;
import parlour.games.rps.engine.RpsSetup;
import parlour.games.texty.TextyRules;
import parlour.games.texty.engine.Move;
import parlour.games.texty.engine.TextyEngine;
import parlour.games.texty.engine.TextySetup;

/** Short ways to describe a match of each game. */
public final class Plans {
    public static final Player ANA = Player.person("Ana");

    private Plans() {}

    public static MatchPlan<DiceSetup, DiceInput, DiceEngine> dice(Lineup players, int rounds, long seed) {
        return new DiceRules().plan(new DiceSetup(rounds), players, seed);
    }

    public static MatchPlan<RpsSetup, parlour.games.rps.engine.RpsInput, RpsEngine> rps(
            String player, OpponentKind kind, int firstTo, long seed) {
        return new RpsRules().plan(new RpsSetup(firstTo), Lineup.of(Player.person(player), kind.player(seed)), seed);
    }

    public static MatchPlan<PongSetup, Steer, PongEngine> pong(Lineup players, PongSetup setup, long seed) {
        return new PongRules(setup.mode()).plan(setup, players, seed);
    }

    public static MatchPlan<PongSetup, Steer, PongEngine> pong(Lineup players, Mode mode, int firstTo, long seed) {
        return pong(players, PongSetup.plain(mode, firstTo), seed);
    }

    public static MatchPlan<TextySetup, Move, TextyEngine> texty(TextySetup setup, long seed) {
        return TextyRules.plan(ANA, setup, seed);
    }
}
