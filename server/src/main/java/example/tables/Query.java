package example.tables;

import io.javalin.http.Context;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.jetty.util.MultiMap;
import org.eclipse.jetty.util.UrlEncoded;

/**
 * The query of a request. A name that is misspelt or repeated is refused, and so is text that can't be decoded. Javalin
 * would pass over both.
 */
final class Query {
    private final MultiMap<String> given = new MultiMap<>();

    /** Only {@code rule} may come more than once. */
    Query(Context request, String... names) {
        String query = Objects.requireNonNullElse(request.queryString(), "");
        try {
            UrlEncoded.decodeUtf8To(query, 0, query.length(), given::add, false, false, false);
        } catch (IllegalArgumentException undecodable) {
            throw new IllegalArgumentException(
                    "the query can't be decoded; it must be in UTF-8, with %25 for a percent sign", undecodable);
        }
        given.forEach((name, values) -> {
            if (values.toString().contains("\0")) {
                throw new IllegalArgumentException("a value may not have the character U+0000");
            }
            if (!List.of(names).contains(name) || (values.size() != 1 && !name.equals("rule"))) {
                throw new IllegalArgumentException(
                        "give each of these once at most, and nothing else: " + List.of(names));
            }
        });
    }

    List<String> all(String name) {
        return given.getOrDefault(name, List.of());
    }

    Optional<String> text(String name) {
        return all(name).stream().findFirst();
    }

    Optional<Long> number(String name) {
        return number(name, 9);
    }

    Optional<Long> number(String name, int digits) {
        if (!text(name).orElse("0").matches("[0-9]{1," + digits + "}")) {
            throw new IllegalArgumentException(
                    name + " must be a whole number from 0, of " + digits + " digits at most");
        }
        return text(name).map(Long::valueOf);
    }

    Optional<Duration> millis(String name) {
        return number(name).map(Duration::ofMillis);
    }
}
