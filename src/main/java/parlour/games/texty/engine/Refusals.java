package parlour.games.texty.engine;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Why a move cannot be made. Each reason is also the name of the message that tells the player. */
final class Refusals {
    private Refusals() {}

    static Optional<String> of(Move move, Whereabouts where, Hero hero, boolean adventure) {
        RoomState place = where.here();
        return Optional.ofNullable(
                switch (move.verb()) {
                    case GO -> going(move.what(), where.sight(), place);
                    case GO_TO -> unless(adventure && where.wayTo(move.what()).isPresent(), "no way there");
                    case ATTACK, DEFEND -> unless(place.fight().isPresent(), "no monster");
                    case USE -> using(hero.inBag(move.what()).orElse(null), hero, place);
                    case TAKE ->
                        unless(
                                move.what().isEmpty()
                                        ? !place.floor.isEmpty()
                                        : place.onFloor(move.what()).isPresent(),
                                "nothing to take");
                    case DROP ->
                        unless(
                                hero.belongings().stream()
                                        .anyMatch(item -> item.name().equals(move.what())),
                                "not carried");
                    case UNLOCK -> unlocking(place, hero);
                    case ANSWER -> answering(move.what(), place);
                    case BET -> adventure ? betting(place, hero) : "no bets";
                    case GIVE_UP -> unless(place.riddle().isPresent(), "no riddle");
                    case HINT -> unless(place.riddle().isEmpty() || !place.betOn, "bet on");
                    case MARK -> unless(place.fight().isEmpty(), "busy fighting");
                });
    }

    private static @Nullable String going(String name, Sight sight, RoomState place) {
        if (sight.doors().stream().noneMatch(way -> way.name().equals(name))) {
            return "no door";
        }
        return unless(
                !place.barred() || name.equals(Way.BACK.name()),
                place.fight().isPresent() ? "monster in the way" : "lock in the way");
    }

    private static @Nullable String using(@Nullable Item item, Hero hero, RoomState place) {
        if (item == null) {
            return "not in the bag";
        }
        return switch (item.kind()) {
            case WEAPON, ARMOUR -> null;
            case POTION -> unless(hero.hp() < hero.maxHp(), "not hurt");
            case KEY, MAP -> "no use here";
            case TOOL ->
                place.fight().isEmpty()
                        ? "save it"
                        : unless(
                                item.value() > 0
                                        || answers(item, place.fight().get().foe()),
                                "wrong tool");
        };
    }

    private static boolean answers(Item tool, Sight.Foe foe) {
        return foe.trait() != null && foe.trait().tool().item().equals(tool);
    }

    private static @Nullable String unlocking(RoomState place, Hero hero) {
        return place.lock().isEmpty()
                ? "no lock"
                : unless(hero.bag().contains(place.lock().get()), "no key");
    }

    private static @Nullable String answering(String typed, RoomState place) {
        return place.riddle().isEmpty()
                ? "no riddle"
                : unless(!Answers.bare(typed).isEmpty(), "no answer");
    }

    private static @Nullable String betting(RoomState place, Hero hero) {
        if (place.riddle().isEmpty()) {
            return "no riddle";
        }
        boolean untried = !place.betOn && place.answers.isEmpty() && place.hints == 0;
        return untried ? unless(hero.hp() > TextyEngine.STAKE, "too weak to bet") : "too late to bet";
    }

    private static @Nullable String unless(boolean allowed, String reason) {
        return allowed ? null : reason;
    }
}
