package parlour.audio;

/** An open sound device that takes one {@link Block} at a time. */
interface Device {
    /** With the block being mixed, this is all that stands between an effect and the driver. */
    int BUFFERED_BLOCKS = 4;

    boolean hasRoom();

    /** Says whether the device took the block; one that did not is gone. */
    boolean write(byte[] pcm);

    /** Drops whatever is queued, so that the next block plays at once. */
    void flush();

    void close();
}
