package parlour.core;

/** Someone who plays at this computer. */
public record Person(String id, String name, PersonColour colour) {
    public Player player() {
        return Player.person(id, name);
    }
}
