package io.github.hwatu.jackson;

import java.io.IOException;

/** What the tests ask of a mapper of either Jackson. */
interface Mapper {
    String write(Object value) throws IOException;

    String writePretty(Object value) throws IOException;

    <T> T read(String json, Class<T> type) throws IOException;

    /** The node at a pointer into {@code valueToTree}, as text. */
    String treeAt(Object value, String pointer);

    /** {@code valueToTree}, and then {@code treeToValue}. */
    <T> T throughATree(Object value, Class<T> type) throws IOException;

    <T> T convert(Object value, Class<T> type);
}
