package parlour.storage.salvage;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import parlour.match.Capacity;

/** Reads the rows on one page straight from its bytes, needing no schema, index or parent page. */
final class RawRows {
    private static final int INDEX_INTERIOR = 2;
    private static final int INDEX_LEAF = 10;
    private static final int TABLE_LEAF = 13;

    /** The widths in bytes of the kinds of integer, by their type codes. */
    private static final int[] WIDTHS = {0, 1, 2, 3, 4, 6, 8};

    /**
     * One row of some table, or an entry of some index.
     *
     * @param rowid null on the pages of indexes and of tables without rowids
     */
    record Raw(@Nullable Long rowid, List<@Nullable Object> values) {}

    private RawRows() {}

    /** Those that can be read whole. */
    static List<Raw> on(DatabasePages pages, int number) throws IOException {
        ByteBuffer page = pages.get(number);
        int kind = page.get(0);
        if (kind != TABLE_LEAF && kind != INDEX_LEAF && kind != INDEX_INTERIOR) {
            return List.of();
        }
        int pointers = kind == INDEX_INTERIOR ? 12 : 8;
        int cells = Math.min(Short.toUnsignedInt(page.getShort(3)), (DatabasePages.SIZE - pointers) / 2);
        List<Raw> rows = new ArrayList<>();
        for (int cell = 0; cell < cells; cell++) {
            row(pages, page, kind, Short.toUnsignedInt(page.getShort(pointers + 2 * cell)))
                    .ifPresent(rows::add);
        }
        return rows;
    }

    private static Optional<Raw> row(DatabasePages pages, ByteBuffer page, int kind, int offset) throws IOException {
        try {
            page.position(offset + (kind == INDEX_INTERIOR ? 4 : 0));
            long size = varint(page);
            Long rowid = kind == TABLE_LEAF ? varint(page) : null;
            return Optional.of(new Raw(rowid, values(payload(pages, page, size, kind == TABLE_LEAF))));
        } catch (IllegalArgumentException
                | IndexOutOfBoundsException
                | BufferUnderflowException
                | CharacterCodingException damaged) {
            return Optional.empty();
        }
    }

    /** A row too long for its page goes on in a chain of others. The sums are the file format's. */
    private static ByteBuffer payload(DatabasePages pages, ByteBuffer page, long size, boolean table)
            throws IOException {
        require(size > 0 && size <= Math.min(Capacity.FILE_BYTES, (long) pages.count() * DatabasePages.SIZE));
        int most = table ? DatabasePages.SIZE - 35 : (DatabasePages.SIZE - 12) * 64 / 255 - 23;
        int least = (DatabasePages.SIZE - 12) * 32 / 255 - 23;
        int fitted = (int) (least + (size - least) % (DatabasePages.SIZE - 4));
        int local = size <= most ? (int) size : fitted <= most ? fitted : least;
        ByteBuffer payload = ByteBuffer.allocate((int) size).put(page.slice(page.position(), local));
        int next = payload.hasRemaining() ? page.getInt(page.position() + local) : 0;
        while (payload.hasRemaining()) {
            require(next > 1 && next <= pages.count());
            ByteBuffer more = pages.get(next);
            payload.put(more.slice(4, Math.min(payload.remaining(), DatabasePages.SIZE - 4)));
            next = more.getInt(0);
        }
        require(next == 0);
        return payload.flip();
    }

    private static List<@Nullable Object> values(ByteBuffer header) throws CharacterCodingException {
        int headerSize = (int) varint(header);
        ByteBuffer body = header.duplicate().position(headerSize);
        List<@Nullable Object> values = new ArrayList<>();
        while (header.position() < headerSize) {
            values.add(value(body, varint(header)));
        }
        require(!body.hasRemaining());
        return values;
    }

    /** Parlour stores only nulls, integers and text. */
    private static @Nullable Object value(ByteBuffer body, long type) throws CharacterCodingException {
        if (type == 0) {
            return null;
        }
        if (type == 8 || type == 9) {
            return type - 8;
        }
        if (type > 0 && type < WIDTHS.length) {
            byte[] bytes = new byte[WIDTHS[(int) type]];
            body.get(bytes);
            return new BigInteger(bytes).longValue();
        }
        require(type >= 13 && type % 2 == 1 && (type - 13) / 2 <= body.remaining());
        int length = (int) (type - 13) / 2;
        String text =
                UTF_8.newDecoder().decode(body.slice(body.position(), length)).toString();
        body.position(body.position() + length);
        // No stored text has a NUL in it, so this is a zeroed page.
        require(text.indexOf('\0') < 0);
        return text;
    }

    private static long varint(ByteBuffer bytes) {
        long value = 0;
        for (int i = 0; i < 8; i++) {
            byte next = bytes.get();
            value = value << 7 | (next & 0x7F);
            if (next >= 0) {
                return value;
            }
        }
        return value << 8 | Byte.toUnsignedInt(bytes.get());
    }

    private static void require(boolean sound) {
        if (!sound) {
            throw new IllegalArgumentException("Not a row");
        }
    }
}
