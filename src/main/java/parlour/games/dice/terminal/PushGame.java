package parlour.games.dice.terminal;

import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.Stream;
import parlour.core.BadInput;
import parlour.core.Score;
import parlour.games.dice.DiceRules;
import parlour.games.dice.bot.BestPlay;
import parlour.games.dice.bot.Temper;
import parlour.games.dice.engine.PushEngine;
import parlour.games.dice.engine.PushMove;
import parlour.games.dice.engine.PushPosition;
import parlour.games.dice.engine.PushRound;
import parlour.games.dice.engine.PushSetup;
import parlour.match.Match;
import parlour.match.MatchRunner;
import parlour.terminal.Console;
import parlour.words.Words;

/** Push Your Luck in a terminal. Scripts read these lines, so they are fixed here and not translated. */
record PushGame(Console console, Match<PushSetup, PushMove, PushEngine> match) {
    private enum Answer {
        ROLL,
        BANK,
        QUIT
    }

    void play() {
        if (match.header().lineup().players().stream()
                .anyMatch(player -> Temper.of(player).equals(Optional.of(Temper.PERFECT)))) {
            // Solved while the person reads and types.
            ForkJoinPool.commonPool().execute(BestPlay::solved);
        }
        match.listen(event -> print((PushRound) event));
        Score score = match.engine().score();
        console.say("P1: " + score.one(), "P2: " + score.two());
        MatchRunner<PushSetup, PushMove, PushEngine> runner = new MatchRunner<>(match);
        runner.run();
        while (!match.over()) {
            PushPosition position = match.engine().position();
            Answer answer = ask(position);
            if (answer == Answer.QUIT) {
                console.say("Match left unfinished. Continue it with: parlour dice --resume");
                return;
            }
            runner.play(position.mover(), PushMove.valueOf(answer.name()));
        }
        console.say("", "GAME OVER!!", DiceCommand.verdict(match));
    }

    private Answer ask(PushPosition position) {
        String prompt = "P" + position.mover().number() + ", the pot is " + position.pot() + " and the stake "
                + position.stake().points() + (position.canBank() ? ". Roll or bank?" : ". Roll?");
        return console.ask(prompt, Words.of(DiceRules.ID, Locale.ROOT), typed -> read(typed, position))
                .orElse(Answer.QUIT);
    }

    private static Answer read(String typed, PushPosition position) {
        Answer answer = Stream.of(Answer.values())
                .filter(each -> typed.equalsIgnoreCase(each.name())
                        || typed.equalsIgnoreCase(each.name().substring(0, 1)))
                .findFirst()
                .orElseThrow(() -> new BadInput("bad.move"));
        if (answer == Answer.BANK && !position.canBank()) {
            throw new BadInput("bad.bank");
        }
        return answer;
    }

    private void print(PushRound round) {
        console.say(
                "",
                "ROUND " + round.number(),
                "--------",
                "Player: " + round.mover().number(),
                "Stake: " + round.before().stake().points(),
                round.move() == PushMove.BANK
                        ? "Banked: " + round.pot()
                        : "Dice: " + round.dice().get(0) + " " + round.dice().get(1),
                round.result() == PushRound.Result.LOST
                        ? "Pot lost: " + round.pot()
                        : "Pot: " + (round.move() == PushMove.BANK ? 0 : round.pot()),
                "P1: " + round.after().one(),
                "P2: " + round.after().two());
    }
}
