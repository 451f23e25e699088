package parlour.games.texty.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import parlour.core.Score;

/** What has happened in a run so far, and what Adventure scores for it. */
public final class RunLog {
    /** A maze of any size is worth about as much as one of this many rooms. */
    private static final int USUAL_ROOMS = 25;

    private static final int FOR_ESCAPING = 300;
    private static final int FOR_EACH_HP = 5;

    /** Something that scores. */
    public enum Feat {
        MONSTER(40),
        LAIR(160),
        GUARDIAN(200),
        RIDDLE(40),
        BET(80),
        LOCK(20);

        private final int points;

        Feat(int points) {
            this.points = points;
        }
    }

    private final List<TextyEvent.Encounter> encounters = new ArrayList<>();
    private final Map<Feat, Integer> feats = new EnumMap<>(Feat.class);
    private final List<String> lairs = new ArrayList<>();
    private int won;
    private int lowestHp = Blows.HERO_HP;

    RunLog() {}

    /** Oldest first. */
    public List<TextyEvent.Encounter> encounters() {
        return Collections.unmodifiableList(encounters);
    }

    public int count(TextyEvent.Result result) {
        return (int) encounters.stream().filter(each -> each.result() == result).count();
    }

    public int count(Feat feat) {
        return feats.getOrDefault(feat, 0);
    }

    /** The monsters that were slain in their lairs. */
    public List<String> lairs() {
        return Collections.unmodifiableList(lairs);
    }

    public int lowestHp() {
        return lowestHp;
    }

    int won() {
        return won;
    }

    int points(TextySetup setup, boolean escaped, int hp) {
        int earned = feats.entrySet().stream()
                .mapToInt(feat -> feat.getKey().points * feat.getValue())
                .sum();
        int bonus = escaped ? FOR_ESCAPING + FOR_EACH_HP * hp : 0;
        return (earned * USUAL_ROOMS / setup.maze().chambers().size() + bonus) * setup.difficulty().scorePercent / 100;
    }

    void overcame(Sight.Occupant who, boolean inLair) {
        won++;
        if (who instanceof Sight.Foe foe) {
            add(foe.guardian() ? Feat.GUARDIAN : inLair ? Feat.LAIR : Feat.MONSTER);
            if (inLair) {
                lairs.add(foe.monster().name());
            }
        } else {
            add(who instanceof Sight.Lock ? Feat.LOCK : Feat.RIDDLE);
        }
    }

    void add(Feat feat) {
        feats.merge(feat, 1, Integer::sum);
    }

    TextyEvent.Encounter end(String opponent, TextyEvent.Result result, int damage, Score score) {
        TextyEvent.Encounter ended = new TextyEvent.Encounter(encounters.size() + 1, opponent, result, damage, score);
        encounters.add(ended);
        return ended;
    }

    void noteHp(int hp) {
        lowestHp = Math.min(lowestHp, hp);
    }

    RunLog copy() {
        RunLog copy = new RunLog();
        copy.encounters.addAll(encounters);
        copy.feats.putAll(feats);
        copy.lairs.addAll(lairs);
        copy.won = won;
        copy.lowestHp = lowestHp;
        return copy;
    }
}
