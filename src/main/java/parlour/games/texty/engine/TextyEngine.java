package parlour.games.texty.engine;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import parlour.core.Checksum;
import parlour.core.Engine;
import parlour.core.Event;
import parlour.core.Outcome;
import parlour.core.Score;
import parlour.core.Seat;

/** One run through a maze, in either mode. */
public final class TextyEngine implements Engine<Move, TextyEngine> {
    /** What a riddler asks for something needed when the riddle is given up. It never takes the last point. */
    public static final int PRICE_OF_GIVING_UP = 6;

    /** What a bet on a riddle can lose. */
    public static final int STAKE = 8;

    private final TextySetup setup;
    private final Whereabouts where;
    private final Hero hero;
    private final RunLog log;
    private final Checksum story;
    private Optional<Move> lastMove = Optional.empty();
    private int moves;
    private boolean escaped;

    public TextyEngine(TextySetup setup) {
        this.setup = setup;
        where = new Whereabouts(setup);
        hero = new Hero();
        log = new RunLog();
        story = new Checksum();
        arrive(event -> {});
    }

    private TextyEngine(TextyEngine other) {
        setup = other.setup;
        where = new Whereabouts(other.where);
        hero = other.hero.copy();
        log = other.log.copy();
        story = other.story.copy();
        lastMove = other.lastMove;
        moves = other.moves;
        escaped = other.escaped;
    }

    @Override
    public TextyEngine copy() {
        return new TextyEngine(this);
    }

    @Override
    public List<Seat> toAct() {
        return List.of(Seat.ONE);
    }

    @Override
    public Optional<String> refusal(Seat seat, Move move) {
        return Refusals.of(move, where, hero, adventure());
    }

    @Override
    public void apply(List<Move> inputs, Consumer<Event> events) {
        Move move = inputs.get(0);
        lastMove = Optional.of(move);
        if (move.verb() == Move.Verb.HINT) {
            here().hints += riddle().isPresent() ? 1 : 0;
            events.accept(new TextyEvent.Hinted());
            return;
        }
        Optional<Fight> fight = here().fight();
        Item used = move.verb() == Move.Verb.USE ? hero.inBag(move.what()).orElseThrow() : null;
        act(move, events);
        // Whatever the hero does in front of a monster takes a turn of the fight.
        if (move.verb() != Move.Verb.GO && move.verb() != Move.Verb.GO_TO) {
            fight.ifPresent(on -> exchange(on, move.verb(), used, events));
        }
        moves++;
        log.noteHp(hero.hp());
        story.add(move.verb())
                .add(move.what())
                .add(where.room())
                .add(hero.hp())
                .add(hero.bag().size());
        outcome().ifPresent(outcome -> events.accept(new TextyEvent.Ended(escaped)));
    }

    /** Adventure's points or Classic's HP, and then the encounters won. */
    @Override
    public Score score() {
        return new Score(adventure() ? log.points(setup, escaped, hero.hp()) : hero.hp(), log.won());
    }

    @Override
    public Optional<Outcome> outcome() {
        return escaped ? Optional.of(Outcome.ONE) : hero.hp() == 0 ? Optional.of(Outcome.TWO) : Optional.empty();
    }

    @Override
    public boolean endless() {
        return false;
    }

    @Override
    public long checksum() {
        return story.value();
    }

    public boolean adventure() {
        return setup.mode() == TextyMode.ADVENTURE;
    }

    public Hero hero() {
        return hero;
    }

    public RunLog log() {
        return log;
    }

    public Sight sight() {
        return where.sight();
    }

    /** The rooms behind the doors here, of which Adventure gives a hint. */
    public Map<Way, MazeMap.Cell> beyond() {
        return where.beyond();
    }

    /** The turns that {@code go to} would take to the room with this label. Empty if it cannot go there. */
    public Optional<List<Way>> wayTo(String label) {
        return where.wayTo(label);
    }

    /** This room's description, with colour codes. */
    public String description() {
        return setup.pack().rooms().get(here().chamber.text());
    }

    /** The open riddle here, answers and all, for the parser and for hints. */
    public Optional<Riddle> riddle() {
        return here().riddle();
    }

    /** Whether this answers the open riddle here. */
    public boolean accepts(String typed) {
        return riddle().filter(open -> Marking.accepts(setup.marking(), open, typed))
                .isPresent();
    }

    /** Every riddle that has been asked, in order, with what the player made of it. */
    public List<AskedRiddle> askedRiddles() {
        return where.visited().flatMap(room -> room.asked().stream()).toList();
    }

    /** How many hints have been taken for the riddle here. */
    public int hintsTaken() {
        return here().hints;
    }

    public MazeMap chart() {
        return where.chart();
    }

    public Optional<Move> lastMove() {
        return lastMove;
    }

    public int moves() {
        return moves;
    }

    private RoomState here() {
        return where.here();
    }

    private void act(Move move, Consumer<Event> events) {
        switch (move.verb()) {
            case GO -> go(List.of(Way.valueOf(move.what())), events);
            case GO_TO -> go(where.wayTo(move.what()).orElseThrow(), events);
            case USE -> events.accept(hero.use(move.what()));
            case TAKE -> take(move.what(), events);
            case DROP -> drop(move.what(), events);
            case UNLOCK -> unlock(events);
            case ANSWER -> answer(move.what(), events);
            case GIVE_UP -> giveUp(events);
            case BET -> {
                here().betOn = true;
                events.accept(new TextyEvent.Noted(TextyEvent.Incident.BET_MADE));
            }
            case MARK -> {
                here().chalk = move.what();
                events.accept(new TextyEvent.Marked(move.what()));
            }
            case ATTACK, DEFEND, HINT -> {}
        }
    }

    private void go(List<Way> ways, Consumer<Event> events) {
        here().fight().ifPresent(fight -> {
            fight.flee(hero, events);
            endFight(fight, hero.hp() == 0 ? TextyEvent.Result.DIED : TextyEvent.Result.FLED, events);
        });
        if (where.leadsOut(ways.get(0))) {
            escaped = true;
        } else if (hero.hp() > 0) {
            ways.forEach(where::walk);
            events.accept(new TextyEvent.Walked(ways.get(0), ways.size()));
            arrive(events);
        }
    }

    /** Adventure's chores do themselves. */
    private void arrive(Consumer<Event> events) {
        if (adventure() && here().lock().filter(hero.bag()::contains).isPresent()) {
            unlock(events);
        } else if (adventure() && !here().barred()) {
            take("", events);
        }
    }

    private void exchange(Fight fight, Move.Verb verb, @Nullable Item used, Consumer<Event> events) {
        fight.exchange(hero, verb, used, events);
        if (fight.won()) {
            overcome(events);
            spill(here().held, events);
            endFight(fight, TextyEvent.Result.SLAIN, events);
        } else if (hero.hp() == 0) {
            endFight(fight, TextyEvent.Result.DIED, events);
        } else if (fight.gone()) {
            events.accept(new TextyEvent.RanOff(fight.foe()));
            here().cleared = true;
            spill(here().needed(), events);
            endFight(fight, TextyEvent.Result.GOT_AWAY, events);
        }
    }

    private void take(String name, Consumer<Event> events) {
        for (Item item : name.isEmpty()
                ? List.copyOf(here().floor)
                : here().onFloor(name).stream().toList()) {
            here().floor.remove(item);
            gain(item, events);
        }
    }

    private void drop(String name, Consumer<Event> events) {
        Item item = hero.belongings().stream()
                .filter(owned -> owned.name().equals(name))
                .findFirst()
                .orElseThrow();
        hero.giveUp(item);
        here().floor.add(item);
        events.accept(new TextyEvent.Dropped(item));
    }

    private void unlock(Consumer<Event> events) {
        hero.giveUp(here().lock().orElseThrow());
        overcome(events);
        spill(here().held, events);
        end("lock", TextyEvent.Result.OPENED, 0, events);
    }

    private void answer(String typed, Consumer<Event> events) {
        RoomState place = here();
        place.answers.add(typed);
        if (!accepts(typed)) {
            events.accept(new TextyEvent.Mocked());
            loseAnyBet(events);
            return;
        }
        overcome(events);
        place.held.forEach(item -> gain(item, events));
        if (place.betOn) {
            log.add(RunLog.Feat.BET);
            events.accept(new TextyEvent.Noted(TextyEvent.Incident.BET_WON));
            gain(setup.pack().prizeForABet(), events);
        }
        end("riddler", TextyEvent.Result.SOLVED, place.lostOnBet, events);
    }

    /** What is needed is sold. The rest of the reward is forfeit. */
    private void giveUp(Consumer<Event> events) {
        RoomState place = here();
        place.givenUp = true;
        loseAnyBet(events);
        int price = place.needed().isEmpty() ? 0 : hero.hurt(Math.min(PRICE_OF_GIVING_UP, hero.hp() - 1));
        events.accept(
                new TextyEvent.GaveUp(place.riddle().orElseThrow().answers().get(0), price));
        place.cleared = true;
        place.needed().forEach(item -> gain(item, events));
        end("riddler", TextyEvent.Result.GAVE_UP, price + place.lostOnBet, events);
    }

    private void loseAnyBet(Consumer<Event> events) {
        if (here().betOn) {
            here().betOn = false;
            here().lostOnBet = hero.hurt(Math.min(STAKE, hero.hp() - 1));
            events.accept(new TextyEvent.Harmed(TextyEvent.Harm.BET, here().lostOnBet, hero.hp()));
        }
    }

    private void overcome(Consumer<Event> events) {
        Sight.Occupant who = here().occupant().orElseThrow();
        events.accept(new TextyEvent.Overcame(who));
        here().cleared = true;
        log.overcame(who, here().chamber.optional());
    }

    private void spill(List<Item> items, Consumer<Event> events) {
        here().floor.addAll(items);
        if (adventure()) {
            take("", events);
        } else {
            items.forEach(item -> events.accept(new TextyEvent.Revealed(item)));
        }
    }

    private void gain(Item item, Consumer<Event> events) {
        if (adventure()) {
            hero.receive(item, events);
        } else {
            hero.carry(item);
            events.accept(new TextyEvent.Gained(item));
        }
    }

    private void endFight(Fight fight, TextyEvent.Result result, Consumer<Event> events) {
        end(fight.foe().monster().name(), result, fight.takeToll(), events);
    }

    private void end(String opponent, TextyEvent.Result result, int damage, Consumer<Event> events) {
        events.accept(log.end(opponent, result, damage, score()));
    }
}
