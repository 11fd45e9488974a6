package io.github.hwatu.jackson;

import io.github.hwatu.card.HwatuFormatException;
import java.util.function.Function;

/** How the values of a type and its subtypes are written and read, or why they are not. It knows neither Jackson. */
record Form(Class<?> type, Function<Object, String> writer, Function<String, ?> reader) {
    /** A program has asked for what can't be done, whatever the value or its JSON is. */
    static final class Unsupported extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Unsupported(String reason) {
            super(reason);
        }

        String about(Class<?> declared) {
            return declared.getSimpleName() + " " + getMessage();
        }
    }

    static <T> Form of(Class<T> type, Function<T, String> writer, Function<String, ?> reader) {
        return new Form(type, value -> writer.apply(type.cast(value)), reader);
    }

    static <T> Form onlyWritten(Class<T> type, Function<T, String> writer, String whyNotRead) {
        return of(type, writer, refusing(whyNotRead));
    }

    static Form refused(Class<?> type, String why) {
        return new Form(type, refusing(why), refusing(why));
    }

    private static <T> Function<T, String> refusing(String reason) {
        return anything -> {
            throw new Unsupported(reason);
        };
    }

    /** Jackson finds a fault of syntax before the library sees the text, and a program should handle both alike. */
    static HwatuFormatException malformed(int line, int column) {
        return new HwatuFormatException(
                "json-malformed",
                0,
                "$: the text is not JSON at line " + line + ", column " + column,
                "$: " + line + "번째 줄 " + column + "번째 글자에서 JSON이 잘못되었습니다");
    }

    String write(Object value) {
        return writer.apply(value);
    }

    /** The declared type may be one game's own, and the JSON that of another game. */
    Object read(String json, Class<?> declared) {
        Object value = reader.apply(json);
        if (!declared.isInstance(value)) {
            String wanted = declared.getSimpleName();
            String sent = value.getClass().getSimpleName();
            throw new HwatuFormatException(
                    "json-wrong-type",
                    0,
                    "$: it must be a " + wanted + ", but is a " + sent,
                    "$: " + wanted + " 값이 와야 하는데 " + sent + " 값입니다");
        }
        return value;
    }
}
