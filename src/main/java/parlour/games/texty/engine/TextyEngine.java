package parlour.games.texty.engine;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import parlour.core.Checksum;
import parlour.core.Engine;
import parlour.core.Event;
import parlour.core.Outcome;
import parlour.core.Score;
import parlour.core.Seat;

/** One run through a maze. */
public final class TextyEngine implements Engine<Move, TextyEngine> {
    /** What a riddler asks for something needed when the riddle is given up. It never takes the last point. */
    public static final int PRICE_OF_GIVING_UP = 6;

    private final TextySetup setup;
    private final FloorPlan plan;
    private final List<RoomState> places;
    private final Hero hero;
    private final List<Integer> route = new ArrayList<>();
    private final Map<TextyEvent.Result, Integer> results = new EnumMap<>(TextyEvent.Result.class);
    private final Checksum story;

    private Optional<Move> lastMove = Optional.empty();
    private int room;
    private int heading;
    private int moves;
    private int encounters;
    private int won;
    private boolean escaped;

    public TextyEngine(TextySetup setup) {
        this.setup = setup;
        hero = new Hero();
        story = new Checksum();
        plan = setup.maze().plan();
        places = IntStream.range(0, plan.doors().size())
                .mapToObj(each -> new RoomState(setup, each))
                .toList();
        heading = plan.firstHeading();
        enter(plan.start());
    }

    private TextyEngine(TextyEngine other) {
        setup = other.setup;
        plan = other.plan;
        places = other.places.stream().map(RoomState::new).toList();
        hero = other.hero.copy();
        route.addAll(other.route);
        results.putAll(other.results);
        story = other.story.copy();

        lastMove = other.lastMove;
        room = other.room;
        heading = other.heading;
        moves = other.moves;
        encounters = other.encounters;
        won = other.won;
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
        return Refusals.of(move, sight(), here(), hero);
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
        RoomState place = here();
        Optional<Fight> fight = place.fight();
        switch (move.verb()) {
            case GO -> go(Way.valueOf(move.what()), events);
            case USE -> events.accept(hero.use(move.what()));
            case TAKE -> take(move.what(), events);
            case DROP -> drop(move.what(), events);
            case UNLOCK -> unlock(events);
            case ANSWER -> answer(move.what(), events);
            case GIVE_UP -> giveUp(events);
            case MARK -> {
                place.chalk = move.what();
                events.accept(new TextyEvent.Marked(move.what()));
            }
            case ATTACK, DEFEND, HINT -> {}
        }
        // Whatever the hero does in front of a monster takes a turn of the fight.
        if (move.verb() != Move.Verb.GO) {
            fight.ifPresent(on -> exchange(on, move.verb(), events));
        }
        moves++;
        story.add(move.verb())
                .add(move.what())
                .add(room)
                .add(hero.hp())
                .add(hero.bag().size());
        outcome().ifPresent(outcome -> events.accept(new TextyEvent.Ended(escaped)));
    }

    @Override
    public Score score() {
        return new Score(hero.hp(), won);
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

    public Hero hero() {
        return hero;
    }

    public Sight sight() {
        Set<Way> doors = EnumSet.noneOf(Way.class);
        for (Way way : Way.values()) {
            if (plan.door(room, (heading + way.turns) % 4) || leadsOut(way)) {
                doors.add(way);
            }
        }
        return new Sight(room, doors, room == plan.exit(), here().occupant(), List.copyOf(here().floor), here().chalk);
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
        return route.stream()
                .distinct()
                .flatMap(each -> places.get(each).asked().stream())
                .toList();
    }

    /** How many hints have been taken for the riddle here. */
    public int hintsTaken() {
        return here().hints;
    }

    public MazeMap chart() {
        List<MazeMap.Cell> cells = IntStream.range(0, places.size())
                .mapToObj(each -> new MazeMap.Cell(
                        plan.door(each, 1),
                        plan.door(each, 2),
                        places.get(each).chamber.kind(),
                        places.get(each).visited,
                        each == plan.start(),
                        each == plan.exit()))
                .toList();
        return new MazeMap(plan.size(), cells, room, heading, List.copyOf(route));
    }

    public Optional<Move> lastMove() {
        return lastMove;
    }

    public int moves() {
        return moves;
    }

    /** How many encounters have ended this way. */
    public int count(TextyEvent.Result result) {
        return results.getOrDefault(result, 0);
    }

    private RoomState here() {
        return places.get(room);
    }

    private boolean leadsOut(Way way) {
        return room == plan.exit() && way == Way.FORWARD;
    }

    private void enter(int next) {
        room = next;
        here().visited = true;
        route.add(next);
    }

    private void go(Way way, Consumer<Event> events) {
        here().fight().ifPresent(fight -> {
            fight.flee(hero, events);
            endFight(fight, hero.hp() == 0 ? TextyEvent.Result.DIED : TextyEvent.Result.FLED, events);
        });
        if (leadsOut(way)) {
            escaped = true;
        } else if (hero.hp() > 0) {
            heading = (heading + way.turns) % 4;
            enter(plan.next(room, heading));
            events.accept(new TextyEvent.Walked(way));
        }
    }

    private void exchange(Fight fight, Move.Verb verb, Consumer<Event> events) {
        fight.exchange(hero, verb, events);
        if (fight.won()) {
            overcome(events);
            spill(events);
            endFight(fight, TextyEvent.Result.SLAIN, events);
        } else if (hero.hp() == 0) {
            endFight(fight, TextyEvent.Result.DIED, events);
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
        spill(events);
        end("lock", TextyEvent.Result.OPENED, 0, events);
    }

    private void answer(String typed, Consumer<Event> events) {
        here().answers.add(typed);
        if (!accepts(typed)) {
            events.accept(new TextyEvent.Mocked());
            return;
        }
        overcome(events);
        here().held.forEach(item -> gain(item, events));
        end("riddler", TextyEvent.Result.SOLVED, 0, events);
    }

    /** What is needed is sold. The rest of the reward is forfeit. */
    private void giveUp(Consumer<Event> events) {
        RoomState place = here();
        place.givenUp = true;
        int price = place.needed().isEmpty() ? 0 : hero.hurt(Math.min(PRICE_OF_GIVING_UP, hero.hp() - 1));
        events.accept(
                new TextyEvent.GaveUp(place.riddle().orElseThrow().answers().get(0), price));
        place.cleared = true;
        place.needed().forEach(item -> gain(item, events));
        end("riddler", TextyEvent.Result.GAVE_UP, price, events);
    }

    private void overcome(Consumer<Event> events) {
        events.accept(new TextyEvent.Overcame(here().occupant().orElseThrow()));
        here().cleared = true;
        won++;
    }

    private void spill(Consumer<Event> events) {
        here().floor.addAll(here().held);
        here().held.forEach(item -> events.accept(new TextyEvent.Revealed(item)));
    }

    private void gain(Item item, Consumer<Event> events) {
        hero.carry(item);
        events.accept(new TextyEvent.Gained(item));
    }

    private void endFight(Fight fight, TextyEvent.Result result, Consumer<Event> events) {
        end(fight.foe().monster().name(), result, fight.takeToll(), events);
    }

    private void end(String opponent, TextyEvent.Result result, int damage, Consumer<Event> events) {
        results.merge(result, 1, Integer::sum);
        events.accept(new TextyEvent.Encounter(++encounters, opponent, result, damage, score()));
    }
}
