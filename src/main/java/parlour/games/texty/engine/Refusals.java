package parlour.games.texty.engine;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Why a move cannot be made. Each reason is also the name of the message that tells the player. */
final class Refusals {
    private Refusals() {}

    static Optional<String> of(Move move, Sight sight, RoomState place, Hero hero) {
        return Optional.ofNullable(
                switch (move.verb()) {
                    case GO -> going(move.what(), sight, place);
                    case ATTACK, DEFEND -> unless(place.fight().isPresent(), "no monster");
                    case USE -> using(hero.inBag(move.what()).orElse(null), hero);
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
                    case UNLOCK ->
                        place.lock().isEmpty()
                                ? "no lock"
                                : unless(hero.bag().contains(place.lock().get()), "no key");
                    case ANSWER ->
                        place.riddle().isEmpty()
                                ? "no riddle"
                                : unless(!Answers.bare(move.what()).isEmpty(), "no answer");
                    case GIVE_UP -> unless(place.riddle().isPresent(), "no riddle");
                    case HINT -> null;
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

    private static @Nullable String using(@Nullable Item item, Hero hero) {
        if (item == null) {
            return "not in the bag";
        }
        return switch (item.kind()) {
            case WEAPON, ARMOUR -> null;
            case POTION -> unless(hero.hp() < hero.maxHp(), "not hurt");
            case KEY, MAP -> "no use here";
        };
    }

    private static @Nullable String unless(boolean allowed, String reason) {
        return allowed ? null : reason;
    }
}
