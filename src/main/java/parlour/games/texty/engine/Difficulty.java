package parlour.games.texty.engine;

/** How hard the monsters hit, and how soon the strong ones come. */
public enum Difficulty {
    EASY(108, 75, 70, 70, 60),
    NORMAL(158, 90, 116, 85, 100),
    HARD(190, 300, 150, 110, 150);

    private final int attackPercent;

    /** How far up the pack's monsters the deepest rooms go, in percent. Above 100, the strongest come sooner. */
    final int reach;

    private final int adventureAttackPercent;
    final int adventureReach;
    final int scorePercent;

    Difficulty(int attackPercent, int reach, int adventureAttackPercent, int adventureReach, int scorePercent) {
        this.adventureAttackPercent = adventureAttackPercent;
        this.adventureReach = adventureReach;
        this.scorePercent = scorePercent;
        this.reach = reach;
        this.attackPercent = attackPercent;
    }

    Monster scale(Monster monster) {
        return scaled(monster, attackPercent);
    }

    Monster scaleForAdventure(Monster monster) { // Longer fights, so that a trait has time to matter.
        return scaled(monster.withStrength(monster.hp() * 3 / 2, monster.attack()), adventureAttackPercent);
    }

    private static Monster scaled(Monster monster, int percent) {
        return monster.withStrength(monster.hp(), (monster.attack() * percent + 50) / 100);
    }
}
