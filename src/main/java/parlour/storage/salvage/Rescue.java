package parlour.storage.salvage;

import parlour.match.StoreException;

/**
 * What salvaging a database came to.
 *
 * @param unplayable the rescued matches that lost part of their recording or their pack
 * @param cutShort whether the file's end was missing, and with it perhaps every trace of some matches
 */
public record Rescue(int rescued, int lost, int unplayable, boolean cutShort) {
    /** As a sentence for the player. */
    public String describe() {
        return rescued + lost == 0
                ? StoreException.phrase("salvage.nothing")
                : StoreException.phrase("salvage.counts", rescued, lost, unplayable, cutShort ? 1 : 0);
    }
}
