package parlour.storage.matchfile;

import com.fasterxml.jackson.core.exc.InputCoercionException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import parlour.core.BadInput;
import parlour.core.Detail;
import parlour.core.Fact;
import parlour.match.StoreException;
import parlour.words.Words;

/** Words for what is wrong with a field of one match file. */
record FieldFaults(Path file) {
    /** {@code problem} is a key under {@code field}. */
    StoreException of(String field, String problem, Object... arguments) {
        return new StoreException("file.field", file, field, StoreException.phrase("field." + problem, arguments));
    }

    /** For a value that Jackson or a constructor refused. {@code words} are those of the file's game. */
    StoreException of(String field, Exception fault, Words words) {
        String path = fault instanceof JsonMappingException inner
                ? field
                        + inner.getPath().stream()
                                .map(step -> step.getFieldName() == null
                                        ? "[" + step.getIndex() + "]"
                                        : "." + step.getFieldName())
                                .collect(Collectors.joining())
                : field;
        Throwable cause = fault instanceof JsonMappingException && fault.getCause() != null ? fault.getCause() : fault;
        return describe(path, cause, words).because(fault);
    }

    private StoreException describe(String path, Throwable fault, Words words) {
        if (fault instanceof UnrecognizedPropertyException) {
            return of(path, "unknown");
        }
        if (fault instanceof InputCoercionException) {
            return of(path, "range");
        }
        if (fault instanceof MismatchedInputException mismatch) {
            // Jackson has no type of its own for a field that is absent or null.
            boolean absent = mismatch.getOriginalMessage().matches("(?s)(Missing|Null value|Cannot map `null`).*");
            Class<?> type = mismatch.getTargetType();
            return absent || type == null ? of(path, "missing") : expected(path, type);
        }
        if (fault instanceof NullPointerException) {
            return of(path, "incomplete");
        }
        return of(
                path,
                "invalid",
                fault instanceof BadInput bad
                        ? words.say(bad).replaceFirst("\\.$", "")
                        : String.valueOf(fault.getMessage()));
    }

    private StoreException expected(String path, Class<?> type) {
        if (type.isEnum()) {
            return of(
                    path,
                    "choice",
                    Stream.of(type.getEnumConstants()).map(Object::toString).collect(Collectors.joining(", ")));
        }
        if (type == Fact.class) {
            return of(path, "facts", Detail.MOST);
        }
        return of(
                path,
                switch (type.getSimpleName()) {
                    case "int", "long", "Integer", "Long" -> "number";
                    case "boolean", "Boolean" -> "flag";
                    case "String" -> "text";
                    default -> Collection.class.isAssignableFrom(type) || type.isArray() ? "list" : "object";
                });
    }
}
